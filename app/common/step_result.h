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
    // Those of both sides, in order of joining.
    [[nodiscard]] std::vector<NodeId> nodes() const;
};

StepResult resultOf(Transition transition, std::size_t step);

StepResult evaluateStep(Evaluator& evaluator, const Scenario& scenario, std::size_t step,
                        const Work& work = {});

// Enough keys to be within about a point, and few enough to be instant under any scheme.
inline constexpr std::size_t sampleKeys = 20'000;

// Whether a sample should be shown while a scheme without ranges routes every key.
bool needsSample(const Scenario& scenario);
StepResult evaluateSample(const Scenario& scenario, std::size_t step, const Work& work = {});

} // namespace ringscope
