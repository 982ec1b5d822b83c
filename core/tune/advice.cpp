#include "core/tune/advice.h"

#include "core/placement/ring_scheme.h"

#include <algorithm>

namespace ringscope {

namespace {

Advice search(const Cluster& cluster, double targetPeak, const Work& work) {
    using Obstacle = Advice::Obstacle;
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
    if (live.size() == 1) {
        return {.setting = isReal ? settingOf(cluster) : 1};
    }
    // More points only help, unless some nodes are hand-placed: then they swamp those.
    double pinned = 0;
    for (const Node* node : live) {
        pinned = std::max(pinned, node->positions && !isReal ? pointsWanted(*node, 1) + 1 : 0);
    }
    const std::size_t most =
        std::min(mostSetting(cluster), pinned > 0 ? static_cast<std::size_t>(pinned) * 1'000 : SIZE_MAX);
    if (most == 0 ||
        (pinned == 0 && !isReal &&
         !usuallyMeets(cluster, roundSettings(cluster, 1, most).back(), targetPeak, work.part(0, 0.1)))) {
        return {.obstacle = Obstacle::PointLimit};
    }
    // In stretches, since most targets are met long before the limit. Once every position of a small
    // space is taken many times over, more points change nothing.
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
                return {.setting = counts[index]};
            }
        }
    }
    if (isReal) {
        return {.obstacle = Obstacle::PointLimit};
    }
    return {.obstacle = pinned > 0 ? Obstacle::HandPlaced : Obstacle::ThisCluster};
}

} // namespace

Advice advise(const Cluster& cluster, double targetPeak, const Work& work) {
    Advice advice = search(cluster, targetPeak, work);
    if (knobOf(cluster) != Knob::VirtualNodes && advice.setting) {
        if (const double peak = balanceOf(bareState(cluster, work.part(1, 1))).peak; peak <= targetPeak) {
            advice.presentPeak = peak;
        }
    }
    return advice;
}

} // namespace ringscope
