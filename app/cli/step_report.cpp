#include "app/cli/step_report.h"

#include "app/cli/output.h"
#include "app/common/arguments.h"
#include "app/common/scheme_text.h"
#include "core/scenario/edits.h"
#include "core/systems/system.h"

#include <QFileInfo>
#include <QTextStream>

namespace ringscope {

void printCaveat(const Cluster& cluster) {
    if (const QString caveat = SchemeText::caveat(cluster); !caveat.isEmpty()) {
        QTextStream(stderr) << caveat << '\n';
    }
}

QList<QCommandLineOption> afterOptions() {
    return {
        {"after-pool",
         QCoreApplication::translate("StepReport", "Use this pool of AFTER. The default is that of --pool."),
         "NAME"},
        {"after-from",
         QCoreApplication::translate("StepReport",
                                     "Read AFTER as this kind of file. The default is that of --from."),
         "KIND"}};
}

Plan planOf(const Invocation& invocation) {
    const auto nameOf = [](const QString& path) { return QFileInfo(path).fileName(); };
    Plan plan{.scenario = invocation.scenario,
              .first = invocation.step,
              .title = nameOf(invocation.parser.positionalArguments()[1])};
    if (!invocation.operands.isEmpty()) {
        const QString& path = invocation.operands.front();
        Cluster target =
            loadSource(path, Arguments::sourceChoice(invocation.parser, "after-")).scenario.start;
        if (SchemeText::caveat(target) != SchemeText::caveat(invocation.cluster)) {
            printCaveat(target);
        }
        Step step = stepTowards(plan.scenario, plan.first, std::move(target));
        plan.scenario.steps.resize(plan.first);
        plan.scenario.steps.push_back(std::move(step));
        plan.title += " → " + nameOf(path);
    }
    if (invocation.parser.isSet("pool")) {
        plan.title += " (" + invocation.parser.value("pool") + ')';
    }
    return plan;
}

QCommandLineOption flowsOption() {
    return {"flows",
            QCoreApplication::translate(
                "StepReport", "List at most N flows of each step. The default is 20, and all in JSON."),
            "N"};
}

std::size_t mostFlows(const Invocation& invocation) {
    return Arguments::count(invocation.parser, "flows", 0).value_or(invocation.json ? SIZE_MAX : 20);
}

void JsonSteps::print(std::size_t number, const Step& step, const Transition& transition,
                      const std::string& moreFields) {
    const Migration& migration = transition.migration;
    ringscope::print(std::exchange(first_, false) ? "\n  " : ",\n  ");
    ringscope::print(R"({"step": )" + std::to_string(number) + R"(, "title": )" +
                     (step.title.empty() ? "null" : jsonText(step.title)) + R"(, "keys": )" +
                     std::to_string(transition.after.load.keys) + R"(, "moved_keys": )" +
                     std::to_string(migration.movedKeys) + R"(, "moved_requests": )" +
                     std::to_string(migration.movedRequests) + R"(, "moved_share": )" +
                     jsonNumber(migration.movedShare) + R"(, "needless_share": )" +
                     jsonNumber(needlessShare(transition.before, transition.after, migration)) +
                     (isEstimate(transition.after.cluster) ? R"(, "estimate": true)" : "") +
                     R"(, "even_share": )" + jsonNumber(migration.evenShare) + R"(, "needless_keys": )" +
                     std::to_string(migration.needlessKeys) + R"(, "peak": )" +
                     jsonNumber(transition.after.load.peak(Measure::Keys).ratio) + ", " + moreFields +
                     R"("flows": [)");
    // Quoted once each, since a thousand nodes can have a million flows.
    const Cluster& cluster = transition.after.cluster;
    for (std::size_t index = names_.size(); index < cluster.idCount(); ++index) {
        names_.push_back(jsonText(cluster.name(nodeAt(index))));
    }
    std::string line;
    for (const Flow& flow : largestFlows(migration.flows, mostFlows_)) {
        line = line.empty() ? "\n    " : ",\n    ";
        line.append(R"({"from": )").append(names_[indexOf(flow.from)]);
        line.append(R"(, "to": )").append(names_[indexOf(flow.to)]);
        ringscope::print(line.append(R"(, "keys": )").append(std::to_string(flow.keys)).append("}"));
    }
    ringscope::print("]}");
}

} // namespace ringscope
