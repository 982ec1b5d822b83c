#pragma once

#include "core/base/work.h"
#include "core/traffic/run.h"

namespace ringscope {

// Plays the scenario's traffic. The same scenario always gives the same run. Throws Problem.
Run simulate(const Scenario& scenario, const Work& work = {});

} // namespace ringscope
