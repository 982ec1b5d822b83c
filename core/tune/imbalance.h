#pragma once

#include "core/analysis/state.h"

#include <string>

namespace ringscope {

// Three causes of imbalance, each as the peak that it would give on its own.
struct Imbalance {
    double ranges = 0;         // exact
    double fewKeys = 0;        // about what chance gives this many keys on perfectly even ranges
    double hotKey = 0;         // at least this, from the hottest key alone; 0 if no key repeats
    double unevenRequests = 0; // about what all the repeats give on even ranges; never below hotKey
    std::string hottestKey{};
    double hottestShare = 0; // of all requests
};

Imbalance imbalanceOf(const State& state);

} // namespace ringscope
