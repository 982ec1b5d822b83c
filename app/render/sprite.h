#pragma once

#include <QColor>
#include <QRectF>

#include <functional>

class QPainter;

namespace ringscope {

// A small drawing in one colour. On pixels it is painted once for each quarter-pixel offset, and from then on
// copied: Qt takes several times longer over letters and curves. For the GUI thread only.
class Sprite {
public:
    using Paint = std::function<void(QPainter&, QPointF origin, const QColor&)>;

    // `bounds` is about its origin. A copy of a sprite is the same drawing.
    explicit Sprite(const QRectF& bounds = {});

    // `paint` must draw the same each time.
    void draw(QPainter& painter, QPointF origin, const QColor& color, const Paint& paint) const;

private:
    quint64 id_;
    QRectF bounds_;
};

// A filled circle of one of a few sizes, as a sprite.
void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& color);

} // namespace ringscope
