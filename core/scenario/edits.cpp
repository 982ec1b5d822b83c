#include "core/scenario/edits.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/placement/scheme.h"

#include <algorithm>
#include <map>
#include <set>

namespace ringscope {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

std::string successor(std::string name) {
    // In host:port it is the host that counts up.
    const std::size_t colon = name.rfind(':');
    const bool hasPort = colon != std::string::npos && colon > 0 && isDigit(name[colon - 1]);
    const std::size_t end = hasPort ? colon : name.size();
    char& last = name[end - 1];
    if (isLetter(last) && isLetter(static_cast<char>(last + 1)) && (end == 1 || !isLetter(name[end - 2]))) {
        ++last;
        return name;
    }
    if (!isDigit(last)) {
        return name + "-2";
    }
    std::size_t digit = end;
    for (; digit > 0 && name[digit - 1] == '9'; --digit) {
        name[digit - 1] = '0';
    }
    if (digit > 0 && isDigit(name[digit - 1])) {
        ++name[digit - 1];
    } else {
        name.insert(digit, "1");
    }
    return name;
}

} // namespace

bool insertStep(Scenario& scenario, std::size_t afterStep, Step step) {
    const Cluster before = clusterAt(scenario, afterStep);
    Cluster after = before;
    applyStep(step, after);
    if (after == before) {
        return false;
    }
    if (scenario.steps.size() == limits::steps) {
        throw Problem(Fault::TooManySteps);
    }
    scenario.steps.insert(scenario.steps.begin() + static_cast<std::ptrdiff_t>(afterStep), std::move(step));
    return true;
}

Step stepTowards(Scenario& scenario, std::size_t step, Cluster target) {
    shareRoster(scenario.start, target);
    return stepBetween(clusterAt(scenario, step), target);
}

Node newcomer(const Cluster& cluster, NodeId id) {
    std::vector<const Node*> live = liveNodes(cluster);
    if (live.empty() || cluster.placement.scheme->system == nullptr) {
        return {.id = id};
    }
    std::map<std::string_view, std::size_t> members;
    for (const Node* node : live) {
        ++members[node->zone];
    }
    std::ranges::sort(live, {}, &Node::weight);
    const auto smallest = std::ranges::min_element(members, {}, [](const auto& zone) { return zone.second; });
    return {.id = id, .weight = live[(live.size() - 1) / 2]->weight, .zone = std::string(smallest->first)};
}

void changeStart(Scenario& scenario, const Step& change) {
    applyStep(change, scenario.start);
}

void eraseStep(Scenario& scenario, std::size_t step) {
    scenario.steps.erase(scenario.steps.begin() + static_cast<std::ptrdiff_t>(step - 1));
}

std::vector<Step> dropDependentSteps(Scenario& scenario, std::size_t firstStep) {
    std::vector<Step> dropped;
    Cluster cluster = clusterAt(scenario, firstStep - 1);
    for (std::size_t step = firstStep; step <= scenario.steps.size();) {
        const Step& candidate = scenario.steps[step - 1];
        // A recovery whose failure has gone is legal, but it has lost its point.
        const auto needsRecovery = [&](NodeId id) {
            return cluster.find(id) != nullptr && cluster.find(id)->failed;
        };
        bool holds =
            kindOf(candidate) != StepKind::Recover || std::ranges::any_of(candidate.recover, needsRecovery);
        try {
            applyStep(candidate, cluster);
        } catch (const Problem&) {
            cluster = clusterAt(scenario, step - 1);
            holds = false;
        }
        if (holds) {
            ++step;
        } else {
            dropped.push_back(candidate);
            eraseStep(scenario, step);
        }
    }
    return dropped;
}

void renameNode(Scenario& scenario, NodeId node, std::string_view name) {
    const NodeId holder = scenario.start.roster->find(name);
    if (holder != node && std::ranges::count(nodesEverPresent(scenario), holder) > 0) {
        throw Problem(Fault::RepeatedName, {}, {std::string(name)});
    }
    changeRoster(scenario, [&](Roster& roster) { roster.rename(node, name); });
}

void setZone(Scenario& scenario, NodeId node, const std::string& zone) {
    const auto assign = [&](std::vector<Node>& nodes) {
        for (Node& each : nodes) {
            if (each.id == node) {
                each.zone = zone;
            }
        }
    };
    assign(scenario.start.nodes);
    for (Step& step : scenario.steps) {
        assign(step.add);
    }
}

void setColor(Scenario& scenario, NodeId node, Rgb color) {
    changeRoster(scenario, [&](Roster& roster) { roster.recolor(node, color); });
}

void colorNewNodes(Scenario& scenario, std::span<const Node> nodes) {
    const std::vector<NodeId> everPresent = nodesEverPresent(scenario);
    const std::set<NodeId> known(everPresent.begin(), everPresent.end());
    changeRoster(scenario, [&](Roster& roster) {
        std::map<Rgb, std::size_t> uses;
        for (const NodeId id : known) {
            ++uses[roster.color(id)];
        }
        for (const Node& node : nodes) {
            if (!known.contains(node.id)) {
                const Rgb color = std::ranges::min(palette, {}, [&](Rgb each) { return uses[each]; });
                roster.recolor(node.id, color);
                ++uses[color];
            }
        }
    });
}

std::string nextNodeName(const Scenario& scenario, const Cluster& cluster) {
    const std::vector<NodeId> everPresent = nodesEverPresent(scenario);
    const std::set<NodeId> taken(everPresent.begin(), everPresent.end());
    std::string name = cluster.nodes.empty() ? "cache-a" : cluster.name(cluster.nodes.back().id);
    while (taken.contains(cluster.roster->find(name))) {
        name = successor(name);
    }
    return name;
}

} // namespace ringscope
