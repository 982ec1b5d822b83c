#pragma once

#include "core/scenario/scenario.h"

// What the remedies change about a cluster. They lie over the scenario, and only a simulation sees them.
namespace ringscope {

PlacementSettings remedied(PlacementSettings placement, const Traffic& traffic);

// Requests a second, spare capacity included.
double capacityOf(const Node& node, const Traffic& traffic);

// False where switching the remedy could change nothing.
bool applies(Remedy remedy, const Scenario& scenario);

// False where the run does not depend on that number.
bool matters(const TrafficNumber& number, const Scenario& scenario);

} // namespace ringscope
