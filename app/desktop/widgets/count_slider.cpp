#include "app/desktop/widgets/count_slider.h"

#include "app/common/text.h"
#include "app/desktop/session/editor.h"
#include "app/desktop/widgets/parts.h"
#include "app/render/shaped_text.h"
#include "app/render/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace ringscope {
namespace {

constexpr int positionsPerDecade = 80;
constexpr int scaleHeight = 15;

// Rounded to two significant digits.
int valueAt(int position) {
    const double exact = std::pow(10.0, 1.0 * position / positionsPerDecade);
    const double unit = std::pow(10.0, std::max(0, position / positionsPerDecade - 1));
    return static_cast<int>(std::round(exact / unit) * unit);
}

} // namespace

CountSlider::CountSlider(const QString& title, int decades, int mostTyped)
    : title_(plainLabel({}, uiFont(13))),
      slider_(new QSlider(Qt::Horizontal)),
      number_(new QSpinBox),
      decades_(decades) {
    slider_->setRange(0, decades * positionsPerDecade);
    slider_->setPageStep(positionsPerDecade / 4);
    setTitle(title);
    slider_->installEventFilter(this);
    number_->setRange(1, mostTyped);
    number_->setLocale(QLocale::English);
    number_->setGroupSeparatorShown(true);
    number_->setButtonSymbols(QSpinBox::NoButtons);
    number_->setFrame(false);
    number_->setKeyboardTracking(false);
    number_->setAlignment(Qt::AlignRight);
    number_->setFont(uiFont(13, QFont::DemiBold));
    number_->setFixedSize(84, 20);
    number_->setToolTip(tr("Click to type a number"));

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(number_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, scaleHeight);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(slider_);

    connect(slider_, &QSlider::valueChanged, this, &CountSlider::onSliderMoved);
    connect(number_, &QSpinBox::valueChanged, this, &CountSlider::edited);
}

void CountSlider::setTitle(const QString& title) {
    title_->setText(title);
    slider_->setAccessibleName(title);
    number_->setAccessibleName(title);
}

void CountSlider::setDecades(int decades) {
    const QSignalBlocker quiet(slider_);
    decades_ = decades;
    slider_->setMaximum(decades * positionsPerDecade);
    update();
}

void CountSlider::reportDragsTo(Editor& editor) {
    connect(this, &CountSlider::dragStarted, &editor, [this, &editor] { editor.beginDrag(this); });
    connect(this, &CountSlider::dragEnded, &editor, &Editor::endDrag);
}

void CountSlider::makeLarge() {
    number_->setFont(uiFont(22, QFont::DemiBold));
    number_->setFixedSize(150, 30);
    slider_->setMinimumHeight(26);
}

void CountSlider::setValue(std::size_t value) {
    const QSignalBlocker quietNumber(number_);
    const QSignalBlocker quietSlider(slider_);
    // A spin box repaints even for the value that it has.
    if (const auto shown = static_cast<int>(std::min<std::size_t>(value, number_->maximum()));
        shown != number_->value()) {
        number_->setMinimum(value == 0 ? 0 : 1);
        number_->setValue(shown);
    }
    if (!dragging_ && valueAt(slider_->value()) != number_->value()) {
        slider_->setValue(qRound(std::log10(std::max(1, number_->value())) * positionsPerDecade));
    }
    position_ = slider_->value();
}

void CountSlider::onSliderMoved(int position) {
    // Near 1, many positions mean the same number, and a key press should still change it.
    const int direction = position < std::exchange(position_, position) ? -1 : 1;
    while (!dragging_ && valueAt(position) == number_->value() && position > 0 &&
           position < slider_->maximum()) {
        position += direction;
    }
    number_->setValue(valueAt(position));
}

// QSlider moves to a click before it reports the press, which would make the click an undo of its own.
bool CountSlider::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) &&
        !std::exchange(dragging_, true)) {
        emit dragStarted();
    } else if (type == QEvent::MouseButtonRelease && std::exchange(dragging_, false)) {
        emit dragEnded();
    }
    return false;
}

void CountSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int every = decades_ > 4 ? 3 : 1;
    for (int decade = 0; decade <= decades_; decade += every) {
        const ShapedText text(countText(static_cast<std::size_t>(valueAt(decade * positionsPerDecade))),
                              uiFont(10));
        const double x = 9 + (width() - 18.0) * decade / decades_;
        text.draw(painter, QPointF(std::min(x, width() - text.width() / 2), height() - 6.6),
                  palette().placeholderText().color());
    }
}

} // namespace ringscope
