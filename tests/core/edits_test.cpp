#include "core/base/limits.h"
#include "core/scenario/edits.h"
#include "core/scenario/hand_placed.h"
#include "tests/core/fixtures.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

Scenario story() {
    return scenarioWith(R"("nodes": [{"name": "a"}, {"name": "b"}], "steps": [
        {"title": "add c", "add": [{"name": "c"}]}, {"title": "fail a", "fail": ["a"]},
        {"title": "grow b and c", "weight": {"b": 2, "c": 2}}, {"title": "recover a", "recover": ["a"]},
        {"title": "remove b", "remove": ["b"]}])");
}

Texts titles(const std::vector<Step>& steps) {
    Texts result(steps.size());
    std::ranges::transform(steps, result.begin(), &Step::title);
    return result;
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void stepIsInsertedAfterTheGivenOne() {
        Scenario scenario = story();
        const Step step{.weight = {{idOf(scenario, "c"), 5}}};
        QVERIFY(insertStep(scenario, 1, step));
        QCOMPARE(scenario.steps.size(), 6U);
        QVERIFY(scenario.steps[1] == step);
    }

    void idleOrInvalidStepLeavesTheScenarioAlone() {
        Scenario scenario = story();
        QVERIFY(!insertStep(scenario, 2, {.fail = {idOf(scenario, "a")}}));
        QCOMPARE(faultOf([&] { insertStep(scenario, 0, {.remove = {idOf(scenario, "c")}}); }),
                 Fault::UnknownNode);
        QVERIFY(scenario == story());
    }

    void insertingStopsAtTheLimit() {
        Scenario scenario = story();
        scenario.steps.resize(limits::steps - 1);
        const Step step{.placement = {.vnodes = 3}};
        QVERIFY(insertStep(scenario, 0, step));
        QCOMPARE(faultOf([&] { insertStep(scenario, 0, step); }), Fault::TooManySteps);
    }

    void erasingAnAdditionDropsTheStepsThatNeedTheNode() {
        Scenario scenario = story();
        eraseStep(scenario, 1);
        QCOMPARE(titles(dropDependentSteps(scenario, 1)), Texts{"grow b and c"});
        QCOMPARE(titles(scenario.steps), (Texts{"fail a", "recover a", "remove b"}));
    }

    void erasingAFailureDropsItsRecovery() {
        Scenario scenario = story();
        eraseStep(scenario, 2);
        QCOMPARE(titles(dropDependentSteps(scenario, 2)), Texts{"recover a"});
    }

    void changingTheStartAddsNoStep() {
        Scenario scenario = story();
        changeStart(scenario, {.remove = {idOf(scenario, "a")}});
        QCOMPARE(namesOf(scenario.start, nodesEverPresent(scenario)), "b c");
        QCOMPARE(titles(dropDependentSteps(scenario, 1)), (Texts{"fail a", "recover a"}));
    }

    void erasingAnyStepLeavesAValidScenario() {
        forRandomScenariosOfEveryScheme(10, [](Scenario& scenario, RandomScenarios& random) {
            const std::size_t step = 1 + random.below(10);
            eraseStep(scenario, step);
            const std::size_t dropped = dropDependentSteps(scenario, step).size();
            QCOMPARE(scenario.steps.size() + dropped, 9U);
            QCOMPARE(faultOf([&] { validate(scenario); }), std::nullopt);
        });
    }

    void differenceLeadsFromOneClusterToTheOther() {
        forRandomScenariosOfEveryScheme(6, [](Scenario& scenario, RandomScenarios& /*random*/) {
            Cluster cluster = scenario.start;
            for (std::size_t step = 1; step <= scenario.steps.size(); ++step) {
                const Cluster next = clusterAt(scenario, step);
                applyStep(difference(cluster, next), cluster);
                QVERIFY(cluster == next);
            }
        });
    }

    void stepsKnowTheirKind() {
        using enum StepKind;
        const Scenario scenario = story();
        QVERIFY(std::ranges::equal(scenario.steps, std::vector{Add, Fail, Reweight, Recover, Remove}, {},
                                   kindOf));
        const NodeId a = idOf(scenario, "a");
        QCOMPARE(kindOf({.title = "only a title"}), Nothing);
        QCOMPARE(kindOf({.positions = {{a, std::vector<Hash>{1}}}}), Move);
        QCOMPARE(kindOf({.fail = {a}, .placement = {.vnodes = 1}}), Several);
    }

    void renamingHoldsThroughEveryStepButNotInOlderCopies() {
        Scenario scenario = story();
        const Scenario older = scenario;
        renameNode(scenario, idOf(scenario, "c"), "z");
        QCOMPARE(namesOf(scenario.start, nodesEverPresent(scenario)), "a b z");
        QCOMPARE(idOf(scenario, "c"), NodeId::None);
        QVERIFY(scenario.steps == older.steps);
        QVERIFY(older == story());
    }

    void renamingRefusesATakenOrEmptyName() {
        Scenario scenario = story();
        const NodeId a = idOf(scenario, "a");
        QCOMPARE(faultOf([&] { renameNode(scenario, a, "c"); }), Fault::RepeatedName);
        QCOMPARE(faultOf([&] { renameNode(scenario, a, ""); }), Fault::EmptyName);
        QCOMPARE(faultOf([&] { renameNode(scenario, a, "a"); }), std::nullopt);
        QVERIFY(scenario == story());
    }

    void nameOfANodeThatNoStepAddsIsFree() {
        Scenario scenario = story();
        scenario.steps.clear();
        const NodeId a = idOf(scenario, "a");
        renameNode(scenario, a, "c");
        QCOMPARE(idOf(scenario, "c"), a);
        QVERIFY(enrolled(scenario, "a").id != a);
    }

    void zoneHoldsThroughEveryJoining() {
        Scenario scenario = story();
        const NodeId b = idOf(scenario, "b");
        scenario.steps.push_back({.add = {{.id = b}}});
        setZone(scenario, b, "west");
        QCOMPARE(scenario.start.find(b)->zone, "west");
        QCOMPARE(clusterAt(scenario, 6).find(b)->zone, "west");
        QCOMPARE(scenario.start.nodes.front().zone, "");
    }

    void newNodesGetTheLeastUsedColors() {
        Scenario scenario = story();
        setColor(scenario, idOf(scenario, "a"), palette[3]);
        const std::vector<Node> nodes{enrolled(scenario, "d"), enrolled(scenario, "b"),
                                      enrolled(scenario, "e")};
        colorNewNodes(scenario, nodes);
        QVERIFY(std::ranges::equal(nodes, std::vector{palette[0], palette[1], palette[4]}, {},
                                   [&](const Node& node) { return scenario.start.roster->color(node.id); }));
    }

    void nextNameContinuesTheSeries() {
        for (const auto& [last, next] :
             std::map<std::string, std::string>{{"C", "D"},
                                                {"Z", "Z-2"},
                                                {"cache-b", "cache-c"},
                                                {"cache-09", "cache-10"},
                                                {"n99", "n100"},
                                                {"redis", "redis-2"},
                                                {"10.0.0.9:6379", "10.0.0.10:6379"}}) {
            Scenario scenario;
            const Node node = enrolled(scenario, last);
            scenario.start.nodes = {node};
            QCOMPARE(nextNodeName(scenario, scenario.start), next);
        }
        QCOMPARE(nextNodeName({}, {}), "cache-a");
        const Scenario addsCLater = story();
        QCOMPARE(nextNodeName(addsCLater, addsCLater.start), "d");
    }

    void handPlacedMeansNoHashedPoint() {
        Cluster cluster = example("first-ring.json").start;
        QVERIFY(isHandPlaced(cluster));
        cluster.nodes.back().positions.reset();
        QVERIFY(!isHandPlaced(cluster));
        QVERIFY(!isHandPlaced({}));
    }

    void joiningNodesHalveTheWidestGaps() {
        Cluster cluster = example("first-ring.json").start;
        cluster.nodes.back().positions = std::vector<Hash>{380};
        std::vector<Node> joining{{}, {.positions = std::vector<Hash>{7}}, {}, {}};
        placeInGaps(cluster, joining);
        const std::vector<Hash> expected{540, 7, 200, 20};
        for (std::size_t index = 0; index < joining.size(); ++index) {
            QVERIFY(joining[index].positions == std::vector{expected[index]});
        }
    }

    void firstExampleMovesOnToVirtualNodes() {
        Scenario scenario = example("first-ring.json");
        scenario.steps.push_back({.positions = {{idOf(scenario, "A"), std::vector<Hash>{50}}}});
        const Step step = moveOnToVirtualNodes(scenario, 0);
        QCOMPARE(kindOf(step), StepKind::UseVirtualNodes);
        QVERIFY(insertStep(scenario, 0, step));
        QVERIFY(isHandPlaced(scenario.start));
        // The step that only moved a point has gone.
        QCOMPARE(scenario.steps.size(), 2U);
        const Cluster last = clusterAt(scenario, 2);
        QCOMPARE(last.nodes.size(), 4U);
        QVERIFY(
            std::ranges::none_of(last.nodes, [](const Node& node) { return node.positions.has_value(); }));
        QCOMPARE(last.placement.hash, &hashNamed("xxh3"));
        QCOMPARE(scenario.keys.set->size(), 600U);
    }

    void movingOnKeepsAGoodSupplyOfKeys() {
        Scenario scenario = example("first-ring.json");
        scenario.keys = KeySource::pattern("mine:{}", 100);
        moveOnToVirtualNodes(scenario, 1);
        QVERIFY(scenario.keys == KeySource::pattern("mine:{}", 100));
    }
};

QTEST_APPLESS_MAIN(EditsTest)
#include "edits_test.moc"
