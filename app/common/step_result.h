#pragma once

#include "app/common/step_text.h"

namespace ringscope {

// All that the views show of one step. It is made in the background and handed over whole.
struct StepResult {
    std::size_t step = 0;
    Transition transition;
    std::vector<Flow> largestFlows;
    Explanation explanation;
    // If the keys are only a sample, how many there are in all.
    std::size_t sampledFrom = 0;

    [[nodiscard]] const State& before() const { return transition.before; }
    [[nodiscard]] const State& after() const { return transition.after; }
    [[nodiscard]] const Migration& migration() const { return transition.migration; }
    [[nodiscard]] bool hasShares() const { return before().load.hasShares && after().load.hasShares; }
    [[nodiscard]] std::vector<NodeId> nodes() const { return transition.nodes(); }
};

StepResult resultOf(Transition transition, std::size_t step, std::size_t sampledFrom = 0);

// A state on its own, with no step that led to it.
StepResult stillResult(const State& state);

// Whether a sample should be shown while a scheme without ranges routes every key.
bool needsSample(const Scenario& scenario);
// Swaps the keys for a sample of them, and returns how many there were.
std::size_t takeSample(Scenario& scenario);

} // namespace ringscope
