#pragma once

#include "core/scenario/scenario.h"

namespace ringscope {

// True for a ring on which no point comes from a hash, so that weights and virtual nodes do nothing.
bool isHandPlaced(const Cluster& cluster);

// The middle of the widest gap between the cluster's hand-placed points and `alsoTaken`.
Hash roomiestPosition(const Cluster& cluster, std::span<const Node> alsoTaken);

// Readies a hand-placed scenario for virtual nodes, with enough keys to show them and with no
// positions left in the later steps, and returns the step that makes the switch.
Step moveOnToVirtualNodes(Scenario& scenario, std::size_t afterStep);

} // namespace ringscope
