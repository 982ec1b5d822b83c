#include "app/common/step_result.h"

namespace ringscope {
namespace {

// Enough to be within about a point, and few enough to be instant under any scheme.
constexpr std::size_t sampleKeys = 20'000;

} // namespace

StepResult resultOf(Transition transition, std::size_t step, std::size_t sampledFrom) {
    constexpr std::size_t flowsShown = 200;
    // No view reads them, and they take four bytes a key.
    transition.before.owners.reset();
    transition.after.owners.reset();
    StepResult result{
        .step = step, .transition = std::move(transition), .largestFlows = {}, .explanation = {}};
    result.largestFlows = largestFlows(result.migration().flows, flowsShown);
    result.explanation =
        step == 0 ? StepText::explainStart(result.after()) : StepText::explain(result.transition);
    result.sampledFrom = sampledFrom;
    if (sampledFrom > 0) {
        result.explanation.headline =
            QCoreApplication::translate("StepResult", "A sample so far: %1").arg(result.explanation.headline);
    }
    return result;
}

StepResult stillResult(const State& state) {
    return resultOf({.before = state, .after = state, .change = {}, .migration = {}}, 0);
}

bool needsSample(const Scenario& scenario) {
    return scenario.keys.set->size() > 2 * sampleKeys;
}

std::size_t takeSample(Scenario& scenario) {
    return std::exchange(scenario.keys, scenario.keys.sample(sampleKeys)).set->size();
}

} // namespace ringscope
