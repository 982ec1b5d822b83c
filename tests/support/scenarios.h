#pragma once

#include "core/base/problem.h"
#include "core/scenario/scenario.h"

#include <functional>
#include <optional>
#include <random>
#include <string_view>

namespace ringscope::testing {

// A scenario without a key file.
Scenario parse(std::string_view json);

// Nodes cache-0, cache-1, ... and keys user:0, user:1, ...
Scenario evenScenario(std::size_t nodes, std::size_t vnodes, std::size_t keys);

NodeId idOf(const Scenario& scenario, std::string_view name);

std::optional<Problem> problemOf(const std::function<void()>& action);

// Small scenarios that are rich in ties, failures, zones, weights and every kind of step.
class RandomScenarios {
public:
    explicit RandomScenarios(std::uint64_t seed) : random_(seed) {}

    std::size_t below(std::size_t bound) { return random_() % bound; }
    Scenario scenario(const Scheme& scheme, std::size_t steps);
    // Enters its name in the scenario's roster; the name is not in `cluster`.
    Node node(Scenario& scenario, const Cluster& cluster);

private:
    Step step(Scenario& scenario);
    PlacementChange parameters();
    double weight();
    Positions positions();

    std::mt19937_64 random_;
};

} // namespace ringscope::testing
