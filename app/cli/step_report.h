#pragma once

#include "app/cli/command.h"
#include "app/common/plan_files.h"

// What the commands that go through steps share.
namespace ringscope {

// On standard error, what a real system's result cannot be sure of.
void printCaveat(const Cluster& cluster);

// The source's own steps or, given AFTER, the one step to that.
Plan planOf(const Invocation& invocation);
QList<QCommandLineOption> afterOptions();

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
