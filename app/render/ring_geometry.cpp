#include "app/render/ring_geometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ringscope {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

} // namespace

QPointF direction(double turns) {
    return {std::sin(turns * fullTurn), -std::cos(turns * fullTurn)};
}

double turnsOf(QPointF vector) {
    const double turns = std::atan2(vector.x(), -vector.y()) / fullTurn;
    return turns < 0 ? turns + 1 : turns;
}

double length(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

RingGeometry::RingGeometry(const QRectF& area, double margin, const Camera& camera)
    : area_(area),
      restRadius_(std::max(40.0, std::min(area.width(), area.height()) / 2 - margin)),
      camera_(keptInView(camera)),
      window_(visibleWindow()) {}

double RingGeometry::pixelsPerTurn() const {
    return fullTurn * radius();
}

QPointF RingGeometry::at(double turns, double outwards) const {
    return centre() + direction(turns) * (radius() + outwards);
}

double RingGeometry::turnsAt(QPointF point) const {
    return turnsOf(point - centre());
}

double RingGeometry::outwardsAt(QPointF point) const {
    return length(point - centre()) - radius();
}

Camera RingGeometry::zoomed(double factor, QPointF anchor) const {
    const double zoom = std::max(1.0, camera_.zoom * factor);
    return keptInView(
        {.zoom = zoom,
         .pan = camera_.pan - direction(turnsAt(anchor)) * restRadius_ * (zoom - camera_.zoom)});
}

Camera RingGeometry::panned(QPointF shift) const {
    return keptInView({.zoom = camera_.zoom, .pan = camera_.pan + shift});
}

Camera RingGeometry::centredOn(double turns) const {
    return keptInView({.zoom = camera_.zoom, .pan = -direction(turns) * radius()});
}

// The band can never be lost from view, and zooming out ends on the centred ring.
Camera RingGeometry::keptInView(Camera camera) const {
    const double zoomedRadius = restRadius_ * camera.zoom;
    const double least = std::max(0.0, zoomedRadius - 1.1 * restRadius_);
    const double most = std::min(zoomedRadius + restRadius_, 3 * (zoomedRadius - restRadius_));
    const double distance = length(camera.pan);
    camera.pan = (distance > 0 ? camera.pan / distance : QPointF(0, 1)) * std::clamp(distance, least, most);
    return camera;
}

Window RingGeometry::visibleWindow() const {
    const QRectF seen = area_.adjusted(-20, -20, 20, 70);
    if (seen.contains(centre())) {
        return {};
    }
    const double middle = turnsAt(seen.center());
    double before = 0;
    double after = 0;
    for (const QPointF corner : {seen.topLeft(), seen.topRight(), seen.bottomLeft(), seen.bottomRight()}) {
        const double offset = std::remainder(turnsAt(corner) - middle, 1.0);
        before = std::min(before, offset);
        after = std::max(after, offset);
    }
    const double start = middle + before;
    return {.start = start - std::floor(start), .span = after - before};
}

} // namespace ringscope
