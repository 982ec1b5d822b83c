#include "core/tune/sweep.h"

#include "core/analysis/evaluator.h"
#include "core/placement/placement.h"
#include "core/placement/ring.h"
#include "core/placement/ring_scheme.h"

#include <cmath>
#include <numeric>

namespace ringscope {
namespace {

// A ring from which points can be taken, each leaving its range to the next.
class ShrinkingRing {
public:
    ShrinkingRing(const Ring& ring, const Cluster& cluster)
        : links_(ring.size()),
          firstOf_(cluster.idCount()),
          held_(cluster.idCount()),
          shares_(cluster.idCount()),
          placeOf_(ring.size()) {
        std::uint32_t total = 0;
        for (const Node& node : cluster.nodes) {
            held_[node.id] = ring.pointCount(node.id);
            firstOf_[node.id] = std::exchange(total, total + held_[node.id]);
        }
        const std::span<const Arc> arcs = ring.arcs();
        for (std::uint32_t index = 0; index < total; ++index) {
            const PointId soon = ring.points()[std::min(index + 24, total - 1)];
            __builtin_prefetch(&placeOf_[firstOf_[soon.node] + soon.vnode]);
            const PointId point = ring.points()[index];
            const std::uint32_t previous = index == 0 ? total - 1 : index - 1;
            const double width = index == 0 ? 1 - ring.space().fraction(arcs[previous].end - arcs[0].end)
                                            : ring.space().fraction(arcs[index].end - arcs[previous].end);
            links_[index] = {.width = width,
                             .previous = previous,
                             .next = index + 1 == total ? 0 : index + 1,
                             .node = point.node};
            placeOf_[firstOf_[point.node] + point.vnode] = index;
            shares_[point.node] += width;
        }
    }

    // The points are listed first, so that their links can be fetched ahead.
    void shrink(std::span<const Node> nodes, std::size_t vnodes) {
        constexpr std::size_t ahead = 12;
        leaving_.clear();
        for (const Node& node : nodes) {
            const auto points = static_cast<std::uint32_t>(pointsWanted(node, vnodes));
            for (std::uint32_t& held = held_[node.id]; held > points;) {
                leaving_.push_back(placeOf_[firstOf_[node.id] + --held]);
            }
        }
        for (std::size_t index = 0; index < leaving_.size(); ++index) {
            if (index + 2 * ahead < leaving_.size()) {
                __builtin_prefetch(&links_[leaving_[index + 2 * ahead]]);
                const Link& soon = links_[leaving_[index + ahead]];
                __builtin_prefetch(&links_[soon.previous]);
                __builtin_prefetch(&links_[soon.next]);
            }
            unlink(links_[leaving_[index]]);
        }
    }

    [[nodiscard]] double share(NodeId node) const { return shares_[node]; }

private:
    struct Link {
        double width;
        std::uint32_t previous;
        std::uint32_t next;
        NodeId node;
    };

    void unlink(Link gone) {
        Link& heir = links_[gone.next];
        heir.width += gone.width;
        heir.previous = gone.previous;
        links_[gone.previous].next = gone.next;
        shares_[gone.node] -= gone.width;
        shares_[heir.node] += gone.width;
    }

    BigVector<Link> links_;
    PerNode<std::uint32_t> firstOf_;
    PerNode<std::uint32_t> held_;
    PerNode<double> shares_;
    BigVector<std::uint32_t> placeOf_;
    std::vector<std::uint32_t> leaving_;
};

} // namespace

Balance balanceOf(std::span<const double> ratios) {
    if (ratios.empty()) {
        return {};
    }
    // About 1, where the ratios lie, so that a small spread loses no digits.
    double peak = 0;
    double sum = 0;
    double squares = 0;
    for (const double ratio : ratios) {
        peak = std::max(peak, ratio);
        sum += ratio - 1;
        squares += (ratio - 1) * (ratio - 1);
    }
    const auto count = static_cast<double>(ratios.size());
    return {.peak = peak, .spread = std::sqrt(std::max(0.0, squares / count - sum * sum / count / count))};
}

Balance balanceOf(const State& state) {
    std::vector<double> ratios;
    for (const Node* node : liveNodes(state.cluster)) {
        ratios.push_back(state.load.ratio(node->id, Measure::HashSpace));
    }
    return balanceOf(ratios);
}

State bareState(const Cluster& cluster, const Work& work) {
    return Evaluator().state({.start = cluster, .steps = {}, .keys = KeySource::pattern("{}", 0)}, 0, work);
}

std::vector<Balance> sweep(const Cluster& cluster, std::span<const std::size_t> counts, const Work& work) {
    if (counts.empty()) {
        return {};
    }
    std::vector<Balance> balances(counts.size());
    if (knobOf(cluster) != Knob::VirtualNodes) {
        for (std::size_t index = 0; index < counts.size(); ++index) {
            const double done = static_cast<double>(index) / static_cast<double>(counts.size());
            balances[index] = balanceOf(bareState(turnedTo(cluster, counts[index]), work.part(done, done)));
        }
        return balances;
    }
    Cluster live = turnedTo(cluster, counts.back());
    std::erase_if(live.nodes, [](const Node& node) { return !node.takesKeys(); });
    ShrinkingRing ring(*buildPlacement({.cluster = live, .work = work.part(0, 0.6)})->ring(), live);
    const PerNode<double> fair = fairShares(live);
    std::vector<double> ratios(live.nodes.size());
    for (std::size_t index = counts.size(); index-- > 0;) {
        work.reach(1 - 0.4 * static_cast<double>(index) / static_cast<double>(counts.size()));
        ring.shrink(live.nodes, counts[index]);
        std::ranges::transform(live.nodes, ratios.begin(),
                               [&](const Node& node) { return ring.share(node.id) / fair[node.id]; });
        balances[index] = balanceOf(ratios);
    }
    return balances;
}

} // namespace ringscope
