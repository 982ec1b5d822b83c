#pragma once

#include "core/placement/scheme.h"
#include "tests/support/key_texts.h"
#include "tests/support/obvious.h"
#include "tests/support/scenarios.h"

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

// The obvious owner of each hash, under whichever scheme the cluster names.
std::vector<NodeId> obviousOwnersAt(const Cluster& cluster, std::span<const Hash> hashes);

// Every position of the toy hash.
std::vector<Hash> toySpace();

} // namespace ringscope::testing
