#pragma once

#include "core/analysis/evaluator.h"
#include "core/placement/scheme.h"
#include "tests/support/key_texts.h"
#include "tests/support/obvious.h"
#include "tests/support/scenarios.h"
#include "tests/support/textbook.h"

#include <functional>
#include <optional>
#include <string>

namespace ringscope::testing {

const HashFunction& hashNamed(std::string_view name);

// A scenario of format 1 with these further members.
std::string scenarioText(const std::string& members);
Scenario scenarioWith(const std::string& members);

// A file in resources/examples.
Scenario example(const std::string& fileName);

// The names, joined by spaces, with `-` for no node.
std::string namesOf(const Cluster& cluster, const std::vector<NodeId>& nodes);

std::optional<Fault> faultOf(const std::function<void()>& action);

// Both stop at the first scenario that fails a check, and print it.
using ScenarioCheck = std::function<void(Scenario&, RandomScenarios&)>;
void forRandomScenarios(const Scheme& startingScheme, std::size_t steps, const ScenarioCheck& check);
void forRandomScenariosOfEveryScheme(std::size_t steps, const ScenarioCheck& check);

// For schemes that need no more of a key than its hash.
std::vector<NodeId> ownersAt(const obvious::Textbook& scheme, std::span<const Hash> hashes);

// As `evenScenario`, with the usual number of virtual nodes.
Scenario evenUnder(std::string_view scheme, std::size_t nodes, std::size_t keys);

// Equal nodes of these names.
Scenario namedNodes(const Texts& names);

// A node that a step can add.
Node enrolled(Scenario& scenario, std::string_view name);

State stateOf(const Scenario& scenario, std::size_t step = 0);

// Fails the test, and shows both numbers, unless they are that close.
void checkNear(double actual, double expected, double tolerance);

// Every position of the toy hash.
std::vector<Hash> toySpace();

} // namespace ringscope::testing
