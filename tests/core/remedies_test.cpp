#include "core/traffic/remedies.h"
#include "core/traffic/simulate.h"
#include "tests/core/random_traffic.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

bool playAlike(const Run& first, const Run& second) {
    return first.seconds == second.seconds && first.frames == second.frames && first.copies == second.copies;
}

} // namespace

class RemediesTest : public QObject {
    Q_OBJECT

private slots:
    void aRemedyThatDoesNotApplyChangesNothing() {
        forRandomTraffic(150, [](Scenario& scenario, RandomScenarios& random) {
            scenario.traffic.store = random.below(4) == 0;
            const Run run = simulate(scenario);
            for (const auto& [name, remedy] : remedies()) {
                Scenario switched = scenario;
                switched.traffic.remedies[remedy] = !scenario.traffic.uses(remedy);
                QVERIFY2(applies(remedy, scenario) || playAlike(simulate(switched), run),
                         std::string(name).c_str());
            }
        });
    }

    void numbersThatDoNotMatterChangeNothing() {
        forRandomTraffic(150, [](Scenario& scenario, RandomScenarios& random) {
            scenario.traffic.store = random.below(4) == 0;
            Scenario changed = scenario;
            for (const TrafficNumber& number : trafficNumbers()) {
                if (double& value = changed.traffic.*number.member; !matters(number, scenario)) {
                    value = value == number.least ? number.most : number.least;
                }
            }
            QVERIFY(playAlike(simulate(changed), simulate(scenario)));
        });
    }

    void aRemedyMayApplyOnlyAfterAStep() {
        Scenario scenario = evenUnder("modulo", 3, 100);
        QVERIFY(!applies(Remedy::VirtualNodes, scenario));
        scenario.steps = {{.placement = {.scheme = &schemeNamed("ring")}}};
        QVERIFY(applies(Remedy::VirtualNodes, scenario));
    }

    // A range is split once, by the weight that its node joins with.
    void rolloutDoesNotStuntANewRange() {
        const Scenario scenario = scenarioWith(R"(
            "nodes": [{"name": "a"}], "placement": {"scheme": "range"}, "steps": [{"add": [{"name": "b"}]}],
            "traffic": {"rate": 1000, "step_every_s": 1, "run_s": 8, "remedies": {"rollout": {"seconds": 5}}})");
        checkNear(simulate(scenario).frames.back().nodes[idOf(scenario, "b")].requests, 500, 70);
    }

    void healthChecksNoticeAtTheLastOfTheirThreshold() {
        const Run run = simulate(scenarioWith(R"(
            "nodes": [{"name": "a"}, {"name": "b"}], "steps": [{"at": 1.2, "fail": ["a"]}],
            "traffic": {"rate": 200, "run_s": 5, "notice_after_s": 60,
                        "remedies": {"health_checks": {"every_s": 0.5, "threshold": 4}}})"));
        const std::vector<Mark> marks{
            {.time = 1.2, .kind = Mark::Kind::Step, .step = 1},
            {.time = 3, .kind = Mark::Kind::Noticed, .node = idOf(run.scenario, "a")}};
        QVERIFY(run.marks == marks);
        for (std::size_t second = 0; second < run.seconds.size(); ++second) {
            QCOMPARE(run.seconds[second][Outcome::Lost] > 0, second == 1 || second == 2);
        }
    }

    void aNodeBroughtBackAsItCrashesStartsAfresh() {
        const Run run = simulate(scenarioWith(R"(
            "nodes": [{"name": "a"}], "steps": [{"at": 3, "recover": ["a"]}],
            "traffic": {"rate": 100, "run_s": 8, "node_capacity": 50, "crash_after_s": 3})"));
        QCOMPARE(run.marks.back().kind, Mark::Kind::Crash);
        QCOMPARE(run.marks.back().time, 6);
    }
};

QTEST_GUILESS_MAIN(RemediesTest)
#include "remedies_test.moc"
