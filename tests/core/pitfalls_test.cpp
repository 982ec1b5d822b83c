#include "core/placement/ring.h"
#include "core/tune/costs.h"
#include "core/tune/hash_quality.h"
#include "core/tune/imbalance.h"
#include "tests/core/fixtures.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

HashQuality qualityOf(const Scenario& scenario) {
    return hashQualityOf(stateOf(scenario), luckAt(scenario.start, scenario.start.placement.vnodes));
}

KeySource listOf(const Texts& keys) {
    return KeySource::list(std::vector<std::string_view>(keys.begin(), keys.end()));
}

double movedFraction(const Scenario& scenario) {
    return static_cast<double>(Evaluator().step(scenario, 1).migration.movedKeys) /
           static_cast<double>(scenario.keys.set->size());
}

// Counting every replica of every range.
double peakWithReplicas(const State& state) {
    const Ring& ring = *state.placement->ring();
    const std::size_t replicas = state.cluster.placement.replicas;
    PerNode<double> shares(state.cluster.idCount());
    std::vector<NodeId> nodes;
    Hash previous = 0;
    for (const Arc& arc : ring.arcs()) {
        state.placement->replicas({.hash = arc.end}, replicas, nodes);
        for (const NodeId node : nodes) {
            shares[node] += ring.space().fraction(arc.end - previous);
        }
        previous = arc.end;
    }
    return std::ranges::max(shares) * static_cast<double>(state.cluster.nodes.size()) /
           static_cast<double>(replicas);
}

} // namespace

// What goes wrong in production, each with the number that it is known by.
class PitfallsTest : public QObject {
    Q_OBJECT

private slots:
    void weakPointHashIsBeyondLuck() {
        Scenario scenario = namedNodes({"10.0.16.69:11211", "10.0.22.188:11211", "10.0.26.214:11211"});
        scenario.start.placement = {.hash = &hashNamed("crc32"), .vnodes = 20, .label = "{i}{name}"};
        const Load load = stateOf(scenario).load;
        checkNear(load.nodes[nodeAt(1)].share, 0.58554, 5e-6);
        checkNear(load.nodes[nodeAt(2)].share, 0.18434, 5e-6);
        checkNear(load.nodes[nodeAt(3)].share, 0.23012, 5e-6);
        QVERIFY(qualityOf(scenario).rangesBeyondLuck);
    }

