#include "core/base/limits.h"
#include "core/tune/advice.h"
#include "core/tune/costs.h"
#include "tests/core/fixtures.h"

#include <QTest>

#include <set>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

State ringOf(const Cluster& cluster) {
    return stateOf({.start = cluster, .steps = {}, .keys = KeySource::pattern("{}", 0)});
}

Balance rebuilt(const Cluster& cluster, std::size_t vnodes) {
    return balanceOf(ringOf(turnedTo(cluster, vnodes)));
}

Cluster weighted(const std::vector<double>& weights) {
    Cluster cluster = evenScenario(weights.size(), 1, 0).start;
    for (std::size_t node = 0; node < weights.size(); ++node) {
        cluster.nodes[node].weight = weights[node];
    }
    return cluster;
}

void checkBand(const Band& band, const std::vector<Balance>& rings, double Balance::* figure) {
    const auto fractionUpTo = [&](double limit) {
        return static_cast<double>(
                   std::ranges::count_if(rings, [&](const Balance& ring) { return ring.*figure <= limit; })) /
               static_cast<double>(rings.size());
    };
    checkNear(fractionUpTo(band.low), 0.05, 0.025);
    checkNear(fractionUpTo(band.median), 0.5, 0.055);
    checkNear(fractionUpTo(band.high), 0.95, 0.025);
}

void checkWorstFailure(const Cluster& cluster) {
    const State state = ringOf(cluster);
    const std::vector<const Node*> live = liveNodes(cluster);
    const std::optional<Failure> found = worstFailure(state);
    QCOMPARE(found.has_value(), live.size() > 1);
    if (!found) {
        return;
    }
    const auto without = [&](NodeId node) {
        Cluster rest = cluster;
        applyStep({.fail = {node}}, rest);
        return ringOf(rest);
    };
    double worst = 0;
    for (const Node* node : live) {
        worst = std::max(worst, balanceOf(without(node->id)).peak);
    }
    const State after = without(found->failed);
    checkNear(found->peak, worst, 1e-4);
    checkNear(balanceOf(after).peak, worst, 1e-4);
    const auto gain = [&](NodeId node) {
        return node == NodeId::None ? 0 : after.load.nodes[node].share - state.load.nodes[node].share;
    };
    checkNear(found->inherited * state.load.nodes[found->failed].share, gain(found->heir), 1e-6);
    QVERIFY(std::ranges::all_of(
        live, [&](const Node* node) { return gain(node->id) <= gain(found->heir) + 1e-6; }));
}

// Under the toy hash, by trying every pair of nodes on every position.
double pairsThatBreakAQuorum(const Cluster& cluster) {
    const obvious::Ring ring(cluster);
    std::set<std::vector<NodeId>> replicaSets;
    for (const Hash hash : toySpace()) {
        replicaSets.insert(ring.replicas(hash, cluster.placement.replicas));
    }
    const std::vector<NodeId> live = idsOf(liveNodes(cluster));
    double broken = 0;
    for (const NodeId first : live) {
        for (const NodeId second : live) {
            const auto losesMajority = [&](const std::vector<NodeId>& nodes) {
                const auto lost = std::ranges::count(nodes, first) + std::ranges::count(nodes, second);
                return lost > 0 && 2 * lost >= std::ssize(nodes);
            };
            broken += first != second && std::ranges::any_of(replicaSets, losesMajority) ? 1 : 0;
        }
    }
    return broken / static_cast<double>(live.size() * (live.size() - 1));
}

} // namespace

class TuneTest : public QObject {
    Q_OBJECT

private slots:
    void balanceIsPeakAndDeviation() {
        const Balance balance = balanceOf(std::vector{0.5, 1.0, 1.0, 3.5});
        QCOMPARE(balance.peak, 3.5);
        QCOMPARE(balance.spread, std::sqrt(1.375));
    }

    void sweepEqualsRebuilding() {
        forRandomScenarios(defaultScheme(), 4, [](Scenario& scenario, RandomScenarios& random) {
            const Cluster cluster = clusterAt(scenario, random.below(5));
            const std::vector<std::size_t> counts{1, 2, 3 + random.below(5), 8, 9 + random.below(150)};
            const std::vector<Balance> balances = sweep(cluster, counts);
            QCOMPARE(balances.size(), counts.size());
            for (std::size_t index = 0; index < counts.size(); ++index) {
                const Balance expected = rebuilt(cluster, counts[index]);
                checkNear(balances[index].peak, expected.peak, 1e-9);
                checkNear(balances[index].spread, expected.spread, 1e-6);
            }
        });
    }

    void virtualNodesStopAtTheLimitOnPoints() {
        const Cluster cluster = weighted({1, 3});
        QCOMPARE(mostSetting(cluster), limits::points / 4);
        QVERIFY(!faultOf([&] { turnedTo(cluster, limits::points / 4); }));
        QVERIFY(faultOf([&] { sweep(cluster, std::vector{limits::points / 4 + 1}); }) ==
                Fault::TooManyPoints);
    }

