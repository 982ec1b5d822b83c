#include "app/common/comparison_result.h"
#include "app/common/scheme_text.h"
#include "app/desktop/compare/growth_chart.h"
#include "app/desktop/widgets/timeline.h"
#include "core/analysis/comparison.h"
#include "tests/desktop/driven_window.h"
#include "tests/support/scenarios.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSemaphore>
#include <QTableView>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

template <typename Widget>
QList<Widget*> visible(DrivenWindow& app, const char* name) {
    QList<Widget*> widgets = app.window.findChildren<Widget*>(name);
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

QStringList shownSchemes(DrivenWindow& app) {
    QStringList names;
    for (const ResultView* view : visible<ResultView>(app, "panelView")) {
        names << QString::fromUtf8(view->picture()->result->after().cluster.placement.scheme->name);
    }
    return names;
}

} // namespace

class CompareWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnModuloRangeAndRingAndFollowsOneTimeline() {
        DrivenWindow app("scale-out");
        app.showWorkspace("Compare");
        QCOMPARE(shownSchemes(app), (QStringList{"modulo", "range", "ring"}));
        auto* timeline = visible<Timeline>(app, "timeline").front();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->pointAt(2).toPoint());
        app.settle();
        QStringList figures;
        for (const QLabel* figure : visible<QLabel>(app, "panelFigure")) {
            figures << figure->text().trimmed();
        }
        QCOMPARE(figures, (QStringList{"79.0% moved", "16.7% moved", "19.0% moved"}));
        for (ResultView* view : visible<ResultView>(app, "panelView")) {
            app.session.playback().show(2, 0.5);
            const QImage midway = view->grab().toImage();
            app.session.playback().show(2);
            QVERIFY(midway != view->grab().toImage());
        }
    }

    void showsTwoToFourSchemes() {
        DrivenWindow app("scale-out");
        app.showWorkspace("Compare");
        app.click("addScheme");
        QCOMPARE(shownSchemes(app).size(), 4);
        QVERIFY(!app.find<QPushButton>("addScheme")->isEnabled());
        QTest::keyClick(visible<QComboBox>(app, "panelScheme").back(), Qt::Key_Down);
        for (int closed = 0; closed < 2; ++closed) {
            QTest::mouseClick(visible<QAbstractButton>(app, "closePanel").front(), Qt::LeftButton);
        }
        app.settle();
        QCOMPARE(shownSchemes(app), (QStringList{"ring", "jump"}));
        QVERIFY(visible<QAbstractButton>(app, "closePanel").isEmpty());
        // A measured line and a line of theory for each.
        QCOMPARE(app.find<GrowthChart>("growthChart")->plot().lines.size(), 4U);
        QCOMPARE(app.find<GrowthChart>("growthChart")->plot().lines.back().name, "Jump");
    }

    void theTableHasEverySchemeAfterAnEdit() {
        DrivenWindow app(evenScenario(4, 20, 2'000));
        app.showWorkspace("Compare");
        app.click("compareAddNode");
        const QAbstractItemModel* table = app.find<QTableView>("comparison")->model();
        QCOMPARE(table->rowCount(), 9);
        int row = 0;
        for (const Scheme& scheme : schemes()) {
            const QStringList fresh = SchemeText::comparisonRow(
                Evaluator().step(underScheme(app.session.scenario(), scheme), 1), 0);
            for (const int column : {0, 4, 6, 7}) {
                QCOMPARE(table->index(row, column).data().toString(), fresh[column]);
            }
            ++row;
        }
    }

    void everySchemeHasItsOwnPictureAndWorking() {
        const QHash<QString, QString> workings{
            {"ring", "by the point"},    {"modulo", "hash % 4"},           {"range", "It sorts"},
            {"rendezvous", "scores"},    {"jump", "Buckets visited"},      {"maglev", "hash % 65537"},
            {"multi-probe", "Probe 21"}, {"bounded-load", "by the point"}, {"slots", "hash % 16384"}};
        DrivenWindow app("scale-out");
        const Scenario base = app.session.scenario();
        for (const Scheme& scheme : schemes()) {
            app.session.document().replace(underScheme(base, scheme), "Test");
            app.showStep(1);
            app.type(app.find<QWidget>("findKey"), "user:7");
            const QString name = QString::fromUtf8(scheme.name);
            QCOMPARE(app.scene().tracks.empty(), name != "ring");
            QVERIFY(name == "ring" || !app.scene().cells.empty());
            QVERIFY2(!app.find<QListWidget>("lookup")->findItems(workings[name], Qt::MatchContains).isEmpty(),
                     qPrintable(name));
            QCOMPARE(app.find<QWidget>("replicas")->isVisible(), scheme.hasReplicas);
            QCOMPARE(app.disagreement(), "");
        }
    }

    void aLimitIsStatedAndItsConsequenceShown() {
        DrivenWindow app(underScheme(evenScenario(10, 1, 5'000), schemeNamed("jump")));
        QVERIFY(app.find<QLabel>("schemeLimits")->text().contains("Ignores weights"));
        app.clickNode("cache-3");
        app.click("removeNode");
        QVERIFY(app.find<QWidget>("caption")->accessibleDescription().contains("renumbered"));
    }

    void impossibleParametersAreRefused() {
        DrivenWindow app(underScheme(evenScenario(3, 1, 100), schemeNamed("maglev")));
        app.type(app.find<QLineEdit>("table_size"), "100");
        QVERIFY2(app.refusal().contains("The next prime is 101"), qPrintable(app.refusal()));
        QCOMPARE(app.find<QLineEdit>("table_size")->text(), "65537");
        app.type(app.find<QLineEdit>("table_size"), "101");
        QCOMPARE(app.result().after().cluster.placement.tableSize, 101U);
    }

    void aSampleIsMarkedAndThenReplaced() {
        Evaluator evaluator;
        const Scenario scenario = evenScenario(3, 8, 50'000);
        QVERIFY(needsSample(scenario));
        const std::vector<SchemeResult> sampled = compareStep(evaluator, scenario, 0, {});
        for (const SchemeResult& scheme : sampled) {
            QCOMPARE(scheme.result->sampledFrom, 50'000U);
            QCOMPARE(scheme.result->after().load.keys, 20'000U);
            QVERIFY(scheme.result->explanation.headline.startsWith("A sample"));
            QVERIFY(scheme.row.at(4).startsWith("≈"));
        }
        DrivenWindow app(scenario);
        app.showWorkspace("Compare");
        const QAbstractItemModel* table = app.find<QTableView>("comparison")->model();
        QVERIFY(table->match(table->index(0, 4), Qt::DisplayRole, "≈").isEmpty());
        QCOMPARE(table->rowCount(), 9);
    }

    void aDraftIsShownOnlyWhileTheJobIsSlow() {
        JobRunner runner;
        QStringList delivered;
        QSemaphore gate;
        const auto job = [&](const QString& name, bool waits) -> JobRunner::Job {
            return [&, name, waits](const Work&) {
                gate.acquire(waits ? 1 : 0);
                return [&, name] { delivered << name; };
            };
        };
        runner.submit(job("exact", true), job("draft", false));
        const bool draftCame = QTest::qWaitFor([&] { return !delivered.isEmpty(); });
        gate.release();
        runner.wait();
        QVERIFY(draftCame);
        QCOMPARE(delivered, (QStringList{"draft", "exact"}));
    }
};

QTEST_MAIN(CompareWorkspaceTest)
#include "compare_workspace_test.moc"
