#pragma once

#include "app/common/step_result.h"
#include "core/placement/scheme.h"

#include <memory>

namespace ringscope {

struct SchemeResult {
    const Scheme* scheme = nullptr;
    std::shared_ptr<const StepResult> result;
    QStringList row; // under SchemeText::comparisonHeadings()
};

// One step under every scheme, in the order of comparedSchemes(). Those in `exact` route every key, and the
// rest a sample if there are many. Results in `known`, of the same step, are kept where they are good enough.
std::vector<SchemeResult> compareStep(Evaluator& evaluator, const Scenario& scenario, std::size_t step,
                                      const std::vector<const Scheme*>& exact,
                                      std::vector<SchemeResult> known = {}, const Work& work = {});

} // namespace ringscope
