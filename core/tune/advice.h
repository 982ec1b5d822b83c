#pragma once

#include "core/tune/luck.h"

#include <optional>

namespace ringscope {

inline constexpr double usualTargetPeak = 1.15;

struct Advice {
    enum class Obstacle : std::uint8_t { None, NoLiveNode, BelowFair, HandPlaced, PointLimit, ThisCluster };

    // The smallest round count at which this cluster, and 95% of those of its shape, meet the target.
    std::optional<std::size_t> vnodes{};
    Obstacle obstacle = Obstacle::None;
};

// Every count with at most two significant digits, from `least` to `most`.
std::vector<std::size_t> roundCounts(std::size_t least, std::size_t most);

// The target is for the busiest node's share of the hash space over its fair share.
Advice advise(const Cluster& cluster, double targetPeak, const Work& work = {});

} // namespace ringscope
