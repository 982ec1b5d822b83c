#pragma once

#include "app/common/step_text.h"

namespace ringscope {

// All that the views show of one step. It is made in the background and handed over whole.
struct StepResult {
    std::size_t step = 0;
    Transition transition;
    std::vector<Flow> largestFlows;
    Explanation explanation;

    [[nodiscard]] const State& before() const { return transition.before; }
    [[nodiscard]] const State& after() const { return transition.after; }
    [[nodiscard]] const Migration& migration() const { return transition.migration; }
    // Those of both sides, in order of joining.
    [[nodiscard]] std::vector<NodeId> nodes() const;
};

StepResult evaluateStep(Evaluator& evaluator, const Scenario& scenario, std::size_t step,
                        const Work& work = {});

} // namespace ringscope
