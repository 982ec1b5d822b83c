#include "app/render/scene.h"

namespace ringscope {

QPointF Ribbon::at(double along, double aside) const {
    const QPointF early = from + (bend - from) * along;
    const QPointF tangent = bend + (to - bend) * along - early;
    const QPointF across = QPointF(-tangent.y(), tangent.x()) / std::max(length(tangent), 1e-6);
    return early + tangent * along + across * aside * width / 2;
}

const Marker* Scene::markerAt(QPointF point) const {
    const Marker* nearest = nullptr;
    for (const Marker& marker : markers) {
        const double distance = length(marker.at - point);
        if (marker.fade != Fade::OutWithChange && distance <= marker.radius + 3 &&
            (nearest == nullptr || distance < length(nearest->at - point))) {
            nearest = &marker;
        }
    }
    return nearest;
}

NodeId Scene::nodeAt(QPointF point) const {
    // The last is on top. The hairline after each cell belongs to it.
    for (std::size_t index = cells.size(); index-- > 0;) {
        if (cells[index].box.adjusted(0, 0, 1, 0).contains(point)) {
            return cells[index].node;
        }
    }
    if (const Marker* marker = markerAt(point)) {
        return marker->node;
    }
    for (const Disc& disc : discs) {
        if (length(disc.at.to - point) <= std::max(disc.radius.to, disc.room * 0.7)) {
            return disc.node;
        }
    }
    NodeId nearest = NodeId::None;
    double nearestDistance = 8;
    for (const Spoke& spoke : spokes) {
        const double along = std::clamp(QPointF::dotProduct(point - spoke.base, spoke.outwards),
                                        std::min(0.0, spoke.length.to), std::max(0.0, spoke.length.to));
        if (const double distance = length(spoke.base + spoke.outwards * along - point);
            distance < nearestDistance) {
            nearest = spoke.node;
            nearestDistance = distance;
        }
    }
    return nearest;
}

} // namespace ringscope
