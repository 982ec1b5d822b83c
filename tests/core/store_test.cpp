#include "core/traffic/figures.h"
#include "core/traffic/simulate.h"
#include "tests/core/random_traffic.h"
#include "tests/support/obvious_fleet.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

using Bytes = std::map<std::pair<NodeId, NodeId>, double>;

Scenario storeWith(const std::string& steps, std::size_t replicas = 1) {
    Scenario scenario = scenarioWith(R"(
        "nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}, {"name": "d"}], "keys": {"count": 600},
        "placement": {"vnodes": 20, "table_size": 251, "slots": 256}, "steps": )" +
                                     steps + R"(,
        "traffic": {"store": true, "rate": 200, "run_s": 40, "value_bytes": 30000,
                    "remedies": {"bandwidth_limit": {"mb_per_s": 0.5}}})");
    scenario.start.placement.replicas = replicas;
    return scenario;
}

constexpr const char* oneJoins = R"([{"at": 2, "add": [{"name": "e"}]}])";

// Calls `visit` with each key's nodes at the start and when every change is over.
template <typename Visit>
void forEachMove(const Scenario& scenario, const Visit& visit) {
    const obvious::Fleet before(scenario);
    obvious::Fleet after(scenario);
    while (after.nextTime() != unlimited) {
        after.advance();
    }
    for (KeyId key = 0; key < scenario.keys.set->size(); ++key) {
        visit(before.nodes(key), after.nodes(key));
    }
}

Bytes movedBytes(const Scenario& scenario) {
    Bytes bytes;
    forEachMove(scenario, [&](const auto& before, const auto& after) {
        if (before != after) {
            bytes[{before.front(), after.front()}] += scenario.traffic.valueBytes;
        }
    });
    return bytes;
}

