#include "app/render/layout_context.h"

#include <random>

namespace ringscope {

void layOutFlows(LayoutContext& context) {
    constexpr double mostParticles = 700;
    // More ribbons than this are a blur, and the particles alone show the rest of the flows.
    constexpr std::size_t mostRibbonsDrawn = 30;
    const std::vector<Flow>& flows = context.result.largestFlows;
    Scene& scene = context.scene;
    double shownKeys = 0;
    for (const Flow& flow : flows) {
        shownKeys += flow.keys;
    }
    const double widest = scene.discs.empty() ? 2 : std::min(26.0, scene.discs.front().room * 0.62);
    const double particlesPerKey = std::min(1.0, mostParticles / std::max(shownKeys, 1.0));
    const QPointF centre = context.geometry().centre();
    const NodeId focus = context.options.focus;
    std::size_t drawn = 0;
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
        const bool ofInterest = focus == NodeId::None || focus == flow.from || focus == flow.to;
        double opacity = ofInterest ? 0.26 : 0.08;
        if (ofInterest ? drawn++ >= mostRibbonsDrawn : scene.ribbons.size() >= mostRibbonsDrawn) {
            opacity = 0;
        }
        scene.ribbons.push_back({.from = *from,
                                 .bend = bend,
                                 .to = *to,
                                 .width = std::max(1.5, widest * flow.keys / flows.front().keys),
                                 .opacity = opacity,
                                 .fromColor = context.style.color(flow.from),
                                 .toColor = context.style.color(flow.to)});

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
