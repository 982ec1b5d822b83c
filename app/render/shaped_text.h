#pragma once

#include "app/render/sprite.h"

#include <QFont>
#include <QStaticText>

namespace ringscope {

// One line of plain text, shaped once and remembered: shaping a label costs more than drawing a ring.
// For the GUI thread only.
class ShapedText {
public:
    // With a `room`, in pixels, a longer text loses its middle.
    ShapedText(const QString& text, const QFont& font, int room = 0);

    [[nodiscard]] double width() const { return width_; }
    [[nodiscard]] double height() const { return font_.pixelSize() * 1.25; }

    // Centred between top and bottom.
    void draw(QPainter& painter, const QRectF& box, Qt::AlignmentFlag alignment, const QColor& color) const;
    void draw(QPainter& painter, QPointF centre, const QColor& color) const;

private:
    QFont font_;
    QStaticText text_;
    Sprite sprite_; // about the start of the baseline
    double width_ = 0;
    double ascent_ = 0;
};

} // namespace ringscope
