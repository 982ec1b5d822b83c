#pragma once

#include "core/analysis/evaluator.h"
#include "core/placement/scheme.h"

namespace ringscope {

// The real system that the scenario starts on, if it does, and then the general schemes.
std::vector<const Scheme*> comparedSchemes(const Scenario& scenario);

// The same nodes, keys and steps, under one of those throughout. Throws Problem if that passes a limit.
Scenario underScheme(Scenario scenario, const Scheme& scheme);

// Times hashing and routing some of the state's keys, on one thread of this machine. 0 without keys.
double lookupNanoseconds(const State& state);

inline constexpr std::size_t growthSampleKeys = 5'000;

// Entry n - 1 is the fraction of a sample of the keys that moves when n equal nodes become n + 1.
std::vector<double> growthCurve(const PlacementSettings& placement, const KeySource& keys,
                                std::size_t mostNodes, const Work& work = {});

} // namespace ringscope
