#include "tests/core/random_traffic.h"

#include "core/formats/scenario_format.h"

#include <QTest>

namespace ringscope::testing {
namespace {

Traffic randomNumbers(RandomScenarios& random) {
    const auto any = [&](std::initializer_list<double> values) {
        return std::data(values)[random.below(values.size())];
    };
    return {.rate = any({1, 7.5, 60, 60, 100, 133.3}),
            .zipf = any({0, 0.7, 1, 3}),
            .hotAt = any({0, 1.5, 3}),
            .hotShare = any({0.3, 1}),
            .newKeys = any({0, 3.5, 40}),
            .recentKeys = any({1, 20, 1'000}),
            .writeShare = any({0, 0, 0.1, 0.4}),
            .seed = static_cast<double>(random.below(1'000)),
            .stepEvery = any({0.3, 1, 1, 1.25}),
            .seconds = any({unlimited, 8, 9.5}),
            .cacheKeys = any({1, 5, 30, unlimited}),
            .nodeCapacity = any({unlimited, unlimited, 10, 40}),
            .noticeAfter = any({0, 0.5, 2}),
            .crashAfter = any({unlimited, unlimited, 1, 2}),
            .backendLatencyMs = any({0, 0, 30, 700}),
            .backendCapacity = any({unlimited, unlimited, 8, 35}),
            .backendTimeoutMs = any({10, 400}),
            .valueBytes = any({1'000, 70'000, 3e6}),
            .linkMbPerSecond = any({1, 125}),
            .rolloutSeconds = any({1, 2.5, 4, 90}),
            .refillsPerSecond = any({5, 30}),
            .refillWaitMs = any({10, 1'500}),
            .hotCopies = any({2, 3, 20}),
            .hotThreshold = any({0.001, 0.05, 0.3}),
            .clients = any({1, 4}),
            .clientKeys = any({1, 10}),
            .clientSeconds = any({0.1, 2}),
            .checkEvery = any({0.1, 0.75, 1}),
            .checkThreshold = any({1, 3}),
            .replicas = any({2, 3}),
            .vnodes = any({1, 12}),
            .bound = any({1.01, 1.5}),
            .spareShare = any({0.25, 1}),
            .expirySeconds = any({0.2, 3}),
            .copyMbPerSecond = any({0.1, 2})};
}

void addTraffic(Scenario& scenario, RandomScenarios& random) {
    Traffic& traffic = scenario.traffic = randomNumbers(random);
    traffic.workload = workloads()[random.below(workloads().size())].value;
    traffic.warm = random.below(2) == 0;
    const std::size_t eighthsOn = random.below(7);
    for (const auto& [name, remedy] : remedies()) {
        // Bounded loads would otherwise hide the scheme in many runs.
        traffic.remedies[remedy] = random.below(remedy == Remedy::BoundedLoad ? 24 : 8) < eighthsOn;
    }
    const bool unequal = random.below(3) == 0;
    for (const NodeId node : nodesEverPresent(scenario)) {
        if (unequal && random.below(2) == 0) {
            traffic.capacities[node] = static_cast<double>(8U << random.below(4));
        }
    }
    if (random.below(3) == 0) {
        scenario.steps[random.below(scenario.steps.size())].at = 0.5 * static_cast<double>(random.below(9));
    }
}

// Random steps seldom bring back the very node that failed.
void addOutage(Scenario& scenario, RandomScenarios& random) {
    const Cluster last = clusterAt(scenario, scenario.steps.size());
    if (!last.nodes.empty()) {
        const NodeId node = last.nodes[random.below(last.nodes.size())].id;
        scenario.steps.push_back({.fail = {node}});
        scenario.steps.push_back({.recover = {node}});
    }
}

} // namespace

void forRandomTraffic(unsigned count, const ScenarioCheck& check) {
    for (unsigned seed = 0; seed < count && !QTest::currentTestFailed(); ++seed) {
        RandomScenarios random(seed);
        Scenario scenario = random.scenario(schemes()[seed % schemes().size()], 1 + random.below(5));
        if (scenario.keys.set->size() == 0 || random.below(3) == 0) {
            scenario.keys = KeySource::pattern("user:{}", 1 + random.below(40));
        }
        if (random.below(2) == 0) {
            addOutage(scenario, random);
        }
        if (random.below(4) == 0) {
            scenario.steps[random.below(scenario.steps.size())].placement.replicas = 1 + random.below(3);
            scenario.start.placement.replicas = 1 + random.below(3);
        }
        addTraffic(scenario, random);
        check(scenario, random);
        if (QTest::currentTestFailed()) {
            qWarning("Seed %u failed, with this scenario:\n%s", seed, writeScenario(scenario).c_str());
        }
    }
}

} // namespace ringscope::testing
