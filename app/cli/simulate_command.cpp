#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "app/cli/step_report.h"
#include "app/common/arguments.h"
#include "app/common/key_file.h"
#include "app/common/run_series.h"
#include "app/common/run_text.h"
#include "app/common/text.h"
#include "core/traffic/remedies.h"
#include "core/traffic/simulate.h"

namespace ringscope {
namespace {

class SimulateReport {
    Q_DECLARE_TR_FUNCTIONS(SimulateCommand)

public:
    static Command command() {
        return {
            .name = "simulate",
            .operands = "[AFTER]",
            .mostOperands = 1,
            .summary = tr("Send requests through the cluster as its steps happen, and print each second."),
            .options =
                afterOptions() +
                QList<QCommandLineOption>{
                    {"trace", tr("Replay the keys in FILE once, in order, on cold caches."), "FILE"},
                    {"rate", tr("Requests a second. The default is 5000."), "R"},
                    {"zipf", tr("Draw the keys by Zipf's law with exponent A, from 0 to 3."), "A"},
                    {"cache-keys", tr("Keys that a node caches, for each unit of weight."), "N"},
                    {"step-every", tr("Step k happens at k x S seconds. The default is 20."), "S"},
                    {"backend-latency-ms", tr("How long a miss takes to fill. The default is 0."), "L"},
                    {"seed", tr("Draw other requests."), "N"},
                    {"warm", tr("Start with the caches as long use would leave them.")},
                    {"remedy",
                     tr("Turn a remedy on, and compare with the run without it. May be repeated. One of: %1.")
                         .arg(fromUtf8(namesIn(remedies()))),
                     "NAME"},
                    {"set",
                     tr("Set any number of the scenario's traffic, as backend_capacity=3000 or "
                        "rollout.seconds=60. May be repeated."),
                     "NAME=VALUE"},
                    {"csv", tr("Print CSV.")}},
            .run = [](const Invocation& invocation) {
                run(invocation);
                return 0;
            }};
    }

private:
    static void refuseTogether(const QCommandLineParser& parser, const QString& first,
                               const QString& second) {
        if (parser.isSet(first) && parser.isSet(second)) {
            throw Refusal(tr("--%1 and --%2 cannot be given together.").arg(first, second));
        }
    }

    static void set(Traffic& traffic, const QString& setting) {
        const std::string name = setting.section(u'=', 0, 0).replace(u'-', u'_').toStdString();
        const auto number = std::ranges::find(trafficNumbers(), name, &TrafficNumber::path);
        if (number == trafficNumbers().end()) {
            throw Problem(Fault::UnknownChoice, {.field = "--set"},
                          {name, commaList(trafficNumbers(), std::mem_fn(&TrafficNumber::path))});
        }
        bool isNumber = false;
        traffic.*number->member = setting.section(u'=', 1).toDouble(&isNumber);
        if (!isNumber) {
            throw Problem(Fault::ExpectedNumber, {.field = "--set " + name},
                          {'"' + setting.section(u'=', 1).toStdString() + '"'});
        }
    }

    static Scenario withOptions(Scenario scenario, const QCommandLineParser& parser) {
        for (const char* other : {"zipf", "keys", "warm"}) {
            refuseTogether(parser, "trace", other);
        }
        refuseTogether(parser, "json", "csv");
        Traffic& traffic = scenario.traffic;
        for (const auto& [option, member] :
             {std::pair("rate", &Traffic::rate), std::pair("zipf", &Traffic::zipf),
              std::pair("cache-keys", &Traffic::cacheKeys), std::pair("step-every", &Traffic::stepEvery),
              std::pair("backend-latency-ms", &Traffic::backendLatencyMs),
              std::pair("seed", &Traffic::seed)}) {
            const TrafficNumber& number = trafficNumber(member);
            if (number.kind == TrafficNumber::Kind::Whole) {
                Arguments::count(parser, option, static_cast<std::size_t>(number.least));
            }
            traffic.*member =
                Arguments::number(parser, option, number.least, number.most).value_or(traffic.*member);
        }
        traffic.warm = traffic.warm || parser.isSet("warm");
        if (parser.isSet("zipf") && traffic.workload != Workload::HotKey) {
            traffic.workload = Workload::Zipf;
        }
        if (parser.isSet("step-every")) {
            traffic.seconds = unlimited;
            std::ranges::for_each(scenario.steps, [](Step& step) { step.at.reset(); });
        }
        for (const QString& setting : parser.values("set")) {
            set(traffic, setting);
        }
        if (parser.isSet("trace")) {
            traffic.workload = Workload::Trace;
            scenario.keys = loadKeys(parser.value("trace"), Arguments::keyColumns(parser));
        }
        return scenario;
    }

    static Scenario withRemedies(Scenario scenario, const QStringList& names) {
        std::vector<Named<Remedy>> chosen;
        for (const QString& name : names) {
            const auto* remedy = findNamed(remedies(), QString(name).replace(u'-', u'_').toStdString());
            if (remedy == nullptr) {
                throw Problem(Fault::UnknownChoice, {.field = "--remedy"},
                              {name.toStdString(), namesIn(remedies())});
            }
            scenario.traffic.remedies[remedy->value] = true;
            chosen.push_back(*remedy);
        }
        for (const auto& [name, remedy] : chosen) {
            if (!applies(remedy, scenario)) {
                throw Refusal(
                    tr("--remedy %1 would change nothing in this scenario. docs/traffic.md says what "
                       "each remedy needs.")
                        .arg(fromUtf8(name)));
            }
        }
        return scenario;
    }

