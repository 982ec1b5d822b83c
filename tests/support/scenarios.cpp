#include "tests/support/scenarios.h"

#include "core/formats/scenario_format.h"
#include "core/placement/scheme.h"
#include "core/scenario/edits.h"

#include <array>

namespace ringscope::testing {

Scenario parse(std::string_view json) {
    return readScenario(json, [](const std::string& path, const KeyColumns&) -> KeySource {
        throw Problem(Fault::CannotRead, {.file = path}, {"no files here"});
    });
}

Scenario evenScenario(std::size_t nodes, std::size_t vnodes, std::size_t keys) {
    Scenario scenario{.start = {}, .steps = {}, .keys = KeySource::pattern("user:{}", keys)};
    scenario.start.placement.vnodes = vnodes;
    changeRoster(scenario, [&](Roster& roster) {
        for (std::size_t number = 0; number < nodes; ++number) {
            scenario.start.nodes.push_back({.id = roster.enrol("cache-" + std::to_string(number))});
        }
    });
    return scenario;
}

NodeId idOf(const Scenario& scenario, std::string_view name) {
    return scenario.start.roster->find(name);
}

std::optional<Problem> problemOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Problem& problem) {
        return problem;
    }
    return std::nullopt;
}

double RandomScenarios::weight() {
    constexpr std::array weights{1.0, 1.0, 1.0, 2.0, 0.5, 0.01, 0.0, 3.25};
    return weights.at(below(weights.size()));
}

Positions RandomScenarios::positions() {
    // Valid under every hash, and often equal to each other or to an end of the toy space.
    constexpr std::array<Hash, 6> places{0, 599, 100, 101, 300, 598};
    if (below(5) > 0) {
        return std::nullopt;
    }
    std::vector<Hash> chosen(below(4));
    std::ranges::generate(chosen, [&] { return places.at(below(places.size())); });
    return chosen;
}

// Tables are small, so that they are quick to fill and some have fewer slots than there are nodes.
PlacementChange RandomScenarios::parameters() {
    constexpr std::array<std::size_t, 4> primes{2, 7, 101, 251};
    constexpr std::array bounds{1.01, 1.1, 1.25, 2.0};
    return {.tableSize = primes.at(below(primes.size())),
            .probes = 1 + below(8),
            .bound = bounds.at(below(bounds.size())),
            .slotCount = 1 + below(below(4) == 0 ? 8 : 700)};
}

Node RandomScenarios::node(Scenario& scenario, const Cluster& cluster) {
    constexpr std::array prefixes{"n", "host", "é", "{i}", "N"};
    constexpr std::array zones{"", "", "east", "west", "north"};
    Node fresh;
    while (fresh.id == NodeId::None || cluster.find(fresh.id) != nullptr) {
        const std::string prefix = prefixes.at(below(prefixes.size()));
        changeRoster(scenario,
                     [&](Roster& roster) { fresh.id = roster.enrol(prefix + std::to_string(below(13))); });
    }
    return {.id = fresh.id,
            .weight = weight(),
            .zone = zones.at(below(zones.size())),
            .positions = positions(),
            .backup = indexOf(fresh.id) % 7 == 3};
}

Step RandomScenarios::step(Scenario& scenario) {
    const Cluster cluster = clusterAt(scenario, scenario.steps.size());
    if (cluster.nodes.empty()) {
        return {.add = {node(scenario, cluster)}};
    }
    const Node& some = cluster.nodes[below(cluster.nodes.size())];
    switch (below(12)) {
    case 0:
        return {.remove = {some.id}};
    case 1:
        return {.weight = {{some.id, weight()}}};
    case 2:
        return {.positions = {{some.id, positions()}}};
    case 3:
    case 4:
        return some.failed ? Step{.recover = {some.id}} : Step{.fail = {some.id}};
    case 5:
        return {.placement = {.vnodes = 1 + below(60)}};
    case 6:
        return {.placement = {.hash = &hashFunctions()[below(hashFunctions().size())]}};
    case 7:
        return {.placement = {.scheme = &schemes()[below(schemes().size())]}};
    case 8:
        return {.remove = {some.id}, .add = {node(scenario, cluster)}, .placement = {.vnodes = 1 + below(9)}};
    case 9:
        return {.placement = parameters()};
    default:
        return {.add = {node(scenario, cluster)}};
    }
}

Scenario RandomScenarios::scenario(const Scheme& scheme, std::size_t steps) {
    constexpr std::array labels{"{name}#{i}", "{name}{i}", "{i}{name}", "{i}", "{i}-{name}-{i}"};
    Scenario result;
    result.start.placement = {.scheme = &scheme,
                              .hash = below(2) == 0 ? &hashFunctions().back()
                                                    : &hashFunctions()[below(hashFunctions().size())],
                              .vnodes = 1 + below(40),
                              .label = labels.at(below(labels.size()))};
    result.start.placement = merged(result.start.placement, parameters());
    for (std::size_t count = below(9); count > 0; --count) {
        result.start.nodes.push_back(node(result, result.start));
    }
    std::vector<std::string> keys(below(400));
    std::ranges::generate(keys, [&] { return "k" + std::to_string(below(500)); });
    result.keys = below(2) == 0 ? KeySource::pattern("user:{}", keys.size())
                                : KeySource::list(std::vector<std::string_view>(keys.begin(), keys.end()));
    while (result.steps.size() < steps) {
        Step next = step(result);
        result.steps.push_back(std::move(next));
    }
    return result;
}

} // namespace ringscope::testing
