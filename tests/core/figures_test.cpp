#include "core/traffic/figures.h"
#include "core/traffic/simulate.h"
#include "tests/support/scenarios.h"

#include <QTest>

using namespace ringscope;

namespace {

// Four nodes, of which the fourth joins at 10 s.
Scenario growing() {
    Scenario scenario = testing::evenScenario(4, 100, 2'000);
    scenario.steps.push_back({.add = {scenario.start.nodes.back()}, .at = 10});
    scenario.start.nodes.pop_back();
    scenario.traffic = {.warm = true, .rate = 1'500, .seconds = 40};
    return scenario;
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void aRolloutThatOutlastsTheRunHasNotRecovered() {
        Scenario scenario = growing();
        QVERIFY(Figures(simulate(scenario))[Figure::Recovery] < 10);
        scenario.traffic.remedies[Remedy::Rollout] = true;
        scenario.traffic.rolloutSeconds = 10'000;
        const Figures figures(simulate(scenario));
        QVERIFY(figures.rollingOut && figures[Figure::Recovery] == unlimited);
    }

    void aLoadThatOnlyFallsMoreSlowlyHasNotRisen() {
        Scenario scenario = growing();
        scenario.traffic.rate = 6'000;
        const Figures sudden(simulate(scenario));
        scenario.traffic.remedies[Remedy::Rollout] = true;
        const Figures gradual(simulate(scenario));
        QVERIFY(gradual[Figure::BusiestNode] > 1.1 * sudden[Figure::BusiestNode]);
        QCOMPARE(std::ranges::count(differences(sudden, gradual), Figure::BusiestNode), 0);
    }

    void aBackendThatWasOverloadedAlreadyIsToldApart() {
        Scenario scenario = growing();
        QCOMPARE(Figures(simulate(scenario)).normalErrors, 0);
        scenario.traffic.cacheKeys = 100;
        scenario.traffic.backendCapacity = 500;
        QVERIFY(Figures(simulate(scenario)).normalErrors > 500);
    }
};

QTEST_APPLESS_MAIN(FiguresTest)
#include "figures_test.moc"
