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

StepResult evaluateStep(Evaluator& evaluator, const Scenario& scenario, std::size_t step, const Work& work) {
    constexpr std::size_t flowsShown = 200;
    StepResult result{.step = step,
                      .transition = evaluator.step(scenario, step, work),
                      .largestFlows = {},
                      .explanation = {}};
    result.largestFlows = largestFlows(result.migration().flows, flowsShown);
    result.explanation =
        step == 0 ? StepText::explainStart(result.after()) : StepText::explain(result.transition);
    return result;
}

} // namespace ringscope
