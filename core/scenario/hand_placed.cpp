#include "core/scenario/hand_placed.h"

#include "core/placement/scheme.h"

#include <algorithm>

namespace ringscope {

bool isHandPlaced(const Cluster& cluster) {
    return cluster.placement.scheme->hasPoints && !cluster.nodes.empty() &&
           std::ranges::all_of(cluster.nodes, [](const Node& node) { return node.positions.has_value(); });
}

Hash roomiestPosition(const Cluster& cluster, std::span<const Node> alsoTaken) {
    const HashSpace space = cluster.placement.hash->space;
    std::vector<double> points;
    for (const std::span<const Node> nodes : {std::span(cluster.nodes), alsoTaken}) {
        for (const Node& node : nodes) {
            for (const Hash position : node.positions.value_or(std::vector<Hash>{})) {
                points.push_back(static_cast<double>(position));
            }
        }
    }
    if (points.empty()) {
        return 0;
    }
    std::ranges::sort(points);
    points.push_back(points.front() + space.size());
    std::size_t widest = 0;
    for (std::size_t gap = 1; gap + 1 < points.size(); ++gap) {
        if (points[gap + 1] - points[gap] > points[widest + 1] - points[widest]) {
            widest = gap;
        }
    }
    return space.at((points[widest] + points[widest + 1] + 1) / 2 / space.size());
}

Step moveOnToVirtualNodes(Scenario& scenario, std::size_t afterStep) {
    // Few enough points to tell apart, and enough keys to fill their ranges.
    constexpr std::size_t vnodes = 8;
    constexpr std::size_t keyCount = 600;

    Step step{.placement = {.hash = &hashFunctions().front(), .vnodes = vnodes}};
    for (const Node& node : clusterAt(scenario, afterStep).nodes) {
        step.positions[node.id] = std::nullopt;
    }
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
