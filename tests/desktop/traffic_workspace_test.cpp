#include "app/common/run_series.h"
#include "app/common/text.h"
#include "app/desktop/traffic/run_charts.h"
#include "app/desktop/traffic/traffic_view.h"
#include "app/desktop/traffic/traffic_workspace.h"
#include "core/formats/scenario_format.h"
#include "core/traffic/simulate.h"
#include "tests/desktop/driven_window.h"
#include "tests/support/scenarios.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSpinBox>
#include <QTableView>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

// A bundled example with fewer requests, so that it is quick under the sanitizers too.
Scenario slowed(const char* name) {
    Scenario scenario = Example{.name = name, .title = {}}.load();
    Traffic& traffic = scenario.traffic;
    for (double* perSecond : {&traffic.rate, &traffic.nodeCapacity, &traffic.backendCapacity}) {
        *perSecond /= 10;
    }
    scenario.keys = KeySource::pattern(scenario.keys.text, scenario.keys.set->size() / 10);
    return scenario;
}

struct TrafficWindow : DrivenWindow {
    explicit TrafficWindow(const Scenario& scenario) : DrivenWindow(scenario) { showWorkspace("Traffic"); }

    Runs& runs() { return window.findChild<TrafficWorkspace*>()->runs(); }
    const Run& run() { return runs().current()->run; }
    const Scene& live() { return find<TrafficView>("trafficView")->scene(); }
    QString verdict() { return find<QLabel>("verdict")->text(); }

    void seek(double time) {
        session.clock().seek(time);
        settle();
    }

    void tick(const char* name) {
        QVERIFY2(find<QCheckBox>(name)->isVisible(), name);
        QTest::mouseClick(find<QCheckBox>(name), Qt::LeftButton, {}, {8, 8});
        settle();
    }

    bool shows(const QString& text) {
        return std::ranges::any_of(live().labels,
                                   [&](const Label& label) { return label.text.contains(text); });
    }
};

} // namespace

class TrafficWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void aRemedyGetsNoCreditForAnotherChange() {
        DrivenWindow app("miss-storm");
        app.showWorkspace("Traffic");
        auto* traffic = app.window.findChild<TrafficWorkspace*>();
        app.find<QAbstractButton>("ring")->click();
        app.settle();
        QVERIFY(traffic->runs().overlaid() != nullptr);
        app.type(traffic->findChild<QWidget*>("keyCount")->findChild<QSpinBox*>(), "500");
        QCOMPARE(app.session.scenario().keys.set->size(), 500U);
        QVERIFY(traffic->runs().overlaid() == nullptr);
    }

    void nothingCanBeExportedOrPinnedBeforeTheFirstRun() {
        DrivenWindow app("miss-storm");
        app.window.showWorkspace(3);
        QVERIFY(!app.find<QWidget>("exportCsv")->isEnabled() && !app.find<QWidget>("pinRun")->isEnabled());
        app.settle();
        QVERIFY(app.find<QWidget>("exportCsv")->isEnabled() && app.find<QWidget>("pinRun")->isEnabled());
    }

    void aSwitchRecomputesAndIsJudgedAgainstTheRunBefore() {
        TrafficWindow app(slowed("miss-storm"));
        QVERIFY(app.verdict().startsWith("Backend load peaked"));
        QVERIFY(!app.find<QCheckBox>("rollout")->isEnabled());
        app.tick("ring");
        QVERIFY(app.run() == simulate(app.session.scenario()));
        QVERIFY2(app.verdict().startsWith("Peak backend load fell from"), qPrintable(app.verdict()));
        const LinePlot& plot = app.find<TimeChart>("backendChart")->plot();
        QCOMPARE(plot.lines.front().points[16].y(), app.runs().pinned()->run.seconds[15].backend);
        QCOMPARE(plot.lines.back().points[16].y(), app.run().seconds[15].backend);
        QVERIFY(app.find<QCheckBox>("rollout")->isEnabled());
        app.undo();
        QVERIFY(!app.find<QCheckBox>("ring")->isChecked());
        QVERIFY(app.verdict().startsWith("Backend load peaked"));
    }

    void scrubbingMovesTheRingTheTableAndTheStep() {
        TrafficWindow app(slowed("node-failure"));
        auto* chart = app.find<TimeChart>("errorsChart");
        const auto xAt = [&](double time) {
            return qRound(std::lerp(TimeChart::leftInset, chart->width() - TimeChart::rightInset, time / 70));
        };
        app.drag(chart->viewport(), {{xAt(2), 40}, {xAt(20.5), 40}});
        QCOMPARE(app.run().secondAt(app.session.clock().time()), 20U);
        QCOMPARE(app.session.playback().step(), 1U);
        QVERIFY(app.shows("not noticed"));
        QCOMPARE(chart->reading(), countText(app.run().seconds[20].errors()) + "/s, node dead");
        QVERIFY(app.isFreshOnScreen(chart));
        QVERIFY(std::ranges::count(app.live().flights, Flight::Shape::Cross, &Flight::shape) > 0);
        app.seek(45);
        QVERIFY(!app.shows("not noticed"));
        for (const Disc& disc : app.live().discs) {
            QCOMPARE(disc.amount.to, app.run().frames[45].nodes[disc.node].requests);
        }
        app.trigger("previousStepAction");
        QCOMPARE(app.session.clock().time(), 0);
        app.seek(3);
        QVERIFY(app.isFreshOnScreen(chart));
    }

    void theHotKeyIsListedWithItsOwnerAndMarked() {
        TrafficWindow app(slowed("hot-key"));
        app.seek(30);
        const QAbstractItemModel& table = *app.find<QTableView>("runTable")->model();
        QCOMPARE(table.index(0, 0).data().toString(), "post:199");
        const State& state = app.result().after();
        QCOMPARE(table.index(0, 1).data().toString(),
                 fromUtf8(state.cluster.name(state.ownerOf("post:199"))));
        QVERIFY(app.shows("post:199"));
        QVERIFY(app.shows("of capacity"));
    }

    void aNodeFailsAtTheCursorWhileItPlaysAndOtherStepsKeepTheirTimes() {
        Scenario scenario = evenScenario(4, 20, 500);
        scenario.traffic.rate = 200;
        scenario.steps = {{.weight = {{nodeAt(1), 2}}}, {.weight = {{nodeAt(2), 2}}}};
        TrafficWindow app(scenario);
        app.seek(27);
        const Run before = app.run();
        const QPoint disc = app.live().discs.back().at.to.toPoint();
        QTest::mouseClick(app.find<TrafficView>("trafficView"), Qt::LeftButton, {}, disc);
        app.session.playback().setSpeed(1e-6);
        app.click("playRun");
        app.click("failNodeNow");
        QVERIFY(app.session.clock().isPlaying());
        QCOMPARE(Schedule(app.session.scenario()).times, (std::vector<double>{0, 20, 27, 40}));
        QVERIFY(
            std::ranges::equal(std::span(before.seconds).first(27), std::span(app.run().seconds).first(27)));
        QCOMPARE(app.run().frames[30].nodes[nodeAt(4)].requests, 0U);
        app.showWorkspace("Ring");
        QVERIFY(!app.session.isPlaying());
        QCOMPARE(app.session.playback().step(), 2U);
    }

    void settingsAreEditsAndSenselessOnesSayWhy() {
        Scenario scenario = evenScenario(3, 20, 300);
        scenario.traffic.rate = 100;
        TrafficWindow app(scenario);
        app.type(app.find<QDoubleSpinBox>("cache_keys"), "25");
        app.type(app.find<QDoubleSpinBox>("write_share"), "7");
        const Scenario saved = readScenario(writeScenario(app.session.scenario()), {});
        QCOMPARE(saved.traffic.cacheKeys, 25);
        QCOMPARE(saved.traffic.writeShare, 0.07);
        QVERIFY(app.run().total()[Outcome::Written] > 0);
        app.type(app.find<QDoubleSpinBox>("rate"), "900000000");
        QVERIFY(app.window.findChild<TrafficWorkspace*>()->failure().contains(
            "over the limit of 4,000,000,000 requests"));
        QTest::keyClick(app.find<QDoubleSpinBox>("rate"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.session.scenario().traffic.rate, 100);
        app.tick("expiry");
        QVERIFY(app.find<QCheckBox>("hot_copies")->isVisible());
    }

    void aStoreListsItsFlowsAndTheListOpensExamples() {
        TrafficWindow app(evenScenario(1'000, 4, 100));
        auto* problems = app.find<QComboBox>("problems");
        emit problems->activated(problems->findText("A store must copy what moves"));
        app.settle();
        const QAbstractItemModel& table = *app.find<QTableView>("runTable")->model();
        QCOMPARE(table.rowCount(), 4);
        QCOMPARE(table.index(0, 1).data().toString(), "db-e");
        app.seek(12);
        QCOMPARE(
            std::ranges::count_if(app.live().strokes, [](const Stroke& stroke) { return stroke.width > 2; }),
            4);
    }
};

QTEST_MAIN(TrafficWorkspaceTest)
#include "traffic_workspace_test.moc"
