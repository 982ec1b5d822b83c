#pragma once

#include "tests/core/fixtures.h"

namespace ringscope::testing {

// Short runs through caches, under every scheme, with settings tight enough that each outcome comes up.
// Stops at the first scenario that fails a check, and prints it.
void forRandomTraffic(unsigned count, const ScenarioCheck& check);

} // namespace ringscope::testing
