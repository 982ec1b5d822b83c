#pragma once

#include "core/keys/key_source.h"
#include "core/scenario/step.h"

#include <vector>

namespace ringscope {

// Everything that a user edits and saves. A plain value: undo keeps old ones.
struct Scenario {
    Cluster start;
    std::vector<Step> steps;
    KeySource keys = KeySource::standIn();
    Traffic traffic{};
    Text title{};
    std::vector<Beat> beats{}; // those of the start

    bool operator==(const Scenario&) const = default;
};

// Step 0 is the start; step k is the state after the k-th entry. Throws Problem.
Cluster clusterAt(const Scenario& scenario, std::size_t step);

// Throws Problem unless every step can be applied, and the traffic makes sense.
void validate(const Scenario& scenario);

// The nodes that are in the cluster at any step, in order of first joining.
std::vector<NodeId> nodesEverPresent(const Scenario& scenario);

} // namespace ringscope
