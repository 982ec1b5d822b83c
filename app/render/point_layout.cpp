#include "app/render/layout_context.h"
#include "core/systems/system_ring.h"

#include <set>

namespace ringscope {
namespace {

constexpr std::size_t fewPoints = 16;

double markerRadius(const LayoutContext& context) {
    const double half = context.scene.bandHalfWidth;
    double radius = std::min(
        half * 0.6,
        context.geometry().windowPixels() / (static_cast<double>(context.visiblePoints) + 1) / 4 + 0.7);
    if (context.scene.density == Density::Labelled) {
        radius = context.visiblePoints <= fewPoints ? half + 5 : std::max(7.0, half * 0.72);
    }
    return context.lanes.size() > 0 ? std::min(radius, context.laneWidth / 2 + 1) : radius;
}

std::vector<Marker> markersOf(const LayoutContext& context, const Ring* ring, const State& state) {
    std::vector<Marker> markers;
    if (ring == nullptr) {
        return markers;
    }
    const auto* real = dynamic_cast<const SystemRing*>(state.placement.get());
    const Window window = context.geometry().window();
    const bool focusOnly = context.isCrowded();
    const double radius = focusOnly ? 3 : markerRadius(context);
    forEachVisibleArc(*ring, window, everyArc, [&](std::size_t index, double /*from*/, double turns) {
        if (index == ring->size() || window.along(turns) >= 1) {
            return;
        }
        const PointId point = ring->points()[index];
        const Hash end = ring->arcs()[index].end;
        const Hash position = real != nullptr ? real->pointPosition(index) : end;
        turns -= ring->space().fraction((end - position) & ring->space().last);
        const QPointF at = context.geometry().at(turns, context.lanes.valueOr(point.node).value_or(0));
        if (!context.isVisible(at) || (focusOnly && point.node != context.options.focus)) {
            return;
        }
        markers.push_back({.at = at,
                           .radius = radius,
                           .color = context.style.color(point.node),
                           .text = radius >= 7 ? context.style.tag(point.node) : QString(),
                           .failed = ring->isFailed(point.node),
                           .fade = Fade::None,
                           .node = point.node,
                           .vnode = point.vnode,
                           .position = position});
    });
    return markers;
}

void labelMarker(LayoutContext& context, const Marker& marker, const State& state) {
    const HashSpace space = state.keys->hash().space;
    const bool few = context.visiblePoints <= fewPoints;
    QString text;
    if (few ? marker.text != context.style.shortName(marker.node) : marker.text.isEmpty()) {
        text = few ? context.style.name(marker.node) : context.style.shortName(marker.node);
    }
    if (space.isReadable()) {
        text += (text.isEmpty() ? "" : " · ") + QString::number(marker.position);
    } else if (few && state.load.nodes[marker.node].points > 1) {
        text += u'#' + QString::number(marker.vnode);
    }
    if (text.isEmpty()) {
        return;
    }
    const double turns = space.fraction(marker.position);

    const QFont font = few ? uiFont(12, QFont::DemiBold) : uiFont(10);
    if (context.lanes.size() > 0) {
        context.scene.strokes.push_back({.points = QList{marker.at - direction(turns) * marker.radius,
                                                         context.geometry().at(turns, context.innerEdge - 8)},
                                         .color = marker.color,
                                         .fade = marker.fade});
    }
    context.placeLabel(
        LayoutContext::label(text, font, few ? context.theme.text : context.theme.muted, marker.fade),
        context.geometry().at(turns, context.innerEdge - 10), -direction(turns), few ? 7 : 1);
}

} // namespace

void layOutPoints(LayoutContext& context) {
    if (context.scene.density == Density::Neutral) {
        return;
    }
    const std::vector<Marker> earlier = markersOf(context, context.before, context.result.before());
    const std::vector<Marker> later = markersOf(context, context.after, context.result.after());
    const auto identity = [](const Marker& marker) {
        return std::tuple(marker.position, marker.node, marker.vnode, marker.failed);
    };
    const auto identities = [&](const std::vector<Marker>& markers) {
        std::set<decltype(identity(markers.front()))> all;
        std::ranges::transform(markers, std::inserter(all, all.end()), identity);
        return all;
    };
    const auto wasThere = identities(earlier);
    const auto isThere = identities(later);

    std::vector<Marker>& markers = context.scene.markers;
    for (Marker marker : earlier) {
        if (!isThere.contains(identity(marker))) {
            marker.fade = Fade::OutWithChange;
            markers.push_back(marker);
        }
    }
    // Backwards, so that of several points at one position the one that wins is on top.
    for (std::size_t index = later.size(); index-- > 0;) {
        markers.push_back(later[index]);
        markers.back().fade = wasThere.contains(identity(later[index])) ? Fade::None : Fade::InWithLight;
    }
    if (context.scene.density == Density::Labelled && !context.isSmall() && !context.options.targetPeak) {
        for (std::size_t index = markers.size(); index-- > 0;) {
            const bool leaves = markers[index].fade == Fade::OutWithChange;
            labelMarker(context, markers[index], leaves ? context.result.before() : context.result.after());
        }
    }
}

} // namespace ringscope
