#pragma once

#include "core/analysis/state.h"
#include "core/tune/knob.h"

#include <span>
#include <vector>

namespace ringscope {

// Of each live node's share of the hash space over its fair share: the highest, and the standard deviation.
struct Balance {
    double peak = 0;
    double spread = 0;
};

Balance balanceOf(std::span<const double> ratios);
Balance balanceOf(const State& state);

// Without keys, for when only the hash space matters.
State bareState(const Cluster& cluster, const Work& work = {});

// The exact balance at each setting of the cluster's knob, which must ascend. A general ring is built once,
// at the last, and points are then unlinked from it.
std::vector<Balance> sweep(const Cluster& cluster, std::span<const std::size_t> counts,
                           const Work& work = {});

} // namespace ringscope
