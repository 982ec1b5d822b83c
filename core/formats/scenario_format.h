#pragma once

#include "core/scenario/scenario.h"

#include <functional>
#include <string>
#include <string_view>

namespace ringscope {

inline constexpr std::uint64_t scenarioFormat = 1;

// Reads the key file that a scenario names, given its path as written.
using KeyFileReader = std::function<KeySource(const std::string& path, const KeyColumns& columns)>;

// Reads and validates a scenario. Throws Problem.
Scenario readScenario(std::string_view text, const KeyFileReader& readKeyFile);

// The text that reads back as the same nodes, steps and keys. A key file's path is written as it stands.
std::string writeScenario(const Scenario& scenario);

} // namespace ringscope