    void luckIsThatOfRealRingsWithOtherNames() {
        for (const std::size_t vnodes : {1, 12}) {
            Cluster cluster = weighted({1, 1, 2, 0.5, 0, 3.25, 1});
            cluster.nodes.back().failed = true;
            std::vector<Balance> rings;
            while (rings.size() < 800) {
                cluster.placement.label = std::to_string(rings.size()) + "{name}/{i}";
                rings.push_back(rebuilt(cluster, vnodes));
            }
            const Luck luck = luckAt(cluster, vnodes);
            checkBand(luck.peak, rings, &Balance::peak);
            checkBand(luck.spread, rings, &Balance::spread);
        }
    }

    void luckDoesNotDependOnNodeOrder() {
        QCOMPARE(luckAt(weighted({1, 2, 3}), 5).peak.high, luckAt(weighted({3, 1, 2}), 5).peak.high);
    }

    void usuallyMeetsAgreesWithLuckToTheLastDigit() {
        for (const Cluster& cluster : {weighted({1, 1}), weighted({1, 2, 0.5, 1, 0})}) {
            for (const std::size_t vnodes : {1, 300}) {
                const double high = luckAt(cluster, vnodes).peak.high;
                QVERIFY(usuallyMeets(cluster, vnodes, high));
                QVERIFY(!usuallyMeets(cluster, vnodes, std::nextafter(high, 0.0)));
            }
        }
    }

    void roundCountsHaveTwoSignificantDigits() {
        QCOMPARE(roundCounts(98, 125), (std::vector<std::size_t>{98, 99, 100, 110, 120}));
        QCOMPARE(roundCounts(985, 1'200), (std::vector<std::size_t>{990, 1'000, 1'100, 1'200}));
    }

    void adviceIsTheSmallestRoundCountThatMeetsTheTarget() {
        for (const auto& each : {std::pair(weighted({1, 1, 1, 1}), 1.15),
                                 std::pair(weighted({1, 2, 0.5}), 1.5), std::pair(weighted({1, 1}), 1.04)}) {
            const Cluster& cluster = each.first;
            const double target = each.second;
            const auto meets = [&](std::size_t vnodes) {
                return usuallyMeets(cluster, vnodes, target) && rebuilt(cluster, vnodes).peak <= target;
            };
            const Advice advice = advise(cluster, target);
            QCOMPARE(advice.obstacle, Advice::Obstacle::None);
            const std::vector<std::size_t> counts = roundCounts(1, 5'000);
            const auto first = std::ranges::find_if(counts, meets);
            QVERIFY(first != counts.end());
            QCOMPARE(advice.setting.value_or(0), *first);
        }
        QCOMPARE(advise(weighted({2, 0}), 1).setting.value_or(0), 1U);
    }

    void adviceNamesItsObstacle() {
        using enum Advice::Obstacle;
        const auto obstacle = [](const Cluster& cluster, double target) {
            const Advice advice = advise(cluster, target);
            return advice.setting ? None : advice.obstacle;
        };
        Cluster cluster = weighted({1, 1, 1});
        QCOMPARE(obstacle(weighted({0}), 2), NoLiveNode);
        QCOMPARE(obstacle(cluster, 0.9), BelowFair);
        QCOMPARE(obstacle(cluster, 1), BelowFair);
        QCOMPARE(obstacle(cluster, 1.00001), PointLimit);
        // Without the name in the label, every point is tied, and one node takes them all.
        cluster.placement = {.hash = &hashNamed("toy"), .label = "{i}"};
        QCOMPARE(obstacle(cluster, 1.15), ThisCluster);
        cluster.nodes[0].positions = {{5}};
        QCOMPARE(obstacle(cluster, 1.15), HandPlaced);
    }

    void worstFailureIsThatOfReallyFailingEachNode() {
        forRandomScenarios(defaultScheme(), 4, [](Scenario& scenario, RandomScenarios& random) {
            const Cluster cluster = clusterAt(scenario, random.below(5));
            checkWorstFailure(turnedTo(cluster, cluster.placement.vnodes));
        });
    }

    void quorumBreakingPairsAreThoseThatReallyLoseAMajority() {
        forRandomScenarios(defaultScheme(), 4, [](Scenario& scenario, RandomScenarios& random) {
            Cluster cluster = turnedTo(clusterAt(scenario, random.below(5)), 1 + random.below(3));
            cluster.placement.hash = &hashNamed("toy");
            cluster.placement.replicas = 1 + random.below(5);
            const std::optional<double> found = quorumBreakingPairs(ringOf(cluster));
            QCOMPARE(found.has_value(),
                     obvious::Ring(cluster).replicas(0, cluster.placement.replicas).size() > 1);
            if (found) {
                checkNear(*found, pairsThatBreakAQuorum(cluster), 1e-12);
            }
        });
    }
};

QTEST_APPLESS_MAIN(TuneTest)
#include "tune_test.moc"
