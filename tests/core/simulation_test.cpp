#include "core/traffic/simulate.h"
#include "tests/core/random_traffic.h"
#include "tests/support/obvious_fleet.h"
#include "tests/support/obvious_traffic.h"

#include <QTest>

#include <numeric>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

QString textOf(std::size_t second, const Tally& tally) {
    QString text = QString("second %1: %2 requests, %3 stale, %4 delayed, %5 backend, outcomes")
                       .arg(second)
                       .arg(tally.requests)
                       .arg(tally.stale)
                       .arg(tally.delayed)
                       .arg(tally.backend);
    for (const std::uint32_t count : tally.outcomes) {
        text += u' ' + QString::number(count);
    }
    return text;
}

void checkDetail(const Second& second, const Frame& frame, const obvious::PlayedSecond& expected) {
    QVERIFY(std::ranges::equal(frame.nodes, expected.nodeRequests, {}, &NodeSecond::requests));
    QCOMPARE(second.busiestRequests, std::ranges::max(expected.nodeRequests));
    std::vector<std::pair<KeyId, std::uint32_t>> hottest(expected.keyRequests.begin(),
                                                         expected.keyRequests.end());
    std::erase_if(hottest, [](const auto& key) { return key.second < 2; });
    std::ranges::stable_sort(hottest, std::greater{}, [](const auto& key) { return key.second; });
    hottest.resize(std::min<std::size_t>(hottest.size(), 8));
    QVERIFY(std::ranges::equal(frame.hottest, hottest, {},
                               [](const HotKey& hot) { return std::pair(hot.key, hot.requests); }));
}

void checkAgainstObvious(const Run& run) {
    const std::vector<obvious::PlayedSecond> expected = obvious::playCaches(run.scenario);
    QCOMPARE(run.seconds.size(), expected.size());
    for (std::size_t second = 0; second < expected.size() && !QTest::currentTestFailed(); ++second) {
        QCOMPARE(textOf(second, run.seconds[second]), textOf(second, expected[second].tally));
        checkDetail(run.seconds[second], run.frames[second], expected[second]);
    }
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void randomRunsEqualTheObviousWay() {
        Tally seen;
        std::ptrdiff_t crashes = 0;
        forRandomTraffic(360, [&](Scenario& scenario, RandomScenarios&) {
            const Run run = simulate(scenario);
            checkAgainstObvious(run);
            seen += run.total();
            crashes += std::ranges::count(run.marks, Mark::Kind::Crash, &Mark::kind);
        });
        // The comparison shows nothing about what never happens.
        QVERIFY(std::ranges::min(seen.outcomes) > 100 && seen.stale > 100 && seen.delayed > 100 &&
                crashes > 20);
    }

    // Seconds of several batches, and more copies than the caches' first hash table holds.
    void aLargerRunEqualsTheObviousWay() {
        checkAgainstObvious(simulate(scenarioWith(R"(
            "nodes": [{"name": "a"}, {"name": "b", "weight": 2}, {"name": "c"}],
            "placement": {"vnodes": 20, "replicas": 2}, "keys": {"count": 4000},
            "steps": [{"at": 0.6, "add": [{"name": "d"}]}],
            "traffic": {"zipf": 0.5, "rate": 30000, "step_every_s": 0.45, "cache_keys": 900, "write_share": 0.02,
                        "backend_latency_ms": 0.2, "remedies": {"client_cache": true, "coalescing": true}})")));
    }

    void everyRequestHasExactlyOneOutcome() {
        forRandomTraffic(200, [](Scenario& scenario, RandomScenarios& random) {
            scenario.traffic.store = random.below(2) == 0;
            const Run run = simulate(scenario);
            for (const Second& second : run.seconds) {
                QCOMPARE(std::reduce(second.outcomes.begin(), second.outcomes.end()), second.requests);
            }
            checkNear(run.total().requests, run.end * scenario.traffic.rate + 0.4999, 0.5);
        });
    }

    // The window draws the ring from these steps.
    void routingEndsAsClientsSeeTheCluster() {
        forRandomTraffic(200, [](Scenario& scenario, RandomScenarios&) {
            scenario.traffic.crashAfter = unlimited;
            scenario.traffic.workload = Workload::Uniform;
            scenario.traffic.rolloutSeconds = 2;
            scenario.traffic.rate = 1;
            scenario.traffic.seconds = 20;
            const Scenario routing = simulate(scenario).routing;
            obvious::Fleet fleet(scenario);
            while (fleet.nextTime() != unlimited) {
                fleet.advance();
            }
            QVERIFY(!faultOf([&] { validate(routing); }));
            QVERIFY(clusterAt(routing, routing.steps.size()) == fleet.believed());
        });
    }

    void oneSeedGivesOneResultAndAnotherSeedAnother() {
        for (const Workload workload :
             {Workload::Keys, Workload::Uniform, Workload::Zipf, Workload::HotKey, Workload::Rising}) {
            Scenario scenario = evenScenario(4, 20, 500);
            scenario.traffic = {
                .workload = workload, .warm = true, .rate = 500, .seconds = 3, .cacheKeys = 30};
            const Run first = simulate(scenario);
            QVERIFY(simulate(scenario) == first);
            ++scenario.traffic.seed;
            QVERIFY(simulate(scenario).seconds != first.seconds);
        }
    }

    void aLongRunKeepsEachNodesBusiestSecond() {
        Scenario scenario = evenScenario(3, 20, 50);
        scenario.traffic = {.rate = 4, .seconds = 3'600};
        const Run detailed = simulate(scenario);
        scenario.traffic.seconds = 3'601;
        const Run run = simulate(scenario);
        QCOMPARE(run.secondsPerFrame, 2U);
        QCOMPARE(run.frames.size(), 1'801U);
        for (int second = 0; second < 3'600; second += 2) {
            for (const Node& node : scenario.start.nodes) {
                QCOMPARE(run.frameAt(second + 1).nodes[node.id].requests,
                         std::max(detailed.frameAt(second).nodes[node.id].requests,
                                  detailed.frameAt(second + 1).nodes[node.id].requests));
            }
        }
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