    static void run(const Invocation& invocation) {
        if (invocation.parser.isSet("step")) {
            throw Refusal(tr("simulate plays every step, so --step does not apply."));
        }
        const Scenario plain = withOptions(planOf(invocation).scenario, invocation.parser);
        const Scenario scenario = withRemedies(plain, invocation.parser.values("remedy"));
        const bool compares = scenario != plain && !invocation.json && !invocation.parser.isSet("csv");
        std::optional<Figures> before;
        const Run run = [&] {
            Progress progress(tr("Simulating:"));
            if (compares) {
                before.emplace(simulate(plain, progress.work().part(0, 0.5)));
            }
            return simulate(scenario, progress.work().part(compares ? 0.5 : 0, 1));
        }();
        if (invocation.json) {
            printJson(run);
        } else if (invocation.parser.isSet("csv")) {
            print(seriesCsv(run));
        } else {
            printSeconds(run);
            printSummary(run, before);
            if (scenario.steps.empty()) {
                printLine(tr("The cluster did not change in this run. Give a second source to simulate the "
                             "change to it."));
            }
        }
    }

    static std::string countsJson(const Tally& tally) {
        return commaList(namedCounts(tally), [](const NamedCount& count) {
            return '"' + std::string(count.name) + "\": " + std::to_string(count.value);
        });
    }

    static void printJson(const Run& run) {
        const Cluster& cluster = run.scenario.start;
        print('{' + countsJson(run.total()) + R"(, "copies": [)");
        print(commaList(run.copies, [&](const CopyFlow& flow) {
            return R"({"from": )" + jsonText(cluster.name(flow.from)) + R"(, "to": )" +
                   jsonText(cluster.name(flow.to)) + R"(, "bytes": )" +
                   std::to_string(std::llround(flow.bytes)) + R"(, "finished": )" +
                   jsonNumber(flow.finished) + '}';
        }));
        print(R"(], "seconds": [)");
        for (std::size_t second = 0; second < run.seconds.size(); ++second) {
            print((second == 0 ? "\n  {\"t\": " : ",\n  {\"t\": ") + std::to_string(second) + ", " +
                  countsJson(run.seconds[second]) + R"(, "busiest_node": )" +
                  std::to_string(run.seconds[second].busiestRequests) + '}');
        }
        print("\n]}\n");
    }

    static void printSeconds(const Run& run) {
        std::vector<QStringList> rows{{tr("Event"), tr("Second"), tr("Requests"), tr("Hit ratio"),
                                       tr("Backend"), tr("Busiest node"), tr("Errors"), tr("Stale")}};
        for (const Second& row : run.seconds) {
            rows.push_back({{},
                            countText(rows.size() - 1),
                            countText(row.requests),
                            percentText(row.hitRatio()),
                            countText(row.backend),
                            countText(row.busiestRequests),
                            countText(row.errors()),
                            countText(row.stale)});
        }
        for (const Mark& mark : run.marks) {
            QString& cell =
                rows[std::min(static_cast<std::size_t>(mark.time) + 1, run.seconds.size())].front();
            cell = cell.isEmpty() ? RunText::mark(mark, run)
                                  : cell.remove(QStringLiteral(" …")) + QStringLiteral(" …");
        }
        printTable(rows, 1);
    }

    static void printSummary(const Run& run, const std::optional<Figures>& before) {
        const Cluster& cluster = run.scenario.start;
        std::vector<QStringList> rows{{tr("Hottest keys at the end"), tr("Owner"), tr("Requests a second")}};
        for (const HotKey& hot : run.frameAt(run.end).hottest) {
            rows.push_back({brief(run.scenario.keys.set->text(hot.key)), brief(cluster.name(hot.owner)),
                            countText(hot.requests)});
        }
        std::vector<QStringList> copies{{tr("Copied from"), tr("To"), tr("Size"), tr("Done at")}};
        for (const CopyFlow& flow : run.copies) {
            copies.push_back({brief(cluster.name(flow.from)), brief(cluster.name(flow.to)),
                              bytesText(static_cast<std::size_t>(flow.bytes)),
                              RunText::seconds(flow.finished)});
        }
        for (const std::vector<QStringList>& table : {rows, copies}) {
            if (table.size() > 1) {
                printLine({});
                printTable(table, 2);
            }
        }
        Figures figures(run);
        // One normal throughout, or one peak would be two different multiples of it.
        figures.normalBackend = before ? before->normalBackend : figures.normalBackend;
        const Explanation text = RunText::describe(run, figures);
        printLine(u'\n' + tr("%1 requests, %2 hits.")
                              .arg(countText(figures.total.requests), countText(figures.total.hits())));
        printLine((text.headline + u' ' + text.detail).trimmed());
        if (before) {
            printLine(tr("Against the run without --remedy: %1").arg(RunText::verdict(*before, figures)));
        }
    }
};

} // namespace

Command simulateCommand() {
    return SimulateReport::command();
}

} // namespace ringscope
