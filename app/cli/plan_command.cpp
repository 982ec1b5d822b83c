#include "app/cli/output.h"
#include "app/cli/step_report.h"
#include "app/common/finding_text.h"
#include "app/common/step_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"

namespace ringscope {
namespace {

class Planner {
    Q_DECLARE_TR_FUNCTIONS(PlanCommand)

public:
    static Command command() {
        return {.name = "plan",
                .operands = "[AFTER]",
                .mostOperands = 1,
                .summary = tr("Print what each step moves, or what going from SOURCE to AFTER moves."),
                .options =
                    afterOptions() +
                    QList<QCommandLineOption>{
                        flowsOption(),
                        {"moved-keys",
                         tr("Write the keys that move: a .csv table with their nodes, or else one exact key "
                            "per line."),
                         "FILE"},
                        {"moved-ranges", tr("Write the ranges or slots that move, as a table."), "FILE"},
                        {"report", tr("Write the plan as one HTML page."), "FILE"}},
                .run = run};
    }

private:
    static int run(const Invocation& invocation) {
        const std::size_t flows = mostFlows(invocation);
        const Plan plan = planOf(invocation);
        const Scenario& scenario = plan.scenario;
        // First, so that nothing is printed if one cannot be written.
        for (const auto& [option, write] : {std::pair("moved-ranges", &PlanFiles::writeMovedRanges),
                                            std::pair("moved-keys", &PlanFiles::writeMovedKeys),
                                            std::pair("report", &PlanFiles::writeReport)}) {
            if (invocation.parser.isSet(option)) {
                write(plan, invocation.parser.value(option), {});
            }
        }
        JsonSteps json(flows);
        bool reported = false;
        const auto report = [&](std::size_t number, const Step& step, const Transition& transition) {
            if (invocation.json) {
                json.print(number, step, transition);
                return;
            }
            print(std::exchange(reported, true) ? "\n" : "");
            printLine(tr("Step %1: %2")
                          .arg(QString::number(number), StepText::label(step, *scenario.start.roster)));
            printReadable(transition, largestFlows(transition.migration.flows, flows));
        };
        print(invocation.json ? "{\"steps\": [" : "");
        Evaluator evaluator;
        forEachStep(evaluator, scenario, plan.first, report);
        if (invocation.json) {
            print("\n]}\n");
        } else if (!reported) {
            printLine(tr("There are no steps to plan. Add some to the scenario, or give a second source."));
        }
        return 0;
    }

    static void printReadable(const Transition& transition, std::span<const Flow> flows) {
        const Migration& migration = transition.migration;
        const Cluster& cluster = transition.after.cluster;
        const Explanation explanation = StepText::explain(transition);
        printLine(explanation.headline + u'\n' + explanation.detail + u'\n');
        for (const WordedFinding& finding : FindingText::words(findingsOf(transition), cluster)) {
            printLine(finding.text.headline + u'\n' + finding.text.detail + u'\n');
        }
        printTable(
            {{tr("Keys moved"), countText(migration.movedKeys)},
             {tr("Keys moved needlessly"), countText(migration.needlessKeys)},
             {tr("Requests moved"), countText(migration.movedRequests)},
             {tr("Hash space moved"), migration.movedShare ? percentText(*migration.movedShare) : "-"}},
            1);
        std::vector<QStringList> peaks{{tr("Busiest, over fair share"), tr("Before"), tr("After")}};
        for (const Measure measure : {Measure::Keys, Measure::Requests}) {
            peaks.push_back({tr("by %1").arg(TermText::measure(measure))});
            for (const State* state : {&transition.before, &transition.after}) {
                const Peak peak = state->load.peak(measure);
                peaks.back() << (peak.node == NodeId::None
                                     ? "-"
                                     : TermText::node(cluster, peak.node) + u' ' + ratioText(peak.ratio));
            }
        }
        print("\n");
        printTable(peaks, 1);
        if (!flows.empty()) {
            const auto name = [&](NodeId node) {
                return node == NodeId::None ? "-" : fromUtf8(cluster.name(node));
            };
            std::vector<QStringList> rows{{tr("From"), tr("To"), tr("Keys")}};
            for (const Flow& flow : flows) {
                rows.push_back({name(flow.from), name(flow.to), countText(flow.keys)});
            }
            print("\n");
            printTable(rows, 2);
        }
        if (flows.size() < migration.flows.size()) {
            printLine(tr("Shown: the largest %1 of %2 flows. --flows N shows more.")
                          .arg(countText(flows.size()), countText(migration.flows.size())));
        }
    }
};

} // namespace

Command planCommand() {
    return Planner::command();
}

} // namespace ringscope
