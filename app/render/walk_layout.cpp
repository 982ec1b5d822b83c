#include "app/common/text.h"
#include "app/render/layout_context.h"

namespace ringscope {

// The key being looked up, and its walk: an arrow to each point taken, and a cross at each one skipped.
void layOutWalk(LayoutContext& context) {
    const FoundKey* found = context.options.found;
    if (found == nullptr) {
        return;
    }
    const RingGeometry& geometry = context.geometry();
    const Theme& theme = context.theme;
    const double half = context.scene.bandHalfWidth;
    const double outwards = half + (context.namesKeys ? 22 : std::min(34.0, context.keyRoom));
    const double start = context.space.fraction(found->lookup.hash);

    if (context.isVisible(geometry.at(start))) {
        context.scene.strokes.push_back(
            {.points = QList{geometry.at(start, -half), geometry.at(start, outwards)},
             .color = theme.text,
             .width = 2});
        context.scene.keys.push_back({.at = geometry.at(start, outwards),
                                      .radius = 5,
                                      .rest = theme.text,
                                      .before = theme.text,
                                      .after = theme.text});
        const Label name = LayoutContext::badge(brief(found->text, 28), theme.canvas, theme.text);
        if (!context.placeLabel(name, geometry.at(start, outwards + 6), direction(start), 6)) {
            context.placeLabel(name, geometry.at(start, context.innerEdge - 3), -direction(start), 9);
        }
    }
    const auto* walk = std::get_if<RingWalk>(&found->lookup.working);
    if (walk == nullptr || context.options.quiz.conceals || context.scene.density == Density::Neutral) {
        return;
    }
    double from = start;
    int rank = 0;
    for (const Visit& visit : walk->visits) {
        const double turns = context.space.fraction(visit.position);
        if (visit.taken()) {
            context.addArcArrow(std::exchange(from, turns), turns, outwards,
                                {.points = {}, .color = theme.text, .width = 2, .dashed = rank > 0},
                                context.markerEdge(visit.node));
            ++rank;
        }
        if (context.isVisible(geometry.at(turns))) {
            context.placeLabel(context.visitBadge(visit, rank), geometry.at(turns, context.innerEdge - 8),
                               -direction(turns), 10);
        }
    }
}

} // namespace ringscope
