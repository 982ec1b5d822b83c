#include "core/base/limits.h"
#include "core/placement/jump_scheme.h"
#include "core/placement/maglev_scheme.h"
#include "core/tune/sweep.h"
#include "tests/core/fixtures.h"

#include <QTest>

#include <fstream>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

// The bucket of each key, for each number of buckets.
using JumpVectors = std::map<std::size_t, std::map<Hash, std::size_t>>;

void checkJumpRouting(std::size_t buckets, const std::map<Hash, std::size_t>& expected) {
    const Cluster cluster = evenUnder("jump", buckets, 0).start;
    std::vector<Hash> keys;
    std::vector<NodeId> nodes;
    for (const auto& [key, bucket] : expected) {
        keys.push_back(key);
        nodes.push_back(cluster.nodes[bucket].id);
    }
    QVERIFY(keys.size() <= batchSize);
    std::vector<NodeId> owners(keys.size());
    buildPlacement({.cluster = cluster})->route({.hashes = keys}, owners.data());
    QVERIFY(owners == nodes);
}

// Each node's share over its fair share, in ascending order, over clusters that differ in their labels.
std::vector<double> pooledRatios(Scenario scenario, std::size_t clusters) {
    std::vector<double> ratios;
    for (std::size_t number = 0; number < clusters; ++number) {
        scenario.start.placement.label = std::to_string(number) + "/{name}#{i}";
        const State state = stateOf(scenario);
        for (const Node& node : state.cluster.nodes) {
            ratios.push_back(state.load.ratio(node.id, Measure::HashSpace));
        }
    }
    std::ranges::sort(ratios);
    return ratios;
}

void checkCapacities(const State& state, const State& plain) {
    const PerNode<std::size_t> caps = obvious::caps(state.cluster, state.load.keys);
    const auto& entries = *std::get<Capacities>(state.placement->mechanism()).nodes;
    PerNode<std::uint32_t> spilled(caps.size());
    for (const std::string& key : distinctKeys(state.keys->keys())) {
        spilled[plain.ownerOf(key)] += static_cast<std::uint32_t>(plain.ownerOf(key) != state.ownerOf(key));
        const Working working = state.placement->explain(state.key(key), 1);
        for (const Visit& visit : std::get<RingWalk>(working).visits) {
            QVERIFY(visit.verdict != Visit::Verdict::Full ||
                    state.load.nodes[visit.node].keys == caps[visit.node]);
        }
    }
    for (const Node& node : state.cluster.nodes) {
        QVERIFY(state.load.nodes[node.id].keys <= caps[node.id]);
        QVERIFY(state.load.keys == 0 || entries[node.id].cap == std::min(caps[node.id], state.load.keys));
        QCOMPARE(entries[node.id].wanted, plain.load.nodes[node.id].keys);
        QCOMPARE(entries[node.id].spilled, spilled[node.id]);
    }
}

} // namespace

