#include "app/render/layout_context.h"

#include <random>

namespace ringscope {

void layOutFlows(LayoutContext& context) {
    constexpr double mostParticles = 700;
    const std::vector<Flow>& flows = context.result.largestFlows;
    Scene& scene = context.scene;
    double shownKeys = 0;
    for (const Flow& flow : flows) {
        shownKeys += flow.keys;
    }
    // The more ribbons there are, the thinner and fainter each is.
    const double crowd = std::sqrt(static_cast<double>(flows.size()));
    const bool amongSpokes = scene.discs.empty();
    const double widest =
        amongSpokes ? 1 : std::min({26.0, scene.discs.front().room * 0.62, 260 / (crowd * crowd + 1) + 1});
    const double opacity = std::clamp(1.9 / (crowd + 1), 0.12, context.theme.dark ? 0.36 : 0.26);
    const auto colorOf = [&](NodeId node) {
        if (!amongSpokes || node == context.options.focus) {
            return context.style.color(node);
        }
        return context.isTouched(node) ? context.changeColor(node, node) : context.theme.neutral;
    };
    const double particlesPerKey = std::min(1.0, mostParticles / std::max(shownKeys, 1.0));
    const QPointF centre = context.geometry().centre();
    const NodeId focus = context.options.focus;
    const auto opacityOf = [&](const Flow& flow) {
        // Among spokes only the largest are drawn, and the particles show the rest.
        const double plain = amongSpokes && scene.ribbons.size() >= 40 ? 0 : opacity;
        if (focus == NodeId::None || context.isTouched(focus)) {
            return plain;
        }
        return focus == flow.from || focus == flow.to ? 0.45 : plain / 3;
    };

    for (const Flow& flow : flows) {
        const std::optional<QPointF> from = context.flowEnds[flow.from];
        const std::optional<QPointF> to = context.flowEnds[flow.to];
        if (!from || !to) {
            continue;
        }
        // Each keeps to its own side, so that opposite flows do not hide each other.
        const QPointF chord = *to - *from;
        const QPointF bend =
            centre + ((*from + *to) / 2 - centre) * 0.25 + QPointF(-chord.y(), chord.x()) * 0.06;

        scene.ribbons.push_back({.from = *from,
                                 .bend = bend,
                                 .to = *to,
                                 .width = std::max(1.0, widest * flow.keys / flows.front().keys),
                                 .opacity = opacityOf(flow),
                                 .fromColor = colorOf(flow.from),
                                 .toColor = colorOf(flow.to)});

        // Seeded by the pair, so that a particle keeps its path while a drag changes the counts.
        std::minstd_rand random(static_cast<std::uint32_t>(indexOf(flow.from) * 100'003 + indexOf(flow.to)));
        random.discard(2);
        const auto unit = [&] { return static_cast<double>(random()) / std::minstd_rand::max(); };
        const bool alone = shownKeys == 1;
        for (auto count = static_cast<int>(std::ceil(flow.keys * particlesPerKey)); count > 0; --count) {
            scene.particles.push_back({.ribbon = scene.ribbons.size() - 1,
                                       .delay = alone ? 0.5 : unit(),
                                       .aside = alone ? 0 : unit() * 1.7 - 0.85});
        }
    }
    scene.particleRadius =
        std::clamp(14 / std::sqrt(static_cast<double>(scene.particles.size()) + 3), 1.9, 7.0);
}

} // namespace ringscope
