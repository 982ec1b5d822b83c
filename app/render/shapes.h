#pragma once

#include "app/render/scene.h"

#include <QPen>

#include <span>

namespace ringscope {

// The shapes that come in thousands, which pixels and vectors each need to draw in their own way.
class Shapes {
public:
    virtual ~Shapes() = default;

    // The whole picture, and then each track over it.
    virtual void fillGround(const QColor& background, std::span<const Track> tracks,
                            const Moment& moment) = 0;
    virtual void fillCircle(QPointF centre, double radius, const QColor& color) = 0;
    virtual void fillRectangle(const QRectF& box, const QColor& color) = 0;
    virtual void fillRoundedBox(const QRectF& box, double radius, const QColor& color) = 0;
    // A straight line with square ends.
    virtual void fillBar(QPointF from, QPointF to, double width, const QColor& color) = 0;
    // Between two lines with as many points, to the left and to the right of the way that they run.
    virtual void fillRibbon(const QPolygonF& left, const QPolygonF& right, const QColor& color) = 0;
    // A line of many segments, too thin for its joints to show.
    virtual void drawHairline(const QPolygonF& line, const QPen& pen) = 0;
    // Any of the above may be put off until this is called.
    virtual void flush() {}
};

} // namespace ringscope
