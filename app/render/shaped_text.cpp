#include "app/render/shaped_text.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>

#include <map>
#include <tuple>

namespace ringscope {
namespace {

using Key = std::tuple<int, int, int, QString>;

std::map<Key, ShapedText>& remembered() {
    static std::map<Key, ShapedText> texts;
    // They hold fonts, which must not outlive the application.
    [[maybe_unused]] static const bool registered = (qAddPostRoutine([] { texts.clear(); }), true);
    return texts;
}

} // namespace

ShapedText::ShapedText(const QString& text, const QFont& font, int room) : font_(font) {
    constexpr std::size_t mostRemembered = 4'000;
    std::map<Key, ShapedText>& texts = remembered();
    Key key(font.pixelSize(), font.weight(), room, text);
    if (const auto known = texts.find(key); known != texts.end()) {
        *this = known->second;
        return;
    }
    const QFontMetricsF metrics(font);
    QTextOption unwrapped;
    unwrapped.setWrapMode(QTextOption::NoWrap);
    text_.setTextFormat(Qt::PlainText);
    text_.setTextOption(unwrapped);
    text_.setText(text);
    text_.prepare({}, font);
    if (room > 0 && text_.size().width() > room) {
        text_.setText(metrics.elidedText(text, Qt::ElideMiddle, room));
        text_.prepare({}, font);
    }
    width_ = text_.size().width();
    ascent_ = metrics.ascent();
    // Letters may reach beyond their line.
    const double spill = font.pixelSize() / 3.0;
    sprite_ = Sprite(QRectF({0, -ascent_}, text_.size()).adjusted(-spill, -spill, spill, spill));
    if (texts.size() == mostRemembered) {
        texts.clear();
    }
    texts.emplace(std::move(key), *this);
}

void ShapedText::draw(QPainter& painter, const QRectF& box, Qt::AlignmentFlag alignment,
                      const QColor& color) const {
    double left = box.center().x() - width_ / 2;
    if (alignment != Qt::AlignHCenter) {
        left = alignment == Qt::AlignLeft ? box.left() : box.right() - width_;
    }
    // Capitals and digits, not the line's box, are what should look centred.
    const double baseline = box.center().y() + font_.pixelSize() * 0.36;
    sprite_.draw(painter, {left, baseline}, color, [this](QPainter& on, QPointF start, const QColor& ink) {
        on.setFont(font_);
        on.setPen(ink);
        on.drawStaticText(start - QPointF(0, ascent_), text_);
    });
}

void ShapedText::draw(QPainter& painter, QPointF centre, const QColor& color) const {
    draw(painter, QRectF(centre, centre), Qt::AlignHCenter, color);
}

} // namespace ringscope
