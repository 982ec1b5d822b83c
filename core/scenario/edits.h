#pragma once

#include "core/scenario/scenario.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Changes to a scenario as a whole. They may leave later steps without the nodes that those need;
// `dropDependentSteps` finds them.
namespace ringscope {

// Throws Problem if the step cannot be applied there. False, and no step, if it would change nothing.
bool insertStep(Scenario& scenario, std::size_t afterStep, Step step);

// The step from the cluster after `step` to one from elsewhere, whose nodes it enrols by name.
Step stepTowards(Scenario& scenario, std::size_t step, Cluster target);

// A node to add. In a real system it has a middling weight, and joins the smallest rack or locality.
Node newcomer(const Cluster& cluster, NodeId id);

// Applies a change to the start itself. Throws Problem.
void changeStart(Scenario& scenario, const Step& change);

// Steps count from 1.
void eraseStep(Scenario& scenario, std::size_t step);

// Removes each step from `firstStep` on that can no longer be applied, and returns them.
std::vector<Step> dropDependentSteps(Scenario& scenario, std::size_t firstStep);

// A node's name, zone and colour hold through every step. Throws Problem if the name is taken.
void renameNode(Scenario& scenario, NodeId node, std::string_view name);
void setZone(Scenario& scenario, NodeId node, const std::string& zone);
void setColor(Scenario& scenario, NodeId node, Rgb color);

// Lets `change` work on a copy of the roster, which older scenarios still share.
template <typename Change>
void changeRoster(Scenario& scenario, const Change& change) {
    auto roster = std::make_shared<Roster>(*scenario.start.roster);
    change(*roster);
    scenario.start.roster = std::move(roster);
}

// Gives nodes that are new to the scenario the colours that it uses least.
void colorNewNodes(Scenario& scenario, std::span<const Node> nodes);

// An unused name that continues the cluster's series: D after C, cache-10 after cache-09.
std::string nextNodeName(const Scenario& scenario, const Cluster& cluster);

} // namespace ringscope
