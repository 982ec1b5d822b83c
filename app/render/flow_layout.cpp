#include "app/render/layout_context.h"

#include <random>

namespace ringscope {
namespace {

// Ribbons and particles between the nodes. The more flows there are, the thinner and fainter each is.
class Flows {
public:
    explicit Flows(LayoutContext& context)
        : context_(context),
          scene_(context.scene),
          flows_(context.result.largestFlows),
          amongSpokes_(scene_.discs.empty()) {
        for (const Flow& flow : flows_) {
            keys_ += flow.keys;
        }
    }

    void layOut() {
        for (const Flow& flow : flows_) {
            const std::optional<QPointF> from = context_.flowEnds[flow.from];
            const std::optional<QPointF> to = context_.flowEnds[flow.to];
            if (from && to) {
                addRibbon(flow, *from, *to);
                addParticles(flow);
            }
        }
        scene_.particleRadius =
            std::clamp(14 / std::sqrt(static_cast<double>(scene_.particles.size()) + 3), 1.9, 7.0);
    }

private:
    [[nodiscard]] double count() const { return static_cast<double>(flows_.size()); }

    [[nodiscard]] QColor colorOf(NodeId node) const {
        if (!amongSpokes_ || node == context_.options.focus) {
            return context_.style.color(node);
        }
        return context_.isTouched(node) ? context_.changeColor(node, node) : context_.theme.neutral;
    }

    [[nodiscard]] double opacityOf(const Flow& flow) const {
        // Among spokes only the largest are drawn, and the particles show the rest.
        constexpr std::size_t mostAmongSpokes = 40;
        const NodeId focus = context_.options.focus;
        const double plain =
            amongSpokes_ && scene_.ribbons.size() >= mostAmongSpokes
                ? 0
                : std::clamp(1.9 / (std::sqrt(count()) + 1), 0.12, context_.theme.dark ? 0.36 : 0.26);
        if (focus == NodeId::None || context_.isTouched(focus)) {
            return plain;
        }
        return focus == flow.from || focus == flow.to ? 0.45 : plain / 3;
    }

    void addRibbon(const Flow& flow, QPointF from, QPointF to) {
        const double widest =
            amongSpokes_ ? 1 : std::min({26.0, scene_.discs.front().room * 0.62, 260 / (count() + 1) + 1});
        const QPointF centre = context_.geometry().centre();
        // Each keeps to its own side, so that opposite flows do not hide each other.
        const QPointF aside = QPointF(from.y() - to.y(), to.x() - from.x()) * 0.06;
        scene_.ribbons.push_back({.from = from,
                                  .bend = centre + ((from + to) / 2 - centre) * 0.25 + aside,
                                  .to = to,
                                  .width = std::max(1.0, widest * flow.keys / flows_.front().keys),
                                  .opacity = opacityOf(flow),
                                  .fromColor = colorOf(flow.from),
                                  .toColor = colorOf(flow.to)});
    }

    void addParticles(const Flow& flow) {
        constexpr double mostParticles = 700;
        // Seeded by the pair, so that a particle keeps its path while a drag changes the counts.
        std::minstd_rand random(static_cast<std::uint32_t>(indexOf(flow.from) * 100'003 + indexOf(flow.to)));
        random.discard(2);
        const auto unit = [&] {
            return keys_ == 1 ? 0.5 : static_cast<double>(random()) / std::minstd_rand::max();
        };
        for (auto left = static_cast<int>(std::ceil(flow.keys * std::min(1.0, mostParticles / keys_)));
             left > 0; --left) {
            scene_.particles.push_back(
                {.ribbon = scene_.ribbons.size() - 1, .delay = unit(), .aside = unit() * 1.7 - 0.85});
        }
    }

    LayoutContext& context_;
    Scene& scene_;
    const std::vector<Flow>& flows_;
    bool amongSpokes_;
    double keys_ = 0;
};

} // namespace

void layOutFlows(LayoutContext& context) {
    Flows(context).layOut();
}

} // namespace ringscope
