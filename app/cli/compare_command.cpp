#include "app/cli/output.h"
#include "app/cli/step_report.h"
#include "app/common/scheme_text.h"
#include "app/common/step_text.h"
#include "app/common/text.h"
#include "core/analysis/comparison.h"

#include <map>

namespace ringscope {
namespace {

class Comparison {
    Q_DECLARE_TR_FUNCTIONS(CompareCommand)

public:
    static Command command() {
        return {.name = "compare",
                .operands = {},
                .mostOperands = 0,
                .summary = tr("Print what each step moves under every scheme."),
                .options = {flowsOption()},
                .run = [](const Invocation& invocation) {
                    run(invocation);
                    return 0;
                }};
    }

private:
    static void run(const Invocation& invocation) {
        // All of them first, so that one past a limit is refused before anything is printed.
        std::vector<Scenario> variants;
        for (const Scheme* scheme : comparedSchemes(invocation.scenario)) {
            // The JSON is of the general schemes; `plan` gives a real system's own.
            if (!invocation.json || scheme->system == nullptr) {
                variants.push_back(underScheme(invocation.scenario, *scheme));
            }
        }
        const std::size_t flows = mostFlows(invocation);
        if (invocation.json) {
            printJson(variants, invocation.step, flows);
        } else {
            printReadable(variants, invocation.step);
        }
    }

    static void printJson(const std::vector<Scenario>& variants, std::size_t first, std::size_t flows) {
        Evaluator evaluator;
        const char* opening = R"({"schemes": [)";
        for (const Scenario& scenario : variants) {
            print(std::exchange(opening, ","));
            print("\n{\"scheme\": " + jsonText(scenario.start.placement.scheme->name) + R"(, "steps": [)");
            JsonSteps steps(flows);
            forEachStep(evaluator, scenario, first,
                        [&](std::size_t number, const Step& step, const Transition& transition) {
                            steps.print(number, step, transition,
                                        R"("bytes": )" + std::to_string(transition.after.placement->bytes()) +
                                            ", ");
                        });
            print("]}");
        }
        print("\n]}\n");
    }

    static void printReadable(const std::vector<Scenario>& variants, std::size_t first) {
        struct Table {
            QString title;
            std::vector<QStringList> rows{SchemeText::comparisonHeadings()};
        };
        Evaluator evaluator;
        std::map<std::size_t, Table> tables;
        for (const Scenario& scenario : variants) {
            const auto addRow = [&](std::size_t number, const Step& /*step*/, const Transition& transition) {
                tables[number].title = tr("Step %1: %2. An even split would move %3.")
                                           .arg(QString::number(number), StepText::label(scenario, number),
                                                percentText(transition.migration.evenShare));
                tables[number].rows.push_back(
                    SchemeText::comparisonRow(transition, lookupNanoseconds(transition.after)));
            };
            forEachStep(evaluator, scenario, first, addRow);
            if (first == scenario.steps.size()) {
                addRow(first, {}, evaluator.step(scenario, first));
            }
        }
        for (const auto& [number, table] : tables) {
            printLine(table.title + u'\n');
            printTable(table.rows, SchemeText::textColumns);
            print("\n");
        }
        printLine(tr("Moved, needless and busiest are by keys. Lookups were timed just now, on one thread."));
    }
};

} // namespace

Command compareCommand() {
    return Comparison::command();
}

} // namespace ringscope
