#include "app/common/step_result.h"

namespace ringscope {

std::vector<NodeId> StepResult::nodes() const {
    std::vector<NodeId> ids;
    for (const std::vector<Node>* list : {&before().cluster.nodes, &transition.change.add}) {
        for (const Node& node : *list) {
            ids.push_back(node.id);
        }
    }
    return ids;
}

StepResult resultOf(Transition transition, std::size_t step) {
    constexpr std::size_t flowsShown = 200;
    // No view reads them, and they take four bytes a key.
    transition.before.owners.reset();
    transition.after.owners.reset();
    StepResult result{
        .step = step, .transition = std::move(transition), .largestFlows = {}, .explanation = {}};
    result.largestFlows = largestFlows(result.migration().flows, flowsShown);
    result.explanation =
        step == 0 ? StepText::explainStart(result.after()) : StepText::explain(result.transition);
    return result;
}

StepResult evaluateStep(Evaluator& evaluator, const Scenario& scenario, std::size_t step, const Work& work) {
    return resultOf(evaluator.step(scenario, step, work), step);
}

bool needsSample(const Scenario& scenario) {
    return scenario.keys.set->size() > 3 * sampleKeys;
}

StepResult evaluateSample(const Scenario& scenario, std::size_t step, const Work& work) {
    Evaluator evaluator;
    StepResult result = evaluateStep(
        evaluator,
        {.start = scenario.start, .steps = scenario.steps, .keys = scenario.keys.sample(sampleKeys)}, step,
        work);
    result.sampledFrom = scenario.keys.set->size();
    result.explanation.headline =
        QCoreApplication::translate("StepResult", "Sample: %1").arg(result.explanation.headline);
    return result;
}

} // namespace ringscope
