#pragma once

#include <QPointF>
#include <QRectF>

namespace ringscope {

// A stretch of the ring, in turns clockwise from the top. It may run on past 1.
struct Window {
    double start = 0;
    double span = 1;

    // 0 at the window's start and 1 at its end.
    [[nodiscard]] double along(double turns) const { return (turns - start) / span; }
    bool operator==(const Window&) const = default;
};

// Zooming grows the radius and nothing else, so the band keeps its thickness and gains detail.
struct Camera {
    double zoom = 1;
    QPointF pan;

    bool operator==(const Camera&) const = default;
};

// Where the ring lies in the picture.
class RingGeometry {
public:
    RingGeometry() = default;
    // `area` is what the ring may cover; at rest it leaves `margin` round itself.
    RingGeometry(const QRectF& area, double margin, const Camera& camera);

    [[nodiscard]] QRectF area() const { return area_; }
    [[nodiscard]] QPointF centre() const { return area_.center() + camera_.pan; }
    [[nodiscard]] double radius() const { return restRadius_ * camera_.zoom; }
    [[nodiscard]] double restRadius() const { return restRadius_; }
    [[nodiscard]] double pixelsPerTurn() const;
    [[nodiscard]] Window window() const { return window_; }
    [[nodiscard]] double windowPixels() const { return window_.span * pixelsPerTurn(); }

    // `outwards` is the distance from the middle of the band, here and throughout.
    [[nodiscard]] QPointF at(double turns, double outwards = 0) const;
    [[nodiscard]] double turnsAt(QPointF point) const;
    [[nodiscard]] double outwardsAt(QPointF point) const;

    // The part of the band nearest `anchor` stays where it is.
    [[nodiscard]] Camera zoomed(double factor, QPointF anchor) const;
    [[nodiscard]] Camera panned(QPointF shift) const;
    [[nodiscard]] Camera centredOn(double turns) const;

    bool operator==(const RingGeometry&) const = default;

private:
    [[nodiscard]] Camera keptInView(Camera camera) const;
    [[nodiscard]] Window visibleWindow() const;

    QRectF area_;
    double restRadius_ = 1;
    Camera camera_;
    Window window_;
};

QPointF direction(double turns);
double turnsOf(QPointF vector);
double length(QPointF vector);

} // namespace ringscope
