#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/common/arguments.h"
#include "app/common/scenario_file.h"
#include "app/common/step_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"

namespace ringscope {
namespace {

class Planner {
    Q_DECLARE_TR_FUNCTIONS(PlanCommand)

public:
    static Command command() {
        return {
            .name = "plan",
            .operands = "[AFTER]",
            .mostOperands = 1,
            .summary = tr("Print what each step moves, or what going from SOURCE to AFTER moves."),
            .options = {{"flows",
                         tr("List at most N flows of each step. The default is 20, and all in JSON."), "N"}},
            .run = [](const Invocation& invocation) { Planner(invocation).run(); }};
    }

private:
    explicit Planner(const Invocation& invocation)
        : invocation_(invocation),
          before_(invocation.cluster),
          mostFlows_(
              Arguments::count(invocation.parser, "flows", 0).value_or(invocation.json ? SIZE_MAX : 20)) {}

    void run() {
        const std::vector<Step>& steps = invocation_.scenario.steps;
        std::optional<Cluster> target;
        if (!invocation_.operands.isEmpty()) {
            target = loadSource(invocation_.operands.front(), Arguments::format(invocation_.parser))
                         .scenario.start;
            shareRoster(before_, *target);
        }
        print(invocation_.json ? "{\"steps\": [" : "");
        if (target) {
            report(1, difference(before_, *target), *target);
        } else {
            for (std::size_t index = invocation_.step; index < steps.size(); ++index) {
                Cluster after = before_;
                applyStep(steps[index], after);
                report(index + 1, steps[index], after);
            }
        }
        if (invocation_.json) {
            print("\n]}\n");
        } else if (reported_ == 0) {
            printLine(tr("There are no steps to plan. Add some to the scenario, or give a second source."));
        }
    }

    void report(std::size_t number, const Step& step, const Cluster& after) {
        const Transition transition = evaluator_.transition(before_, after, invocation_.scenario.keys);
        const std::vector<Flow> flows = largestFlows(transition.migration.flows, mostFlows_);
        if (invocation_.json) {
            print(reported_ == 0 ? "\n  " : ",\n  ");
            printJson(number, step, transition, flows);
        } else {
            print(reported_ == 0 ? "" : "\n");
            printLine(tr("Step %1: %2").arg(QString::number(number), StepText::label(step, *after.roster)));
            printReadable(transition, flows);
        }
        ++reported_;
        before_ = after;
    }

    void printJson(std::size_t number, const Step& step, const Transition& transition,
                   std::span<const Flow> flows) {
        const Migration& migration = transition.migration;
        print(R"({"step": )" + std::to_string(number) + R"(, "title": )" +
              (step.title.empty() ? "null" : jsonText(step.title)) + R"(, "keys": )" +
              std::to_string(transition.after.load.keys) + R"(, "moved_keys": )" +
              std::to_string(migration.movedKeys) + R"(, "moved_requests": )" +
              std::to_string(migration.movedRequests) + R"(, "moved_share": )" +
              jsonNumber(migration.movedShare) + R"(, "even_share": )" + jsonNumber(migration.evenShare) +
              R"(, "needless_keys": )" + std::to_string(migration.needlessKeys) + R"(, "flows": [)");
        // Quoted once each, since a thousand nodes can have a million flows.
        for (std::size_t index = jsonNames_.size(); index < before_.idCount(); ++index) {
            jsonNames_.push_back(jsonText(before_.name(nodeAt(index))));
        }
        std::string line;
        for (const Flow& flow : flows) {
            line = line.empty() ? "\n    " : ",\n    ";
            line.append(R"({"from": )").append(jsonNames_[indexOf(flow.from)]);
            line.append(R"(, "to": )").append(jsonNames_[indexOf(flow.to)]);
            print(line.append(R"(, "keys": )").append(std::to_string(flow.keys)).append("}"));
        }
        print("]}");
    }

    static void printReadable(const Transition& transition, std::span<const Flow> flows) {
        const Migration& migration = transition.migration;
        const Cluster& cluster = transition.after.cluster;
        const Explanation explanation = StepText::explain(transition);
        printLine(explanation.headline + u'\n' + explanation.detail + u'\n');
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

    const Invocation& invocation_;
    Cluster before_;
    std::size_t mostFlows_;
    Evaluator evaluator_;
    std::size_t reported_ = 0;
    std::vector<std::string> jsonNames_{"null"};
};

} // namespace

Command planCommand() {
    return Planner::command();
}

} // namespace ringscope
