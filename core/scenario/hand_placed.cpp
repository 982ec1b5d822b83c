#include "core/scenario/hand_placed.h"

#include "core/placement/scheme.h"

#include <queue>

#include <algorithm>
#include <set>

namespace ringscope {

bool isHandPlaced(const Cluster& cluster) {
    return cluster.placement.scheme->hasPoints && !cluster.nodes.empty() &&
           std::ranges::all_of(cluster.nodes, [](const Node& node) { return node.positions.has_value(); });
}

bool hasHandPlacedPoints(const Cluster& cluster) {
    return cluster.placement.scheme->hasPoints &&
           std::ranges::any_of(cluster.nodes, [](const Node& node) { return node.positions.has_value(); });
}

void placeInGaps(const Cluster& cluster, std::span<Node> joining) {
    const HashSpace space = cluster.placement.hash->space;
    std::set<double> points;
    for (const Node& node : cluster.nodes) {
        for (const Hash position : node.positions.value_or(std::vector<Hash>{})) {
            points.insert(static_cast<double>(position));
        }
    }
    // As (width, start).
    std::priority_queue<std::pair<double, double>> gaps;
    double previous = points.empty() ? 0 : *points.rbegin() - space.size();
    for (const double point : points.empty() ? std::set{space.size()} : points) {
        gaps.emplace(point - previous, previous);
        previous = point;
    }
    for (Node& node : joining) {
        if (!node.positions) {
            const auto [width, start] = gaps.top();
            gaps.pop();
            node.positions = std::vector{space.at((start + width / 2 + 0.5) / space.size())};
            gaps.emplace(width / 2, start);
            gaps.emplace(width / 2, start + width / 2);
        }
    }
}

Step moveOnToVirtualNodes(Scenario& scenario, std::size_t afterStep) {
    // Few enough points to tell apart, and enough keys to fill their ranges.
    constexpr std::size_t vnodes = 8;
    constexpr std::size_t keyCount = 600;

    const Cluster cluster = clusterAt(scenario, afterStep);
    Step step;
    for (const Node& node : cluster.nodes) {
        if (node.positions) {
            step.positions[node.id] = std::nullopt;
        }
    }
    // Where only a few points were dragged, the hash, the count and the keys are the user's own choice.
    if (!isHandPlaced(cluster)) {
        return step;
    }
    step.placement = {.hash = &hashFunctions().front(), .vnodes = vnodes};
    const auto later = scenario.steps.begin() + static_cast<std::ptrdiff_t>(afterStep);
    for (Step& each : std::span(later, scenario.steps.end())) {
        each.positions.clear();
        for (Node& node : each.add) {
            node.positions.reset();
        }
    }
    scenario.steps.erase(std::remove_if(later, scenario.steps.end(),
                                        [](const Step& each) { return kindOf(each) == StepKind::Nothing; }),
                         scenario.steps.end());
    if (scenario.keys.set->size() < keyCount / 6) {
        scenario.keys = KeySource::pattern(KeySource::pattern().text, keyCount);
    }
    return step;
}

} // namespace ringscope
