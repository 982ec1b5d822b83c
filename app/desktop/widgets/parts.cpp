#include "app/desktop/widgets/parts.h"

#include "app/desktop/widgets/drawn_icon.h"
#include "app/render/sprite.h"
#include "app/render/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QTextDocument>

namespace ringscope {

QLabel* plainLabel(const QString& text, const QFont& font, QPalette::ColorRole color) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(font);
    label->setForegroundRole(color);
    return label;
}

QLabel* sectionTitle(const QString& text) {
    QFont font = uiFont(11, QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    return plainLabel(text, font, QPalette::PlaceholderText);
}

QLabel* placeholder(const QString& text) {
    QLabel* label = plainLabel(text, uiFont(13), QPalette::PlaceholderText);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QFrame* card(QPalette::ColorRole background) {
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(background);
    return frame;
}

QFrame* cardAround(QWidget* content) {
    QFrame* frame = card();
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(7, 6, 5, 4);
    layout->addWidget(content);
    return frame;
}

QWidget* canvasColumn() {
    auto* column = new QWidget;
    column->setBackgroundRole(QPalette::Base);
    column->setAutoFillBackground(true);
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    return column;
}

QWidget* divider(Qt::Orientation orientation) {
    auto* line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal) {
        line->setFixedHeight(1);
    } else {
        line->setFixedWidth(1);
    }
    return line;
}

QToolButton* flatButton(const QString& text, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setAutoRaise(true);
    button->setFont(uiFont(12));
    return button;
}

QPushButton* buttonFor(QAction* action, const char* name) {
    auto* button = named(new QPushButton, name);
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    follow();
    return button;
}

QIcon colorDot(const QColor& color) {
    return drawnIcon([color](QPainter& painter, const QRectF& box) {
        drawDot(painter, box.center(), std::min(box.width(), box.height()) * 0.46, color);
    });
}

void makeBare(QTableView& table, int rowHeight) {
    table.horizontalHeader()->hide();
    table.horizontalHeader()->setMinimumSectionSize(10);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setWordWrap(false);

    table.setTabKeyNavigation(false);
    table.setMouseTracking(true);
    table.setVerticalScrollMode(QTableView::ScrollPerPixel);
    table.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void makeReport(QTableView& table, int rowHeight) {
    table.setFont(uiFont(12));
    table.verticalHeader()->setMinimumSectionSize(rowHeight);
    makeBare(table, rowHeight);
    table.setSelectionMode(QTableView::NoSelection);
    table.setAlternatingRowColors(true);
    table.setFocusPolicy(Qt::TabFocus);
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table.horizontalHeader()->setFont(uiFont(11));
    table.horizontalHeader()->show();
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpacePre);
}

} // namespace ringscope
