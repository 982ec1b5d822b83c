#include "core/scenario/schedule.h"
#include "tests/core/fixtures.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

using Times = std::vector<double>;

Scenario timed(const std::string& steps, const std::string& traffic = "") {
    return scenarioWith(R"("nodes": [], "keys": {"count": 250}, "steps": [)" + steps +
                        R"(], "traffic": {"step_every_s": 10)" + traffic + "}");
}

} // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

private slots:
    void stepsComeEvenlyAndTheRunEndsOneIntervalLater() {
        const Schedule schedule(timed("{}, {}, {}"));
        QCOMPARE(schedule.times, (Times{0, 10, 20, 30}));
        QCOMPARE(schedule.end, 40);
        QCOMPARE(Schedule(timed("")).end, 10);
    }

    void laterStepsFollowOneThatHasATime() {
        const Schedule schedule(timed(R"({}, {"at": 45}, {})"));
        QCOMPARE(schedule.times, (Times{0, 10, 45, 55}));
        QCOMPARE(schedule.end, 65);
    }

    void earlierStepsCloseUp() {
        QCOMPARE(Schedule(timed(R"({}, {}, {"at": 6}, {}, {"at": 6})")).times, (Times{0, 2, 4, 6, 6, 6}));
    }

    void theRunsLengthCountsOnlyIfItReachesPastTheLastStep() {
        QCOMPARE(Schedule(timed("{}, {}", R"(, "run_s": 21)")).end, 21);
        QCOMPARE(Schedule(timed("{}, {}", R"(, "run_s": 90)")).end, 90);
        QCOMPARE(Schedule(timed("{}, {}", R"(, "run_s": 20)")).end, 30);
    }

    void aTraceEndsWithItsLastRequest() {
        QCOMPARE(Schedule(timed("{}", R"(, "workload": "trace", "rate": 100, "run_s": 90)")).end, 2.5);
    }

    void aStepHasHappenedAtItsOwnTime() {
        const Schedule schedule(timed(R"({}, {"at": 25}, {"at": 25})"));
        QCOMPARE(schedule.stepAt(-1), 0U);
        QCOMPARE(schedule.stepAt(9.99), 0U);
        QCOMPARE(schedule.stepAt(10), 1U);
        QCOMPARE(schedule.stepAt(25), 3U);
    }

    void fixedTimesSurviveAnInsertion() {
        Scenario scenario = timed("{}, {}");
        fixTimes(scenario);
        scenario.steps.insert(scenario.steps.begin() + 1, Step{});
        QCOMPARE(Schedule(scenario).times, (Times{0, 10, 15, 20}));
    }

    void timesOutOfOrderOrRangeAreRefused() {
        for (const char* steps : {R"({"at": -1})", R"({"at": 5}, {}, {"at": 4})", R"({"at": 1000001})"}) {
            QCOMPARE(faultOf([&] { timed(steps); }), Fault::StepTime);
        }
    }
};

QTEST_GUILESS_MAIN(ScheduleTest)
#include "schedule_test.moc"
