// Times the traffic simulator by processor time, and measures its memory. Prints Markdown tables.
#include "app/common/scenario_file.h"
#include "core/traffic/demand.h"
#include "core/traffic/simulate.h"
#include "tests/bench/report.h"
#include "tests/support/obvious.h"
#include "tests/support/obvious_lru.h"
#include "tests/support/scenarios.h"

#include <QDir>

#include <sys/resource.h>

#include <cstdio>

using namespace ringscope;
using namespace ringscope::bench;

namespace {

// Together the caches hold a tenth of the keys.
Scenario plainScenario() {
    Scenario scenario = testing::evenScenario(medium.nodes, medium.vnodes, medium.keys);
    scenario.traffic = {
        .workload = Workload::Zipf, .rate = 1e6, .zipf = 1, .seconds = 20, .cacheKeys = 1'000};
    return scenario;
}

// A node joins, and another fails and returns. `bounded` decides between two remedies that exclude each
// other, since bounded loads have no replicas.
Scenario remediedScenario(bool bounded) {
    Scenario scenario = testing::evenScenario(medium.nodes + 1, medium.vnodes, medium.keys);
    const NodeId some = scenario.start.nodes[3].id;
    scenario.steps = {{.add = {scenario.start.nodes.back()}, .at = 2},
                      {.fail = {some}, .at = 6},
                      {.recover = {some}, .at = 12}};
    scenario.start.nodes.pop_back();
    Traffic& traffic = scenario.traffic = plainScenario().traffic;
    traffic.warm = true;
    traffic.writeShare = 0.05;
    traffic.nodeCapacity = 20'000;
    traffic.capacities[some] = 30'000;
    traffic.backendLatencyMs = 5;
    traffic.backendCapacity = 400'000;
    traffic.refillsPerSecond = 380'000;
    traffic.rolloutSeconds = traffic.expirySeconds = 10;
    for (const auto& [name, remedy] : remedies()) {
        traffic.remedies[remedy] = bounded || remedy != Remedy::BoundedLoad;
    }
    return scenario;
}

// It is given the simulator's way of drawing keys, and routes each key only once. Returns the hits.
std::uint32_t baselineRun(const Scenario& scenario) {
    const Demand demand(scenario, scenario.traffic.seconds);
    const std::vector<NodeId> owners =
        obvious::owners(scenario.start, obvious::patternKeys("user:", medium.keys));
    PerNode<obvious::Lru<bool>> caches(scenario.start.idCount());
    for (const Node& node : scenario.start.nodes) {
        caches[node.id].resize(scenario.traffic.cacheKeys);
    }
    std::uint32_t hits = 0;
    std::vector<KeyId> keys(250);
    for (Tick now = 0; now < scenario.traffic.rate * scenario.traffic.seconds; now += keys.size()) {
        demand.draw(now, keys);
        for (const KeyId key : keys) {
            if (obvious::Lru<bool>& cache = caches[owners[key]]; cache.use(key) != nullptr) {
                ++hits;
            } else {
                cache.put(key, true);
            }
        }
    }
    return hits;
}

void figure(const std::string& work, double value, const char* unit) {
    std::printf("| %s | %.1f %s |\n", work.c_str(), value, unit);
    std::fflush(stdout);
}

void measureMemory() {
    Scenario scenario = remediedScenario(false);
    scenario.steps.clear();
    for (const int millions : {5, 50}) {
        scenario.traffic.seconds = millions;
        simulate(scenario);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        figure("Peak memory with remedies, " + std::to_string(millions) + " million requests",
               static_cast<double>(usage.ru_maxrss) / 1000, "MB");
    }
}

void timeRemedies() {
    for (const bool bounded : {true, false}) {
        const Scenario scenario = remediedScenario(bounded);
        double requests = 0;
        const double time =
            leastProcessorMilliseconds(3, [&] { requests = simulate(scenario).total().requests; });
        figure(bounded ? "All remedies" : "All but bounded loads, so with two replicas",
               requests / time / 1000, "million requests/s");
    }
}

// Every setting of the switches that an example puts forward, and then each other remedy alone.
std::vector<std::map<Remedy, bool>> switchings(const Traffic& traffic) {
    std::vector<std::map<Remedy, bool>> all{{}};
    for (const auto& [remedy, on] : traffic.remedies) {
        for (std::map<Remedy, bool> more : std::vector(all)) {
            more[remedy] = true;
            all.push_back(more);
        }
    }
    for (const auto& [name, remedy] : remedies()) {
        all.push_back(traffic.remedies);
        all.back()[remedy] = true;
    }
    return all;
}

void timeExamples() {
    std::map<bool, std::pair<double, std::string>> slowest;
    for (const QFileInfo& file : QDir(RINGSCOPE_SOURCE_DIR "/resources/examples").entryInfoList({"*.json"})) {
        Scenario scenario = loadSource(file.filePath()).scenario;
        const bool isLarge = scenario.keys.set->size() > 1'000'000;
        auto& record = slowest[isLarge];
        for (const std::map<Remedy, bool>& switches : switchings(scenario.traffic)) {
            scenario.traffic.remedies = switches;
            std::string name = file.baseName().toStdString();
            for (const auto& [remedy, on] : switches) {
                name += on ? ", " + std::string(nameOf(remedy)) : "";
            }
            record = std::max(
                record, {leastProcessorMilliseconds(isLarge ? 1 : 3, [&] { simulate(scenario); }), name});
        }
    }
    figure("The slowest example of up to a million keys (" + slowest[false].second + ")",
           slowest[false].first, "ms");
    figure("The slowest larger one (" + slowest[true].second + ")", slowest[true].first, "ms");
}

void timeAgainstBaseline() {
    const Scenario scenario = plainScenario();
    std::uint32_t hits = 0;
    const auto ourRun = [&] { expectSame(simulate(scenario).total().hits() == hits); };
    double baseline = unlimited;
    double ours = unlimited;
    // By turns, so that a busy spell falls on both.
    for (int turn = 0; turn < 7; ++turn) {
        baseline = std::min(baseline, leastProcessorMilliseconds(1, [&] { hits = baselineRun(scenario); }));
        ours = std::min(ours, leastProcessorMilliseconds(1, ourRun));
    }
    row("Simulate 20 million requests, Zipf 1, no remedies", medium, baseline, ours, "ms");
}

} // namespace

int main() {
    std::puts("| Traffic | Ringscope |\n|---|--:|");
    // First, while the peak is its own.
    measureMemory();
    timeRemedies();
    timeExamples();
    std::puts("\n| Work | Size | Baseline | Ringscope | Ratio |\n|---|---|--:|--:|--:|");
    timeAgainstBaseline();
}
