#pragma once

#include "core/scenario/scenario.h"

namespace ringscope {

// When the steps happen in a simulated run, in seconds.
struct Schedule {
    explicit Schedule(const Scenario& scenario);

    std::vector<double> times; // of step 0, 1, ...
    double end;

    // The last step that has happened by then.
    [[nodiscard]] std::size_t stepAt(double time) const;
};

// When that step happens. For step 0, when the first thing does: a step, or a key turning hot.
double eventTime(const Scenario& scenario, std::size_t step);

// Throws Problem for a step's time that is out of range or out of order.
void checkTimes(const Scenario& scenario);

// Writes each step's present time into it, so that inserting another step moves none.
void fixTimes(Scenario& scenario);

} // namespace ringscope
