#include "app/common/comparison_result.h"

#include "app/common/scheme_text.h"
#include "core/analysis/comparison.h"

namespace ringscope {

std::vector<SchemeResult> compareStep(Evaluator& evaluator, Scenario scenario, std::size_t step, bool sampled,
                                      const Work& work) {
    const std::size_t sampledFrom = sampled ? takeSample(scenario) : 0;
    const auto count = static_cast<double>(schemes().size());
    std::vector<SchemeResult> results;
    for (const Scheme& scheme : schemes()) {
        const auto done = static_cast<double>(results.size());
        auto result = std::make_shared<const StepResult>(resultOf(
            evaluator.step(underScheme(scenario, scheme), step, work.part(done / count, (done + 1) / count)),
            step, sampledFrom));
        results.push_back(
            {.result = result,
             .row = SchemeText::comparisonRow(result->transition, lookupNanoseconds(result->after()))});
    }
    return results;
}

} // namespace ringscope
