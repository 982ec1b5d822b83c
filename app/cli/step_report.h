#pragma once

#include "app/cli/command.h"
#include "core/analysis/evaluator.h"

#include <functional>

// What `plan` and `compare` share.
namespace ringscope {

using StepVisitor = std::function<void(std::size_t number, const Step& step, const Transition& transition)>;

// Each of the scenario's steps after `first`, in order.
void forEachStep(Evaluator& evaluator, const Scenario& scenario, std::size_t first, const StepVisitor& visit);

QCommandLineOption flowsOption();
std::size_t mostFlows(const Invocation& invocation);

// Prints steps as the items of a JSON list.
class JsonSteps {
public:
    explicit JsonSteps(std::size_t mostFlows) : mostFlows_(mostFlows) {}

    // `moreFields` is empty, or fields with a comma after each.
    void print(std::size_t number, const Step& step, const Transition& transition,
               const std::string& moreFields = {});

private:
    std::size_t mostFlows_;
    bool first_ = true;
    std::vector<std::string> names_{"null"};
};

} // namespace ringscope