    void similarKeysClumpUnderAWeakHash() {
        Scenario scenario = evenScenario(10, 160, 1'000);
        scenario.start.placement.hash = &hashNamed("fnv1a");
        const HashQuality quality = qualityOf(scenario);
        QVERIFY(quality.keysBeyondLuck);
        // Of 120 bins, the fullest has 21 keys and four have none.
        QCOMPARE(std::ranges::max(quality.density), 21 * 120 / 1'000.0);
        QCOMPARE(std::ranges::count(quality.density, 0), 4);
        scenario.start.placement.hash = &hashNamed("xxh3");
        QVERIFY(!qualityOf(scenario).keysBeyondLuck);
    }

    void goodHashesAreNotFlagged() {
        for (const std::size_t nodes : {1, 2, 3, 10, 40}) {
            for (const std::size_t vnodes : {1, 20, 160}) {
                Scenario scenario = evenScenario(nodes, vnodes, 20 * vnodes);
                const Luck luck = luckAt(scenario.start, vnodes);
                for (const char* hash : {"xxh3", "xxh64", "murmur3", "md5"}) {
                    scenario.start.placement.hash = &hashNamed(hash);
                    const HashQuality quality = hashQualityOf(stateOf(scenario), luck);
                    QVERIFY2(!quality.rangesBeyondLuck && !quality.keysBeyondLuck,
                             qPrintable(QString("%1, %2 x %3").arg(hash).arg(nodes).arg(vnodes)));
                }
            }
        }
    }

    void hashesAreComparedWhereTheirSpaceHoldsThePoints() {
        Scenario scenario = evenUnder("jump", 3, 1'000);
        const std::vector<HashQuality> all = compareHashes(scenario.start, scenario.keys);
        QVERIFY(
            std::ranges::equal(all, hashFunctions(), [](const HashQuality& row, const HashFunction& hash) {
                return row.hash == &hash && row.points == 480 && row.keys == 1'000;
            }));
        QCOMPARE(all.front().distinctKeyHashes, 1'000U);
        QVERIFY(all.back().distinctKeyHashes <= 600);
        scenario.start.nodes[0].positions = {{600}};
        QCOMPARE(compareHashes(scenario.start, scenario.keys).size(), all.size() - 1);
    }

    void virtualNodesDoNotCureAHotKey() {
        Texts requests = obvious::patternKeys("cold", 500);
        requests.resize(1'000, "hot");
        for (const std::size_t vnodes : {1, 160, 5'000}) {
            Scenario scenario = evenScenario(4, vnodes, 0);
            scenario.keys = listOf(requests);
            const State state = stateOf(scenario);
            QVERIFY(state.load.nodes[state.ownerOf("hot")].requests >= 500);
            const Imbalance imbalance = imbalanceOf(state);
            QCOMPARE(imbalance.hottestKey, "hot");
            QCOMPARE(imbalance.hottestShare, 0.5);
            QCOMPARE(imbalance.hotKey, 2.0);
        }
    }

    void oneDistinctKeyLoadsOneNode() {
        Scenario scenario = evenScenario(4, 160, 0);
        scenario.keys = listOf(Texts(1'000, "only"));
        const State state = stateOf(scenario);
        QCOMPARE(state.load.keys, 1U);
        QCOMPARE(state.load.nodes[state.ownerOf("only")].requests, 1'000U);
        QCOMPARE(imbalanceOf(state).fewKeys, 4.0);
    }

    // Jump's ranges are perfectly even, so all its imbalance is chance.
    void fewKeysIsWhatChanceGivesOnEvenRanges() {
        Scenario scenario = evenUnder("jump", 20, 0);
        double mean = 0;
        for (int trial = 0; trial < 50; ++trial) {
            scenario.keys = KeySource::pattern(std::to_string(trial) + ":{}", 2'000);
            mean += stateOf(scenario).load.peak(Measure::Keys).ratio / 50;
        }
        const Imbalance imbalance = imbalanceOf(stateOf(evenScenario(20, 160, 2'000)));
        checkNear(imbalance.fewKeys, mean, 0.03);
        QCOMPARE(imbalance.hotKey, 0);
    }

    void labelsCollide() {
        Texts hosts = obvious::patternKeys("host", 23);
        hosts.erase(hosts.begin());
        Scenario scenario = namedNodes(hosts);
        scenario.start.placement.label = "{name}{i}";
        const HashQuality quality = qualityOf(scenario);
        QCOMPARE(quality.points, 3'520U);
        QCOMPARE(quality.distinctPoints, 3'310U);
    }

    void removingEitherOfTwoEqualPointsLeavesTheOtherWhole() {
        Scenario scenario = scenarioWith(R"("placement": {"hash": "toy"}, "nodes": [
            {"name": "b", "positions": [100]}, {"name": "a", "positions": [100]}, {"name": "c", "positions": [400]}])");
        const NodeId a = idOf(scenario, "a");
        const NodeId b = idOf(scenario, "b");
        QCOMPARE(qualityOf(scenario).distinctPoints, 2U);
        QCOMPARE(stateOf(scenario).load.nodes[b].share, 0);
        for (const auto& [gone, left] : {std::pair(a, b), std::pair(b, a)}) {
            scenario.steps = {{.remove = {gone}}};
            QCOMPARE(Evaluator().step(scenario, 1).after.load.nodes[left].share, 0.5);
        }
    }

    void jumpRemovesOnlyItsLastNodeCheaply() {
        Scenario scenario = evenUnder("jump", 10, 20'000);
        scenario.steps = {{.remove = {idOf(scenario, "cache-3")}}};
        checkNear(movedFraction(scenario), 0.69, 0.01);
        scenario.steps = {{.remove = {idOf(scenario, "cache-9")}}};
        checkNear(movedFraction(scenario), 0.1, 0.01);
    }

    void clientsThatLabelDifferentlyDisagree() {
        Scenario scenario = evenScenario(10, 160, 10'000);
        scenario.steps = {{.placement = {.label = "{name}:11211#{i}"}}};
        checkNear(movedFraction(scenario), 0.9, 0.03);
    }

    void doublingVirtualNodesIsNotFree() {
        Scenario scenario = evenScenario(10, 160, 10'000);
        scenario.steps = {{.placement = {.vnodes = 320}}};
        checkNear(movedFraction(scenario), 0.45, 0.04);
    }

    void replicasShareAMachineUnlessItIsTheZone() {
        Scenario scenario = evenScenario(9, 160, 0);
        const auto hostOf = [](NodeId node) { return indexOf(node) % 3; };
        const auto onOneHost = [&] {
            const State state = stateOf(scenario);
            return static_cast<double>(std::ranges::count_if(
                       obvious::patternKeys("k", 5'000),
                       [&](const std::string& key) {
                           const std::vector<NodeId> nodes = state.placement->lookUp(state.key(key), 2).nodes;
                           return hostOf(nodes.at(0)) == hostOf(nodes.at(1));
                       })) /
                   5'000;
        };
        checkNear(onOneHost(), 0.25, 0.04);
        for (Node& node : scenario.start.nodes) {
            node.zone = std::to_string(hostOf(node.id));
        }
        QCOMPARE(onOneHost(), 0);
    }

    void moreTokensTradeAvailabilityForBalance() {
        struct Row {
            std::size_t tokens;
            int rings;
            double peak;
            double pairs;
        };
        for (const Row& row : {Row{1, 300, 1.82, 0.36}, Row{4, 200, 1.49, 0.79}, Row{16, 100, 1.25, 0.998},
                               Row{256, 20, 1.06, 1}}) {
            Scenario scenario = evenScenario(12, row.tokens, 0);
            scenario.start.placement.replicas = 3;
            double peak = 0;
            double pairs = 0;
            for (int ring = 0; ring < row.rings; ++ring) {
                scenario.start.placement.label = std::to_string(ring) + "/{name}/{i}";
                const State state = stateOf(scenario);
                peak += peakWithReplicas(state) / row.rings;
                pairs += quorumBreakingPairs(state).value_or(-1) / row.rings;
            }
            checkNear(peak, row.peak, 0.01 + 0.08 * (row.peak - 1));
            checkNear(pairs, row.pairs, 0.01);
        }
    }

    void theHeirTakesItAll() {
        const Scenario scenario = scenarioWith(R"("placement": {"hash": "toy"}, "nodes": [
            {"name": "a", "positions": [0]}, {"name": "b", "positions": [150]}, {"name": "c", "positions": [300]},
            {"name": "d", "positions": [450]}], "steps": [{"fail": ["a"]}])");
        QVERIFY(std::ranges::equal(stateOf(scenario, 1).load.nodes, std::vector{0.0, 0.0, 0.5, 0.25, 0.25},
                                   {}, &NodeLoad::share));
        const Failure failure = worstFailure(stateOf(scenario)).value_or(Failure{});
        checkNear(failure.inherited, 1, 1e-6);
        checkNear(failure.peak, 1.5, 1e-6);
    }

    void risingKeysAllLandInTheLastRange() {
        const State state = stateOf(evenUnder("range", 4, 1'000));
        QCOMPARE(state.load.peak(Measure::Keys).ratio, 1.0);
        for (const std::string& key : obvious::patternKeys("user:999", 100)) {
            QCOMPARE(state.cluster.name(state.ownerOf(key)), "cache-3");
        }
    }
};

QTEST_APPLESS_MAIN(PitfallsTest)
#include "pitfalls_test.moc"
