#include "core/analysis/comparison.h"
#include "tests/core/fixtures.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

Q_DECLARE_METATYPE(const Scheme*)

namespace {

Migration migrationOf(Scenario scenario, const Step& step) {
    scenario.steps = {step};
    return Evaluator().step(scenario, 1).migration;
}

// Small enough to fill quickly, and large enough for an even split.
Scenario smallTables(const Scheme& scheme, std::size_t nodes, std::size_t keys) {
    Scenario scenario = evenUnder(scheme.name, nodes, keys);
    scenario.start.placement.tableSize = 4'099;
    return scenario;
}

void checkMinimal(Scenario& scenario, RandomScenarios& random) {
    const Scheme& scheme = *scenario.start.placement.scheme;
    scenario.start.placement.slotCount = 2'048;
    std::vector<Step> steps{{.add = {random.node(scenario, scenario.start)}}};
    if (!scenario.start.nodes.empty()) {
        const std::size_t count = scenario.start.nodes.size();
        const NodeId node =
            scenario.start.nodes[scheme.minimal == Scheme::Minimal::Always ? random.below(count) : count - 1]
                .id;
        steps.insert(steps.end(), {{.remove = {node}}, {.fail = {node}}, {.weight = {{node, 4}}}});
    }
    for (const Step& step : steps) {
        QCOMPARE(migrationOf(scenario, step).needlessKeys, 0U);
    }
}

} // namespace

// Each scheme does what its row of the table says, and no more.
class SchemeTraitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<const Scheme*>("scheme");
        for (const Scheme& scheme : schemes()) {
            QTest::newRow(std::string(scheme.name).c_str()) << &scheme;
        }
    }

    void movesAsLittleAsItClaims() {
        QFETCH_GLOBAL(const Scheme*, scheme);
        using enum Scheme::Minimal;
        const Scenario scenario = smallTables(*scheme, 10, 5'000);
        Scenario tight = scenario;
        tight.start.placement.bound = 1.05;
        const std::size_t last = migrationOf(tight, {.remove = {idOf(scenario, "cache-9")}}).needlessKeys;
        const std::size_t middle = migrationOf(tight, {.remove = {idOf(scenario, "cache-3")}}).needlessKeys;
        QCOMPARE(middle == 0, scheme->minimal == Always);
        QCOMPARE(middle > 500, scheme->minimal == Never || scheme->minimal == LastNodeOnly);
        QCOMPARE(last > 500, scheme->minimal == Never);
        if (scheme->minimal == Always || scheme->minimal == LastNodeOnly) {
            forRandomScenarios(*scheme, 0, checkMinimal);
        }
    }

    void followsWeightsWhenItClaimsTo() {
        QFETCH_GLOBAL(const Scheme*, scheme);
        Scenario scenario = smallTables(*scheme, 4, 10'000);
        scenario.start.placement.vnodes = 1'000;
        const NodeId heavy = scenario.start.nodes[1].id;
        const Step reweight{.weight = {{heavy, 3}}};
        QCOMPARE(migrationOf(scenario, reweight).movedKeys > 0, scheme->weights == Scheme::Weights::Followed);

        const double unweighted = stateOf(scenario).load.nodes[heavy].keys;
        applyStep(reweight, scenario.start);
        const bool ignored = scheme->weights == Scheme::Weights::Ignored;
        checkNear(stateOf(scenario).load.nodes[heavy].keys, ignored ? unweighted : 5'000, ignored ? 0 : 300);
    }

    void hasReplicasWhenItClaimsTo() {
        QFETCH_GLOBAL(const Scheme*, scheme);
        const State state = stateOf(smallTables(*scheme, 5, 100));
        QCOMPARE(state.placement->lookUp(state.key("user:7"), 3).nodes.size(), scheme->hasReplicas ? 3U : 1U);
    }

    void heedsOnlyTheSettingsThatItClaimsTo() {
        QFETCH_GLOBAL(const Scheme*, scheme);
        Scenario scenario = smallTables(*scheme, 8, 1'000);
        scenario.start.placement.vnodes = 2;
        const auto moves = [&](const PlacementChange& change) {
            return migrationOf(scenario, {.placement = change}).movedKeys > 0;
        };
        QCOMPARE(moves({.hash = &hashNamed("md5")}), scheme->usesHash);
        QCOMPARE(moves({.vnodes = 9}), scheme->hasPoints);
        QCOMPARE(moves({.tableSize = 101}), scheme->parameter == "table_size");
        QCOMPARE(moves({.probes = 2}), scheme->parameter == "probes");
        QCOMPARE(moves({.bound = 1.01}), scheme->parameter == "bound");
        QCOMPARE(moves({.slotCount = 100}), scheme->parameter == "slots");
    }

    void dependsOnHistoryOnlyWhenItClaimsTo() {
        QFETCH_GLOBAL(const Scheme*, scheme);
        const Scenario direct = smallTables(*scheme, 5, 1'000);
        Scenario grown = direct;
        grown.steps = {{.add = {grown.start.nodes.back()}}};
        grown.start.nodes.pop_back();
        QCOMPARE(measureMigration(stateOf(direct), stateOf(grown, 1)).movedKeys > 0, scheme->remembers);
    }

    void growthIsNearItsTheory() {
        QFETCH_GLOBAL(const Scheme*, scheme);
        PlacementSettings placement = smallTables(*scheme, 0, 0).start.placement;
        // One point each leaves a few nodes' shares to luck, which many probes even out.
        placement.probes = 60;
        const std::vector<double> curve = growthCurve(placement, KeySource::pattern("user:{}", 3'000), 10);
        QCOMPARE(curve.size(), 9U);
        for (std::size_t nodes = 1; nodes <= curve.size(); ++nodes) {
            checkNear(curve[nodes - 1], scheme->growthMoves(nodes), 0.06);
        }
    }

    void underSchemeHoldsThroughEveryStep() {
        QFETCH_GLOBAL(const Scheme*, scheme);
        const Scenario scenario = underScheme(
            scenarioWith(
                R"("nodes": [{"name": "a"}], "steps": [{"placement": {"scheme": "jump", "vnodes": 7}}])"),
            *scheme);
        QVERIFY(scenario.start.placement.scheme == scheme);
        QVERIFY(clusterAt(scenario, 1).placement.scheme == scheme);
        QCOMPARE(clusterAt(scenario, 1).placement.vnodes, 7U);
    }
};

QTEST_APPLESS_MAIN(SchemeTraitsTest)
#include "scheme_traits_test.moc"
