#include "core/scenario/scenario.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/scenario/schedule.h"

#include <utility>

namespace ringscope {

Cluster clusterAt(const Scenario& scenario, std::size_t step) {
    if (step > scenario.steps.size()) {
        throw Problem(Fault::NoSuchStep, {}, {std::to_string(step), std::to_string(scenario.steps.size())});
    }
    Cluster cluster = scenario.start;
    for (std::size_t index = 0; index < step; ++index) {
        locating([&] { applyStep(scenario.steps[index], cluster); },
                 [&](Place& place) {
                     place.step = index + 1;
                     place.field = "steps[" + std::to_string(index) + "]." + place.field;
                 });
    }
    return cluster;
}

void validate(const Scenario& scenario) {
    if (scenario.steps.size() > limits::steps) {
        throw Problem(Fault::TooManySteps, {.field = "steps"});
    }
    // The start obeys the same rules as a step that adds its nodes to an empty cluster.
    Cluster empty{.roster = scenario.start.roster, .nodes = {}, .placement = scenario.start.placement};
    locating([&] { applyStep({.add = scenario.start.nodes}, empty); },
             [](Place& place) {
                 if (constexpr std::string_view add = "add"; place.field.starts_with(add)) {
                     place.field.replace(0, add.size(), "nodes");
                 }
             });
    clusterAt(scenario, scenario.steps.size());
    checkTimes(scenario);
    checkTraffic(scenario.traffic, *scenario.start.roster);
}

std::vector<NodeId> nodesEverPresent(const Scenario& scenario) {
    std::vector<NodeId> nodes;
    NodeFlags seen(scenario.start.idCount());
    const auto note = [&](const std::vector<Node>& joining) {
        for (const Node& node : joining) {
            if (std::exchange(seen[node.id], 1) == 0) {
                nodes.push_back(node.id);
            }
        }
    };
    note(scenario.start.nodes);
    for (const Step& step : scenario.steps) {
        note(step.add);
    }
    return nodes;
}

} // namespace ringscope
