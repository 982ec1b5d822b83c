#pragma once

#include "core/analysis/state.h"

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

// The cluster as a plain ring with that many virtual nodes. Throws Problem past the limit on points.
Cluster ringWith(Cluster cluster, std::size_t vnodes);

// The most virtual nodes that the limit on points allows.
std::size_t mostVirtualNodes(const Cluster& cluster);

// The ring's exact balance at each of `counts`, which must ascend. One ring is built, at the last count,
// and points are then unlinked from it.
std::vector<Balance> sweep(const Cluster& cluster, std::span<const std::size_t> counts,
                           const Work& work = {});

} // namespace ringscope
