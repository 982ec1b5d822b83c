#pragma once

#include "core/analysis/state.h"

#include <optional>

// All need a state whose placement is a ring.
namespace ringscope {

struct Failure {
    NodeId failed;
    NodeId heir;      // the node that inherits the most
    double inherited; // as a fraction of the failed node's share
    double peak;      // of the hash space, over the fair share without the failed node
};

// The one failure that leaves the highest peak. None with fewer than two live nodes.
std::optional<Failure> worstFailure(const State& state);

// The busiest node by the hash space of which it holds any replica.
Peak replicatedPeak(const State& state, const Work& work = {});

// Of all pairs of live nodes, the fraction whose loss leaves some range without a majority of its
// replicas. None without replicas.
std::optional<double> quorumBreakingPairs(const State& state, const Work& work = {});

} // namespace ringscope
