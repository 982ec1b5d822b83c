#pragma once

#include "app/common/step_result.h"

#include <memory>

namespace ringscope {

struct SchemeResult {
    std::shared_ptr<const StepResult> result;
    QStringList row; // under SchemeText::comparisonHeadings()
};

// One step under every scheme, in the order of their table. With `sampled`, on a sample of the keys.
std::vector<SchemeResult> compareStep(Evaluator& evaluator, Scenario scenario, std::size_t step, bool sampled,
                                      const Work& work = {});

} // namespace ringscope