class PublishedFiguresTest : public QObject {
    Q_OBJECT

private slots:
    // Figure 2 of Lamping and Veach: the deviation, and the 0.5% and 99.5% quantiles.
    void ringSpreadIsThatOfTheJumpPaper() {
        struct Row {
            std::size_t vnodes;
            std::size_t rings;
            double spread;
            double low;
            double high;
        };
        for (const Row& row : {Row{1, 30, 0.9979060, 0.005, 5.25}, Row{10, 10, 0.3151810, 0.37, 1.98},
                               Row{100, 5, 0.0996996, 0.76, 1.28}, Row{1'000, 1, 0.0315723, 0.92, 1.09}}) {
            const std::vector<double> ratios = pooledRatios(evenScenario(1'000, row.vnodes, 0), row.rings);
            const std::size_t tail = ratios.size() / 200;
            checkNear(balanceOf(ratios).spread, row.spread, 0.05 * row.spread);
            checkNear(ratios[tail], row.low, 0.1 * std::min(row.low * 3, 1 - row.low) + 0.005);
            checkNear(ratios[ratios.size() - 1 - tail], row.high, 0.1 * (row.high - 1) + 0.005);
        }
    }

    void jumpGivesEveryVector() {
        std::ifstream file(RINGSCOPE_SOURCE_DIR "/tests/data/jump-vectors.tsv");
        JumpVectors vectors;
        int rows = 0;
        Hash key = 0;
        for (std::size_t buckets = 0, bucket = 0; file >> key >> buckets >> bucket; ++rows) {
            QCOMPARE(jumpsOf(key, buckets).buckets.back(), bucket);
            vectors[buckets][key] = bucket;
        }
        QCOMPARE(rows, 2'000);
        // No cluster has more nodes.
        vectors.erase(vectors.upper_bound(limits::nodes), vectors.end());
        QVERIFY(vectors.size() > 10);
        for (const auto& [buckets, expected] : vectors) {
            checkJumpRouting(buckets, expected);
        }
    }

    void maglevFillsThePapersTable() {
        const Cluster cluster = namedNodes({"0", "1", "2"}).start;
        std::vector<MaglevNode> nodes{{.id = cluster.nodes[0].id, .offset = 3, .skip = 4},
                                      {.id = cluster.nodes[1].id, .offset = 0, .skip = 2},
                                      {.id = cluster.nodes[2].id, .offset = 3, .skip = 1}};
        QCOMPARE(namesOf(cluster, fillMaglevTable(7, nodes)), "1 0 1 0 2 2 0");
        nodes.erase(nodes.begin() + 1);
        QCOMPARE(namesOf(cluster, fillMaglevTable(7, nodes)), "0 0 0 0 2 2 2");
    }

    void tablesAreEvenToOneSlot() {
        for (const char* scheme : {"maglev", "slots"}) {
            const State state = stateOf(evenUnder(scheme, 100, 0));
            const auto table = std::get<SlotTable>(state.placement->mechanism()).owners;
            for (const Node& node : state.cluster.nodes) {
                checkNear(state.load.nodes[node.id].share * static_cast<double>(table.size()),
                          static_cast<double>(table.size()) / 100, 0.999);
            }
        }
    }

    void maglevMovesALittleBetweenSurvivors() {
        Scenario scenario = evenUnder("maglev", 100, 0);
        scenario.steps = {{.remove = {idOf(scenario, "cache-42")}}};
        checkNear(Evaluator().step(scenario, 1).migration.movedShare.value_or(-1), 0.016, 0.002);
    }

    void multiProbePeaksAtKOverKMinusOne() {
        Scenario scenario = evenUnder("multi-probe", 10'000, 0);
        checkNear(balanceOf(stateOf(scenario)).peak, 1.05, 0.005);
        scenario.start.placement.probes = 2;
        checkNear(balanceOf(stateOf(scenario)).peak, 2, 0.06);
    }

    void multiProbeSharesMatchCountedKeys() {
        constexpr double keys = 50'000;
        for (const std::size_t probes : {1, 2, 21}) {
            Scenario scenario = evenUnder("multi-probe", 10, static_cast<std::size_t>(keys));
            scenario.start.placement.probes = probes;
            for (const NodeLoad& node : stateOf(scenario).load.nodes) {
                checkNear(node.keys, node.share * keys, 4 * std::sqrt(node.share * keys));
            }
        }
    }

    void boundedLoadKeepsItsCapAndPassesOnlyFullNodes() {
        forRandomScenarios(schemeNamed("bounded-load"), 0,
                           [](Scenario& scenario, RandomScenarios& /*random*/) {
                               const State bounded = stateOf(scenario);
                               scenario.start.placement.scheme = &schemeNamed("ring");
                               checkCapacities(bounded, stateOf(scenario));
                           });
    }

    // In doubles, 1.1 x 100 is just above 110.
    void boundedLoadCapIsExact() {
        Scenario scenario = evenUnder("bounded-load", 100, 10'000);
        scenario.start.placement.vnodes = 1;
        for (const auto& [bound, cap] :
             std::map<double, std::uint32_t>{{1.05, 105}, {1.1, 110}, {1.25, 125}, {2, 200}}) {
            scenario.start.placement.bound = bound;
            QCOMPARE(std::ranges::max(stateOf(scenario).load.nodes, {}, &NodeLoad::keys).keys, cap);
        }
    }

    void hugeBoundGivesThePlainRing() {
        Scenario scenario = evenScenario(20, 1, 2'000);
        scenario.steps = {{.placement = {.scheme = &schemeNamed("bounded-load"), .bound = 1e300}}};
        QCOMPARE(Evaluator().step(scenario, 1).migration.movedKeys, 0U);
    }
};

QTEST_APPLESS_MAIN(PublishedFiguresTest)
#include "published_figures_test.moc"
