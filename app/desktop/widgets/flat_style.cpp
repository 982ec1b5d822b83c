#include "app/desktop/widgets/flat_style.h"

#include "app/render/shaped_text.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QFocusFrame>
#include <QPaintEngine>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>
#include <QToolTip>

namespace ringscope {
namespace {

constexpr int handleSize = 18;
constexpr int controlHeight = 28;

bool has(const QStyleOption* option, QStyle::State state) {
    return (option->state & state) == state;
}

bool hasKeyboardFocus(const QStyleOption* option) {
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           has(option, QStyle::State_Enabled);
}

bool isPlainLine(const QStyleOptionToolButton* button) {
    return button != nullptr && button->icon.isNull() && button->arrowType == Qt::NoArrow &&
           !button->text.contains(u'&');
}

void drawBox(QPainter* painter, const QRect& rect, const QColor& fill, const QColor& edge,
             double radius = 6) {
    // Most often only a label within it is being painted again.
    const QRect repainted = painter->paintEngine()->systemClip().boundingRect();
    if (const int corner = qCeil(radius * 0.3) + 1;
        painter->deviceTransform()
            .mapRect(rect.adjusted(corner, corner, -corner, -corner))
            .contains(repainted)) {
        painter->fillRect(rect, fill);
        return;
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void drawLine(QPainter* painter, const QPolygonF& points, const QColor& color) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(color, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points);
    painter->restore();
}

void drawButton(QPainter* painter, const QStyleOption* option, bool flat) {
    const QPalette& palette = option->palette;
    const bool on = has(option, QStyle::State_On);
    QColor fill =
        isPrimary(option) ? palette.link().color() : palette.color(on ? QPalette::Highlight : QPalette::Base);
    const bool hovered = has(option, QStyle::State_Enabled | QStyle::State_MouseOver);
    if (hovered || has(option, QStyle::State_Sunken)) {
        fill = mix(fill, palette.text().color(), has(option, QStyle::State_Sunken) ? 0.14 : 0.06);
    } else if (flat && !on) {
        fill = Qt::transparent;
    }
    QColor edge = flat || isPrimary(option) ? fill : palette.mid().color();
    if (hasKeyboardFocus(option)) {
        edge = palette.color(isPrimary(option) ? QPalette::Text : QPalette::Link);
    }
    drawBox(painter, option->rect, fill, edge);
    if (hasKeyboardFocus(option) && isPrimary(option)) {
        for (const int inset : {2, 3}) {
            drawBox(painter, option->rect.adjusted(inset, inset, -inset, -inset), Qt::transparent,
                    palette.brightText().color(), 6 - inset);
        }
    }
}

void drawCheckBox(QPainter* painter, const QStyleOption* option) {
    const bool on = has(option, QStyle::State_On);
    const QPalette& palette = option->palette;
    drawBox(painter, option->rect, palette.color(on ? QPalette::Link : QPalette::Base),
            palette.color(on || hasKeyboardFocus(option) ? QPalette::Link : QPalette::PlaceholderText), 3);
    if (on) {
        drawLine(painter,
                 QPolygonF({{-3, 0}, {-1, 2.5}, {3, -2.5}}).translated(QRectF(option->rect).center()),
                 palette.brightText().color());
    }
}

void drawTab(QPainter* painter, const QStyleOptionTab* tab) {
    const bool current = has(tab, QStyle::State_Selected);
    painter->save();
    painter->setPen(tab->palette.color(current ? QPalette::Link : QPalette::PlaceholderText));
    painter->drawText(tab->rect, Qt::AlignCenter | Qt::TextHideMnemonic, tab->text);
    if (current) {
        painter->fillRect(tab->rect.adjusted(8, tab->rect.height() - 3, -8, 0), tab->palette.link());
    }
    painter->restore();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

bool FlatStyle::desktopIsDark() {
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

void FlatStyle::apply(const Theme& theme) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        desktopIsDark();
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(uiFont(13));
    }
    if (QApplication::palette().link() == theme.accent && QApplication::palette().text() == theme.text) {
        return;
    }
    QPalette palette(theme.window);
    for (const auto& [role, color] : std::initializer_list<std::pair<QPalette::ColorRole, QColor>>{
             {QPalette::Window, theme.window},
             {QPalette::Base, theme.canvas},
             {QPalette::AlternateBase, theme.window},
             {QPalette::Button, theme.canvas},
             {QPalette::Mid, theme.border},
             {QPalette::Dark, theme.neutral},
             {QPalette::PlaceholderText, theme.muted},
             {QPalette::Highlight, theme.selection},
             {QPalette::Link, theme.accent},
             {QPalette::BrightText, theme.onAccent},
             {QPalette::LinkVisited, theme.hot},
             {QPalette::ToolTipBase, theme.canvas}}) {
        palette.setColor(role, color);
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.neutral);
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void FlatStyle::drawSlider(QPainter& painter, const QRectF& box, double fraction, const QColor& color,
                           const QPalette& palette, bool focused) {
    const QPointF left(box.left() + 2, box.center().y());
    const QPointF right(box.right() - 2, left.y());
    const QPointF handle(box.left() + handleSize / 2.0 + fraction * (box.width() - handleSize), left.y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(handle - QPointF(0, 2), right + QPointF(0, 2)), palette.mid());
    painter.fillRect(QRectF(left - QPointF(0, 2), handle + QPointF(0, 2)), color);
    drawDot(painter, handle, 8, color);
    drawDot(painter, handle, focused ? 3.5 : 6, palette.base().color());
    painter.restore();
}

double FlatStyle::sliderFraction(const QRectF& box, double x) {
    return std::clamp((x - box.left() - handleSize / 2.0) / (box.width() - handleSize), 0.0, 1.0);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const QColor fieldEdge =
        option->palette.color(has(option, State_HasFocus) ? QPalette::Link : QPalette::Mid);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        drawButton(painter, option, element == PE_PanelButtonTool);
        return;
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0) {
            drawBox(painter, option->rect, option->palette.base().color(), fieldEdge);
        } else if (has(option, State_HasFocus)) {
            painter->fillRect(option->rect, option->palette.base());
        }
        return;
    case PE_IndicatorCheckBox:
        drawCheckBox(painter, option);
        return;
    case PE_FrameFocusRect:
        if (hasKeyboardFocus(option) && qobject_cast<const QPushButton*>(widget) == nullptr) {
            drawBox(painter, option->rect, Qt::transparent, option->palette.link().color(), 4);
        }
        return;
    case PE_FrameTabBarBase:
    case PE_FrameDefaultButton:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (element == CE_PushButtonLabel && isPrimary(option)) {
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(option);
        button.palette.setBrush(QPalette::ButtonText, option->palette.brightText());
        painter->setFont(uiFont(13, QFont::DemiBold));
        QProxyStyle::drawControl(element, &button, painter, widget);
    } else if (element == CE_MenuBarItem && item != nullptr) {
        if (has(option, State_Selected)) {
            drawBox(painter, option->rect, option->palette.highlight().color(), Qt::transparent);
        }
        drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette, true,
                     item->text, QPalette::Text);
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option)) {
        const QRect done(
            bar->rect.topLeft(),
            QSize(bar->rect.width() * std::max(0, bar->progress) / bar->maximum, bar->rect.height()));
        drawBox(painter, bar->rect, bar->palette.base().color(), bar->palette.mid().color(), 4);
        drawBox(painter, done, bar->palette.link().color(), Qt::transparent, 4);
    } else if (element == CE_ToolButtonLabel && isPlainLine(tool)) {
        // Those over the ring are painted with each of its frames.
        ShapedText(tool->text, tool->font, tool->rect.width())
            .draw(*painter, QRectF(tool->rect).center() + QPointF(0, 0.5),
                  tool->palette.buttonText().color());
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.mid());
    } else if (element == CE_TabBarTab && tab != nullptr) {
        drawTab(painter, tab);
    } else if (element == CE_ShapedFrame && qobject_cast<const QAbstractScrollArea*>(widget) == nullptr &&
               qstyleoption_cast<const QStyleOptionFrame*>(option)->frameShape == QFrame::StyledPanel &&
               !widget->isWindow()) {
        drawBox(painter, option->rect, option->palette.color(widget->backgroundRole()),
                option->palette.mid().color(), 8);
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_Slider && slider != nullptr) {
        const double fraction =
            1.0 * (slider->sliderPosition - slider->minimum) / std::max(1, slider->maximum - slider->minimum);
        drawSlider(*painter, option->rect, fraction,
                   option->palette.color(has(option, State_Enabled) ? QPalette::Link : QPalette::Dark),
                   option->palette, hasKeyboardFocus(option));
    } else if (control == CC_ScrollBar && slider != nullptr) {
        const QColor color =
            option->palette.color(has(option, State_MouseOver) ? QPalette::Dark : QPalette::Mid);
        if (slider->minimum < slider->maximum) {
            drawBox(painter,
                    subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), color,
                    color, 3);
        }
    } else if (control == CC_ComboBox) {
        QStyleOption box = *option; // NOLINT(*-slicing): only the state and the palette are wanted
        box.type = QStyleOption::SO_Default;
        box.state &= ~State_On;
        drawButton(painter, &box, false);
        drawLine(painter,
                 QPolygonF({{-4, -2}, {0, 2}, {4, -2}})
                     .translated(option->rect.right() - 14, QRectF(option->rect).center().y()),
                 option->palette.placeholderText().color());
    } else if (control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    } else if (qstyleoption_cast<const QStyleOptionSpinBox*>(option)->frame) {
        drawBox(painter, option->rect, option->palette.base().color(),
                (has(option, State_HasFocus) ? option->palette.link() : option->palette.mid()).color());
        for (const auto& [part, down] : {std::pair(SC_SpinBoxUp, -1.0), std::pair(SC_SpinBoxDown, 1.0)}) {
            const QPointF centre =
                QRectF(subControlRect(control, option, part, widget)).center() - QPointF(1, down * 1.5);
            drawLine(painter,
                     QPolygonF({{-3, -1.5 * down}, {0, 1.5 * down}, {3, -1.5 * down}}).translated(centre),
                     option->palette.placeholderText().color());
        }
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return {size.width() + 26, std::max(controlHeight + 2, plain.height())};
    case CT_ComboBox:
    case CT_LineEdit:
        return plain.expandedTo({0, controlHeight});
    case CT_MenuBarItem:
        return size + QSize(20, 10);
    case CT_MenuItem:
        return plain + QSize(12, size.height() > 4 ? 4 : 0);
    case CT_TabBarTab:
        return {plain.width() + 16, widget != nullptr && widget->font().pixelSize() > 13 ? 41 : 32};
    default:
        return plain;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
        return option->rect.adjusted(8, 1, -24, -1);
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SliderLength:
    case PM_SliderThickness:
        return handleSize;
    case PM_FocusFrameHMargin:
    case PM_FocusFrameVMargin:
        return qobject_cast<const QFocusFrame*>(widget) != nullptr
                   ? 0
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ScrollBarExtent:
        return 10;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_FocusFrame_AboveWidget:
        return 1;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    // Scrolling past a box must not add a step.
    case SH_ComboBox_AllowWheelScrolling:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_FocusFrame_Mask:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace ringscope
