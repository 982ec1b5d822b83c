#include "app/cli/output.h"
#include "app/cli/step_report.h"
#include "app/common/finding_text.h"
#include "app/common/language.h"
#include "app/common/text.h"
#include "core/base/named_table.h"

namespace ringscope {
namespace {

class Checker {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    static Command command() {
        return {.name = "check",
                .operands = "[AFTER]",
                .mostOperands = 1,
                .summary = tr("Name the faults of SOURCE and of its steps, or of going on to AFTER. Exits "
                              "with 1 if there are any."),
                .options = afterOptions(),
                .run = run};
    }

private:
    using Found = std::pair<std::size_t, WordedFinding>; // with its step

    static int run(const Invocation& invocation) {
        const Plan plan = planOf(invocation);
        const auto english = invocation.json ? std::make_unique<InEnglish>() : nullptr;
        std::vector<Found> found;
        const auto keep = [&](std::size_t step, const std::vector<WordedFinding>& findings) {
            for (const WordedFinding& finding : findings) {
                found.emplace_back(step, finding);
            }
        };
        Evaluator evaluator;
        const State state = evaluator.state(plan.scenario, plan.first);
        Findings known = findingsOf(state, plan.scenario.keys);
        keep(plan.first, FindingText::words(known, state.cluster));
        forEachStep(evaluator, plan.scenario, plan.first,
                    [&](std::size_t number, const Step& /*step*/, const Transition& transition) {
                        keep(number, FindingText::ofStep(transition, plan.scenario.keys, known));
                    });
        invocation.json ? printJson(found, state.cluster) : printReadable(found, plan);
        return found.empty() ? 0 : 1;
    }

    static void printJson(const std::vector<Found>& found, const Cluster& cluster) {
        const auto item = [&](const Found& each) {
            const auto& [step, finding] = each;
            const auto name = [&](NodeId node) { return jsonText(cluster.name(node)); };
            return "\n  {\"code\": " + jsonText(finding.code) + R"(, "step": )" + std::to_string(step) +
                   R"(, "message": )" +
                   jsonText((finding.text.headline + u' ' + finding.text.detail).toStdString()) +
                   R"(, "nodes": [)" + commaList(finding.nodes, name) + "]}";
        };
        print(R"({"findings": [)" + commaList(found, item) + "\n]}\n");
    }

    static void printReadable(const std::vector<Found>& found, const Plan& plan) {
        for (const auto& [step, finding] : found) {
            const QString code = fromUtf8(finding.code);
            printLine(plan.scenario.steps.empty() ? code
                                                  : tr("%1, at step %2").arg(code, QString::number(step)));
            printLine("  " + finding.text.headline + "\n  " + finding.text.detail + u'\n');
        }
        printLine(found.empty() ? tr("No findings.") : tr("Findings: %1.").arg(found.size()));
        if (plan.scenario.keys.isStandIn) {
            printLine(tr("Keys were not checked. Supply some with --keys FILE."));
        }
    }
};

} // namespace

Command checkCommand() {
    return Checker::command();
}

} // namespace ringscope