Bytes copiedBytes(const Run& run) {
    Bytes bytes;
    for (const CopyFlow& flow : run.copies) {
        bytes[{flow.from, flow.to}] = std::round(flow.bytes);
    }
    return bytes;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void eachFlowCarriesItsMovedKeysAndNoRequestIsLost() {
        for (const Scheme& scheme : schemes()) {
            for (const char* steps : {oneJoins, R"([{"at": 2.5, "remove": ["b"]}])"}) {
                Scenario scenario = storeWith(steps);
                scenario.start.placement.scheme = &scheme;
                const Run run = simulate(scenario);
                QVERIFY2(!run.copies.empty() && copiedBytes(run) == movedBytes(scenario), scheme.name.data());
                QCOMPARE(run.total().hits(), run.total().requests);
                QCOMPARE(run.seconds.back().bytesLeft, 0);
            }
        }
    }

    void aNewNodeTakesItsRequestsOnlyAsItsKeysArrive() {
        const Run run = simulate(storeWith(oneJoins));
        const auto requestsAt = [&](double time) {
            return run.frameAt(time).nodes[idOf(run.scenario, "e")].requests;
        };
        QCOMPARE(requestsAt(2), 0U);
        QVERIFY(requestsAt(3) > 0 && requestsAt(3) * 2 < requestsAt(39));
    }

    // All that is copied goes to the one new node.
    void copyingKeepsToTheLimitOrToTheLink() {
        for (const auto& [link, limit] : {std::pair(125.0, 500'000.0), std::pair(0.4, 360'000.0)}) {
            Scenario scenario = storeWith(oneJoins);
            scenario.traffic.linkMbPerSecond = link;
            const Run run = simulate(scenario);
            checkNear(std::ranges::max(run.seconds, {}, &Second::bytesCopied).bytesCopied, limit, 1e-3);
            const Figures figures(run);
            QVERIFY(figures[Figure::CopyTime] >= figures.bytesCopied / limit);
            QVERIFY(figures[Figure::CopyTime] <= figures.bytesCopied / limit + 2);
        }
    }

    void copyingTakesItsShareOfTheLinkFromRequests() {
        Scenario scenario = storeWith(oneJoins);
        scenario.traffic.linkMbPerSecond = 2;
        scenario.traffic.nodeCapacity = 1'000;
        const Run run = simulate(scenario);
        QCOMPARE(run.frameAt(2).nodes[idOf(scenario, "e")].capacity, 750);
        QCOMPARE(run.frameAt(39).nodes[idOf(scenario, "e")].capacity, 1'000);
    }

    void aCopyThatOutlastsTheRunIsEstimated() {
        Scenario scenario = storeWith(oneJoins);
        const Figures whole(simulate(scenario));
        scenario.traffic.seconds = 4;
        const Run run = simulate(scenario);
        QVERIFY(run.seconds.back().bytesLeft > 0);
        QVERIFY(copiedBytes(run) == movedBytes(scenario));
        checkNear(Figures(run)[Figure::CopyTime], whole[Figure::CopyTime], 1);
    }

    // Each stage plans the copying anew, perhaps in the middle of a second and of a value.
    void rolloutNeitherStallsNorRepeatsCopying() {
        for (const double start : {2.0, 2.5}) {
            Scenario scenario = storeWith(oneJoins);
            scenario.steps.front().at = start;
            scenario.traffic.valueBytes = 170'000;
            scenario.traffic.remedies[Remedy::Rollout] = true;
            scenario.traffic.rolloutSeconds = 10;
            const Run run = simulate(scenario);
            QVERIFY(copiedBytes(run) == movedBytes(scenario));
            for (std::size_t second = 5; second < 12; ++second) {
                checkNear(run.seconds[second].bytesCopied, 400'000, 100'001);
            }
        }
    }

    void withoutReplicasAFailedNodesKeysAreLostUntilItReturns() {
        const Run run = simulate(storeWith(R"([{"at": 2, "fail": ["b"]}, {"at": 6, "recover": ["b"]}])"));
        for (std::size_t second = 0; second < run.seconds.size(); ++second) {
            QCOMPARE(run.seconds[second][Outcome::Lost] > 0, second >= 2 && second < 6);
        }
        QVERIFY(run.copies.empty());
    }

    void replicasServeAFailedNodesKeysAndAreMadeUpAgain() {
        Scenario scenario = storeWith(R"([{"at": 2, "fail": ["b"]}])", 2);
        scenario.traffic.noticeAfter = 3;
        const NodeId failed = idOf(scenario, "b");
        Bytes expected;
        forEachMove(scenario, [&](std::vector<NodeId> before, std::vector<NodeId> after) {
            if (std::erase(before, failed) > 0) {
                std::erase(after, before.front());
                expected[{before.front(), after.front()}] += scenario.traffic.valueBytes;
            }
        });
        const Run run = simulate(scenario);
        QCOMPARE(run.total().errors(), 0U);
        QVERIFY(copiedBytes(run) == expected);
        QCOMPARE(std::ranges::min(run.copies, {}, &CopyFlow::started).started, 5);
    }

    void aSecondFailureLosesKeysOnlyIfItComesBeforeTheRepair() {
        const auto lostAfter = [](const std::string& time) {
            return simulate(
                       storeWith(R"([{"at": 2, "fail": ["b"]}, {"fail": ["c"], "at": )" + time + "}]", 2))
                .total()[Outcome::Lost];
        };
        QVERIFY(lostAfter("3") > 0);
        QCOMPARE(lostAfter("35"), 0U);
    }

    void randomStoresKeepToTheLimitAndLoseNothingWithoutAFailure() {
        forRandomTraffic(200, [](Scenario& scenario, RandomScenarios&) {
            Traffic& traffic = scenario.traffic;
            traffic.store = traffic.remedies[Remedy::BandwidthLimit] = true;
            traffic.crashAfter = unlimited;
            // Ids that rise while no node is there would be lost.
            traffic.newKeys = 0;
            traffic.workload = traffic.workload == Workload::Rising ? Workload::Uniform : traffic.workload;
            std::ranges::for_each(scenario.steps, [](Step& step) { step.fail.clear(); });
            const Run run = simulate(scenario);
            QVERIFY(obvious::Fleet(scenario).nodes(0).empty() || run.total()[Outcome::Lost] == 0);
            PerNode<double> bytes(scenario.start.idCount());
            PerNode<double> finished(scenario.start.idCount());
            for (const CopyFlow& flow : run.copies) {
                for (const NodeId node : {flow.from, flow.to}) {
                    bytes[node] += flow.bytes;
                    finished[node] = std::max(finished[node], flow.finished);
                }
            }
            for (const NodeId node : nodesEverPresent(scenario)) {
                QVERIFY(bytes[node] <= traffic.copyMbPerSecond * 1e6 * finished[node] + 1);
            }
        });
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
