// Times the library and the command line, each beside the baseline. Prints a Markdown table.
#include "app/common/scenario_file.h"
#include "core/analysis/comparison.h"
#include "core/base/named_table.h"
#include "core/placement/scheme.h"
#include "core/scenario/edits.h"
#include "core/tune/sweep.h"
#include "tests/bench/report.h"
#include "tests/support/obvious.h"
#include "tests/support/scenarios.h"
#include "tests/support/textbook.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <cstdio>
#include <numeric>

using namespace ringscope;
using namespace ringscope::bench;

namespace {

void timeRouting(const Size& size, const Cluster& cluster, const std::vector<std::string>& keys) {
    // Both sides read the keys as they are held after loading a file.
    const auto stored = KeySource::list(std::vector<std::string_view>(keys.begin(), keys.end())).set;
    const auto inBatches = [&](std::size_t count, const auto& route) {
        TextBatch batch;
        for (std::size_t first = 0; first < count; first += batchSize) {
            route(stored->keys(first, std::min(batchSize, count - first), batch), first);
        }
    };
    const HashFunction& hash = *cluster.placement.hash;
    const Scheme& scheme = *cluster.placement.scheme;
    const auto plain = obvious::textbook(cluster, keys);
    const auto placement =
        buildPlacement({.cluster = cluster,
                        .keys = scheme.needsKeys ? std::make_shared<const KeyIndex>(stored, hash) : nullptr});
    // These two textbook forms take about a microsecond a key.
    const bool slow = scheme.name == "rendezvous" || scheme.name == "multi-probe";
    std::vector<NodeId> expected(keys.size() / (slow ? 10 : 1));
    std::vector<NodeId> owners(keys.size());
    const double baseline = leastMilliseconds(3, [&] {
        inBatches(expected.size(), [&](std::span<const std::string_view> texts, std::size_t first) {
            std::ranges::transform(texts, &expected[first], [&](std::string_view key) {
                return plain->owner({.hash = scheme.usesHash ? hash(key) : 0, .text = key});
            });
        });
    });
    std::array<Hash, batchSize> hashes{};
    const double ours = leastMilliseconds(7, [&] {
        inBatches(owners.size(), [&](std::span<const std::string_view> texts, std::size_t first) {
            hash.hashAll(texts, hashes.data());
            placement->route({.hashes = std::span(hashes).first(texts.size()), .texts = texts},
                             &owners[first]);
        });
    });
    expectSame(std::ranges::equal(expected, std::span(owners).first(expected.size())));
    row("Hash and route a key, " + std::string(&scheme == &defaultScheme() ? hash.name : scheme.name), size,
        baseline * 1e6 / static_cast<double>(expected.size()),
        ours * 1e6 / static_cast<double>(owners.size()), "ns");
}

Balance baselineBalance(const Cluster& cluster) {
    const obvious::Ring ring(cluster);
    std::vector<double> ratios(cluster.nodes.size());
    Hash previous = ring.points().back().position;
    for (const obvious::Ring::Point& point : ring.points()) {
        ratios[point.node - cluster.nodes.data()] +=
            cluster.placement.hash->space.fraction(point.position - std::exchange(previous, point.position)) *
            static_cast<double>(ratios.size());
    }
    return balanceOf(ratios);
}

void timeSweep(const Size& size) {
    const Cluster cluster = testing::evenScenario(size.nodes, size.vnodes, 0).start;
    std::vector<std::size_t> counts(1'000);
    std::iota(counts.begin(), counts.end(), 1);
    std::vector<Balance> balances;
    const double ours = leastMilliseconds(15, [&] { balances = sweep(cluster, counts); });
    const double baseline = milliseconds([&] {
        for (const std::size_t count : counts) {
            expectSame(std::abs(baselineBalance(turnedTo(cluster, count)).peak - balances[count - 1].peak) <
                       1e-9);
        }
    });
    row("Sweep 1 to 1,000 virtual nodes", size, baseline, ours, "ms");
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

// The whole job of `plan` done the obvious way, as a process of its own.
void baselinePlan(const QString& path) {
    const Scenario scenario = loadSource(path).scenario;
    const std::vector<std::string> keys = obvious::patternKeys("user:", scenario.keys.set->size());
    std::printf("%zu\n", baselineEdit(obvious::owners(scenario.start, keys), clusterAt(scenario, 1), keys));
}

// Likewise for `compare`.
void baselineCompare(const QString& path) {
    const Scenario scenario = loadSource(path).scenario;
    const std::vector<std::string> keys = obvious::patternKeys("user:", scenario.keys.set->size());
    const HashFunction& hash = *scenario.start.placement.hash;
    for (const Scheme& scheme : schemes()) {
        const Scenario variant = underScheme(scenario, scheme);
        const auto before = obvious::textbook(variant.start, keys);
        const auto after = obvious::textbook(clusterAt(variant, 1), keys, before.get());
        std::printf(
            "%zu\n",
            obvious::flows(obvious::owners(*before, hash, keys), obvious::owners(*after, hash, keys)).size());
    }
}

QString saveOneAddedNode(const Size& size, const QTemporaryDir& folder) {
    QString path = folder.filePath("scenario.json");
    Scenario scenario = testing::evenScenario(size.nodes + 1, size.vnodes, size.keys);
    scenario.steps = {{.add = {scenario.start.nodes.back()}}};
    scenario.start.nodes.pop_back();
    saveScenario(scenario, path);
    return path;
}

void timeCompare(const Size& size) {
    const QTemporaryDir folder;
    const QString path = saveOneAddedNode(size, folder);
    const double ours = timeProcess(RINGSCOPE_CLI, {"compare", path, "--json"}, 3);
    row("`ringscope-cli compare`, one added node", size,
        timeProcess(QCoreApplication::applicationFilePath(), {"--baseline-compare", path}, 1), ours, "ms");
}

void timePlan(const Size& size) {
    const QTemporaryDir folder;
    const QString path = saveOneAddedNode(size, folder);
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
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "--baseline-plan") {
        baselinePlan(arguments.value(2));
        return 0;
    }
    if (arguments.value(1) == "--baseline-compare") {
        baselineCompare(arguments.value(2));
        return 0;
    }
    std::puts("| Work | Size | Baseline | Ringscope | Ratio |\n|---|---|--:|--:|--:|");
    // First, while this process is small and has had no other child to count towards the peak.
    timePlan(large);
    timeCompare(medium);
    timeSweep(medium);
    for (const Size& size : {medium, large}) {
        Scenario scenario = testing::evenScenario(size.nodes, size.vnodes, size.keys);
        const std::vector<std::string> keys = obvious::patternKeys("user:", size.keys);
        timeRouting(size, scenario.start, keys);
        timeEdits(size, scenario, keys);
        if (size.keys == medium.keys) {
            for (const Scheme& scheme : schemes().subspan(1)) {
                timeRouting(size, underScheme(scenario, scheme).start, keys);
            }
            for (const char* hash : {"fnv1a", "crc32", "md5"}) {
                scenario.start.placement.hash = findNamed(hashFunctions(), hash);
                timeRouting(size, scenario.start, keys);
            }
        }
    }
}
