#include "core/tune/advice.h"

#include "core/placement/ring_scheme.h"

#include <algorithm>

namespace ringscope {

namespace {

using Obstacle = Advice::Obstacle;

// In stretches, since most targets are met long before the limit.
std::optional<std::size_t> firstToMeet(const Cluster& cluster, double targetPeak, std::size_t most,
                                       const Work& work) {
    const bool isReal = knobOf(cluster) != Knob::VirtualNodes;
    // Once every position of a small space is taken many times over, more points change nothing.
    const double saturated = 64 * cluster.placement.hash->space.size();
    for (std::size_t least = 1, top = isReal ? 4 : 1'000;
         least <= most && (isReal || totalPoints(cluster, least - 1) < saturated);
         least = top + 1, top *= 4) {
        const std::vector<std::size_t> counts = roundSettings(cluster, least, std::min(top, most));
        const std::vector<Balance> own = sweep(cluster, counts, work.part(0.1, 0.4));
        for (std::size_t index = 0; index < counts.size(); ++index) {
            const double reached =
                0.4 + 0.6 * static_cast<double>(index) / static_cast<double>(counts.size());
            if (own[index].peak <= targetPeak &&
                usuallyMeets(cluster, counts[index], targetPeak, work.part(reached, reached))) {
                return counts[index];
            }
        }
    }
    return std::nullopt;
}

Advice adviseRing(const Cluster& cluster, double targetPeak, const Work& work) {
    // More points only help, unless some nodes are hand-placed: then they swamp those.
    double pinned = 0;
    for (const Node* node : liveNodes(cluster)) {
        pinned = std::max(pinned, node->positions ? pointsWanted(*node, 1) + 1 : 0);
    }
    const std::size_t most =
        std::min(mostSetting(cluster), pinned > 0 ? static_cast<std::size_t>(pinned) * 1'000 : SIZE_MAX);
    if (most == 0 ||
        (pinned == 0 && !usuallyMeets(cluster, roundCounts(1, most).back(), targetPeak, work.part(0, 0.1)))) {
        return {.obstacle = Obstacle::PointLimit};
    }
    if (const std::optional<std::size_t> count = firstToMeet(cluster, targetPeak, most, work)) {
        return {.setting = count};
    }
    return {.obstacle = pinned > 0 ? Obstacle::HandPlaced : Obstacle::ThisCluster};
}

Advice adviseSystem(const Cluster& cluster, double targetPeak, const Work& work) {
    const std::optional<std::size_t> setting = firstToMeet(cluster, targetPeak, mostSetting(cluster), work);
    if (!setting) {
        return {.obstacle = Obstacle::PointLimit};
    }
    const double peak = balanceOf(bareState(cluster, work.part(1, 1))).peak;
    return {.setting = setting, .presentPeak = peak <= targetPeak ? std::optional(peak) : std::nullopt};
}

} // namespace

Advice advise(const Cluster& cluster, double targetPeak, const Work& work) {
    const bool isReal = knobOf(cluster) != Knob::VirtualNodes;
    const std::vector<const Node*> live = liveNodes(cluster);
    if (std::ranges::none_of(live, [](const Node* node) { return pointsWanted(*node, 1) > 0; })) {
        return {.obstacle = Obstacle::NoLiveNode};
    }
    if (knobOf(cluster) == Knob::None) {
        return {.obstacle = Obstacle::NoKnob};
    }
    if (targetPeak < 1 || (targetPeak == 1 && live.size() > 1)) {
        return {.obstacle = Obstacle::BelowFair};
    }
    if (isReal) {
        return adviseSystem(cluster, targetPeak, work);
    }
    return live.size() == 1 ? Advice{.setting = 1} : adviseRing(cluster, targetPeak, work);
}

} // namespace ringscope
