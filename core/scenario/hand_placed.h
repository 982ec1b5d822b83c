#pragma once

#include "core/scenario/scenario.h"

namespace ringscope {

// True for a ring on which no point comes from a hash, so that weights and virtual nodes do nothing.
bool isHandPlaced(const Cluster& cluster);

bool hasHandPlacedPoints(const Cluster& cluster);

// Gives each joining node without positions one point, in the middle of the widest gap that is left.
void placeInGaps(const Cluster& cluster, std::span<Node> joining);

// Readies a hand-placed scenario for virtual nodes, with enough keys to show them and with no
// positions left in the later steps, and returns the step that makes the switch.
Step moveOnToVirtualNodes(Scenario& scenario, std::size_t afterStep);

} // namespace ringscope
