#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/common/scheme_text.h"
#include "app/common/step_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"

namespace ringscope {
namespace {

class LoadReport {
    Q_DECLARE_TR_FUNCTIONS(LoadCommand)

public:
    static Command command() {
        return {.name = "load",
                .operands = {},
                .mostOperands = 0,
                .summary = tr("Print each node's share of the hash space, of the keys and of the requests."),
                .options = {},
                .run = [](const Invocation& invocation) {
                    run(invocation);
                    return 0;
                }};
    }

private:
    static void run(const Invocation& invocation) {
        const State state = Evaluator().state(invocation.scenario, invocation.step);
        if (invocation.json) {
            printJson(state);
        } else {
            printReadable(state);
        }
    }

    static void printJson(const State& state) {
        print(R"({"keys": )" + std::to_string(state.load.keys) + R"(, "requests": )" +
              std::to_string(state.load.requests) + R"(, "nodes": [)");
        const char* separator = "\n  ";
        for (const Node& node : state.cluster.nodes) {
            const NodeLoad& load = state.load.nodes[node.id];
            print(std::exchange(separator, ",\n  "));
            print(R"({"name": )" + jsonText(state.cluster.name(node.id)) + R"(, "weight": )" +
                  jsonNumber(node.weight) + R"(, "zone": )" +
                  (node.zone.empty() ? "null" : jsonText(node.zone)) + R"(, "failed": )" +
                  (node.failed ? "true" : "false") + R"(, "points": )" + std::to_string(load.points) +
                  R"(, "fair_share": )" + jsonNumber(load.fairShare) + R"(, "share": )" +
                  (state.load.hasShares ? jsonNumber(load.share) : "null") + R"(, "keys": )" +
                  std::to_string(load.keys) + R"(, "requests": )" + std::to_string(load.requests) + "}");
        }
        print("\n]}\n");
    }

    static void printReadable(const State& state) {
        std::vector<QStringList> rows{{tr("Node"), tr("Weight"), tr("Points"), tr("Fair share"),
                                       tr("Hash space"), tr("Keys"), tr("Requests"), tr("Keys / fair")}};
        for (const Node& node : state.cluster.nodes) {
            const NodeLoad& load = state.load.nodes[node.id];
            const QString name = fromUtf8(state.cluster.name(node.id));
            rows.push_back({node.failed ? tr("%1 (failed)").arg(name) : name, weightText(node.weight),
                            countText(load.points), percentText(load.fairShare),
                            state.load.hasShares ? percentText(load.share) : "-", countText(load.keys),
                            countText(load.requests),
                            load.fairShare > 0 ? ratioText(state.load.ratio(node.id, Measure::Keys)) : "-"});
        }
        printTable(rows, 1);
        printLine(u'\n' + StepText::explainStart(state).headline);
        if (const QString limits = SchemeText::limits(*state.cluster.placement.scheme); !limits.isEmpty()) {
            printLine(tr("%1: %2").arg(SchemeText::title(*state.cluster.placement.scheme), limits));
        }
        for (const Measure measure : {Measure::HashSpace, Measure::Keys, Measure::Requests}) {
            if (const Peak peak = state.load.peak(measure); peak.node != NodeId::None) {
                printLine(tr("Busiest by %1: %2, at %3 its fair share.")
                              .arg(TermText::measure(measure), TermText::node(state.cluster, peak.node),
                                   ratioText(peak.ratio)));
            }
        }
    }
};

} // namespace

Command loadCommand() {
    return LoadReport::command();
}

} // namespace ringscope
