#include "app/desktop/learn/option_button.h"

#include "app/common/word_joiner.h"
#include "app/render/sprite.h"

#include <QPainter>

namespace ringscope {
namespace {

constexpr int wrapped = Qt::TextWordWrap | Qt::AlignVCenter;

} // namespace

OptionButton::OptionButton(const QString& words, std::size_t index, const QColor& color, const Theme& theme)
    : words_(keepingWords(words)),
      key_(index < 9 ? QString::number(index + 1) : QString()),
      color_(color),
      theme_(theme) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(words);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
}

void OptionButton::setLook(Look look, const QString& note) {
    look_ = look;
    note_ = note;
    setAccessibleDescription(note);
    update();
}

QRect OptionButton::textArea(const QRect& all) const {
    const int unit = font().pixelSize();
    return all.adjusted(unit * (color_.isValid() ? 3 : 2), unit / 3, -unit * 3 / 2, -unit / 3);
}

QSize OptionButton::sizeHint() const {
    return {120, heightForWidth(10'000)};
}

int OptionButton::heightForWidth(int width) const {
    return fontMetrics().boundingRect(textArea({0, 0, width, 10'000}), wrapped, words_).height() +
           font().pixelSize() - 1;
}

void OptionButton::paintEvent(QPaintEvent* /*event*/) {
    const int unit = font().pixelSize();
    const bool chosen = look_ == Look::Picked || look_ == Look::Right;
    QColor edge =
        chosen || hasFocus() || (underMouse() && look_ == Look::Open) ? theme_.accent : theme_.border;
    if (look_ == Look::Wrong) {
        edge = theme_.hot;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, chosen || hasFocus() || look_ == Look::Wrong ? 2 : 1));
    painter.setBrush(chosen ? theme_.selection : theme_.canvas);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
    if (color_.isValid()) {
        drawDot(painter, QPointF(unit * 2.2, height() / 2.0), unit * 0.42, color_);
    }
    painter.setPen(look_ == Look::Passed ? theme_.muted : theme_.text);
    painter.drawText(textArea(rect()), wrapped, words_);
    painter.setFont(uiFont(unit, QFont::DemiBold));
    painter.setPen(edge);
    painter.drawText(rect().adjusted(0, 0, -unit / 2, 0), Qt::AlignRight | Qt::AlignVCenter, note_);
    painter.setFont(uiFont(unit * 4 / 5));
    painter.setPen(theme_.muted);
    painter.drawText(QRect(0, 0, unit * 9 / 5, height()), Qt::AlignCenter, key_);
}

} // namespace ringscope
