#include "app/common/comparison_result.h"

#include "app/common/scheme_text.h"
#include "core/analysis/comparison.h"

namespace ringscope {

std::vector<SchemeResult> compareStep(Evaluator& evaluator, const Scenario& scenario, std::size_t step,
                                      const std::vector<const Scheme*>& exact,
                                      std::vector<SchemeResult> known, const Work& work) {
    Scenario sample = scenario;
    const std::size_t sampledFrom = needsSample(scenario) ? takeSample(sample) : 0;
    // The sample has its own, or it would push the sorted keys out of the one that is kept.
    Evaluator forSample;
    const std::vector<const Scheme*> compared = comparedSchemes(scenario);
    known.resize(compared.size());
    const double each = 1 / static_cast<double>(known.size());
    for (std::size_t index = 0; index < known.size(); ++index) {
        const Scheme& scheme = *compared[index];
        known[index].scheme = &scheme;
        const bool sampled = sampledFrom > 0 && std::ranges::count(exact, &scheme) == 0;
        if (known[index].result && (sampled || known[index].result->sampledFrom == 0)) {
            continue;
        }
        const double done = each * static_cast<double>(index);
        Transition transition =
            (sampled ? forSample : evaluator)
                .step(underScheme(sampled ? sample : scenario, scheme), step, work.part(done, done + each));
        known[index].row =
            SchemeText::comparisonRow(transition, lookupNanoseconds(transition.after), sampled);
        known[index].result = std::make_shared<const StepResult>(
            resultOf(std::move(transition), step, sampled ? sampledFrom : 0));
    }
    return known;
}

} // namespace ringscope
