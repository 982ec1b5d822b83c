#pragma once

#include "core/tune/luck.h"

#include <optional>

namespace ringscope {

inline constexpr double usualTargetPeak = 1.15;

struct Advice {
    enum class Obstacle : std::uint8_t {
        None,
        NoLiveNode,
        BelowFair,
        HandPlaced,
        PointLimit,
        ThisCluster,
        NoKnob
    };

    // The smallest round setting at which this cluster, and 95% of those of its shape, meet the target.
    std::optional<std::size_t> setting{};
    Obstacle obstacle = Obstacle::None;
    // Of a real system that is within the target as it is, if only by luck.
    std::optional<double> presentPeak{};

    // Any change to a running system moves keys, so one that meets the target is best left alone.
    [[nodiscard]] std::optional<std::size_t> change() const { return presentPeak ? std::nullopt : setting; }
};

// The target is for the busiest node's share of the hash space over its fair share.
Advice advise(const Cluster& cluster, double targetPeak, const Work& work = {});

} // namespace ringscope
