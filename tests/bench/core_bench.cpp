// Times the library and the command line, each beside the baseline. Prints a Markdown table.
#include "app/common/scenario_file.h"
#include "core/analysis/evaluator.h"
#include "core/base/named_table.h"
#include "core/placement/scheme.h"
#include "core/scenario/edits.h"
#include "tests/bench/timing.h"
#include "tests/support/obvious.h"
#include "tests/support/scenarios.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <cstdio>

using namespace ringscope;
using namespace ringscope::bench;

namespace {

void row(const std::string& work, const Size& size, double baseline, double ours, const char* unit) {
    std::printf("| %s | %s | %.4g %s | %.3g %s | %.0fx |\n", work.c_str(), size.name, baseline, unit, ours,
                unit, baseline / ours);
    std::fflush(stdout);
}

void expectSame(bool same) {
    if (!same) {
        qFatal("The fast path and the baseline disagree.");
    }
}

void timeRouting(const Size& size, const Cluster& cluster, const std::vector<std::string>& keys) {
    // Both sides read the keys as they are held after loading a file.
    const auto stored = KeySource::list(std::vector<std::string_view>(keys.begin(), keys.end())).set;
    const auto inBatches = [&](const auto& route) {
        TextBatch batch;
        for (std::size_t first = 0; first < keys.size(); first += batchSize) {
            route(stored->keys(first, std::min(batchSize, keys.size() - first), batch), first);
        }
    };
    const HashFunction& hash = *cluster.placement.hash;
    const obvious::Ring plain(cluster);
    const auto placement = buildPlacement({.cluster = cluster});
    std::vector<NodeId> expected(keys.size());
    std::vector<NodeId> owners(keys.size());
    const double baseline = leastMilliseconds(3, [&] {
        inBatches([&](std::span<const std::string_view> texts, std::size_t first) {
            std::ranges::transform(texts, &expected[first],
                                   [&](std::string_view key) { return plain.owner(hash(key)); });
        });
    });
    std::array<Hash, batchSize> hashes{};
    const double ours = leastMilliseconds(7, [&] {
        inBatches([&](std::span<const std::string_view> texts, std::size_t first) {
            hash.hashAll(texts, hashes.data());
            placement->route(std::span(hashes).first(texts.size()), &owners[first]);
        });
    });
    expectSame(owners == expected);
    const double nanosecondsPerKey = 1e6 / static_cast<double>(keys.size());
    row("Hash and route a key, " + std::string(hash.name), size, baseline * nanosecondsPerKey,
        ours * nanosecondsPerKey, "ns");
}

// Returns the keys moved.
std::size_t baselineEdit(const std::vector<NodeId>& before, const Cluster& cluster,
                         const std::vector<std::string>& keys) {
    const std::vector<NodeId> after = obvious::owners(cluster, keys);
    const std::size_t ids = cluster.idCount();
    std::vector<std::uint32_t> loads(ids);
    std::vector<std::uint32_t> flows(ids * ids);
    for (std::size_t key = 0; key < keys.size(); ++key) {
        ++loads[indexOf(after[key])];
        if (before[key] != after[key]) {
            ++flows[indexOf(before[key]) * ids + indexOf(after[key])];
        }
    }
    expectSame(std::reduce(loads.begin(), loads.end()) == keys.size());
    return std::reduce(flows.begin(), flows.end());
}

void timeEdits(const Size& size, Scenario scenario, const std::vector<std::string>& keys) {
    NodeId fresh{};
    changeRoster(scenario, [&](Roster& roster) { fresh = roster.enrol("one-more"); });
    const NodeId some = scenario.start.nodes[3].id;
    const std::vector<NodeId> before = obvious::owners(scenario.start, keys);
    const std::vector<std::pair<std::string, Step>> edits{
        {"Add a node", {.add = {{.id = fresh}}}},
        {"Remove a node", {.remove = {some}}},
        {"Reweight a node", {.weight = {{some, 2}}}},
        {"Fail a node", {.fail = {some}}},
        {"Slider, 3% up", {.placement = {.vnodes = size.vnodes * 103 / 100}}},
        {"Slider, 3% down", {.placement = {.vnodes = size.vnodes * 97 / 100}}},
        {"Halve the virtual nodes", {.placement = {.vnodes = size.vnodes / 2}}},
    };
    Evaluator warm;
    warm.step(scenario, 0);
    for (const auto& [name, step] : edits) {
        scenario.steps = {step};
        std::size_t expected = 0;
        const double baseline =
            leastMilliseconds(2, [&] { expected = baselineEdit(before, clusterAt(scenario, 1), keys); });
        const double ours = leastMilliseconds(30, [&] {
            // A copy knows only the state before the edit, as the window's evaluator would.
            expectSame(Evaluator(warm).step(scenario, 1).migration.movedKeys == expected);
        });
        row(name + ", to loads and migration", size, baseline, ours, "ms");
    }
}

double timeProcess(const QString& program, const QStringList& arguments, int runs) {
    return leastMilliseconds(runs, [&] {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(program, arguments);
        expectSame(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
                   process.exitCode() == 0);
    });
}

// The whole job of `plan` done the obvious way, as a process of its own.
void baselinePlan(const QString& path) {
    const Scenario scenario = loadSource(path).scenario;
    const std::vector<std::string> keys = obvious::patternKeys("user:", scenario.keys.set->size());
    std::printf("%zu\n", baselineEdit(obvious::owners(scenario.start, keys), clusterAt(scenario, 1), keys));
}

void timePlan(const Size& size) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("plan.json");
    Scenario scenario = testing::evenScenario(size.nodes + 1, size.vnodes, size.keys);
    scenario.steps = {{.add = {scenario.start.nodes.back()}}};
    scenario.start.nodes.pop_back();
    saveScenario(scenario, path);
    const double ours = timeProcess(RINGSCOPE_CLI, {"plan", path, "--json"}, 5);
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    const double baseline =
        timeProcess(QCoreApplication::applicationFilePath(), {"--baseline-plan", path}, 2);
    row("`ringscope-cli plan`, one added node (peak " + std::to_string(children.ru_maxrss / 1000) + " MB)",
        size, baseline, ours, "ms");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments();
        arguments.value(1) == "--baseline-plan") {
        baselinePlan(arguments.value(2));
        return 0;
    }
    std::puts("| Work | Size | Baseline | Ringscope | Ratio |\n|---|---|--:|--:|--:|");
    // First, while this process is small and has had no other child to count towards the peak.
    timePlan(large);
    for (const Size& size : {medium, large}) {
        Scenario scenario = testing::evenScenario(size.nodes, size.vnodes, size.keys);
        const std::vector<std::string> keys = obvious::patternKeys("user:", size.keys);
        timeRouting(size, scenario.start, keys);
        timeEdits(size, scenario, keys);
        if (size.keys == medium.keys) {
            for (const char* hash : {"fnv1a", "crc32", "md5"}) {
                scenario.start.placement.hash = findNamed(hashFunctions(), hash);
                timeRouting(size, scenario.start, keys);
            }
        }
    }
}
