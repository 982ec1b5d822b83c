#include "app/common/text.h"
#include "app/desktop/tune/tune_chart.h"
#include "app/desktop/tune/tune_details.h"
#include "tests/desktop/driven_window.h"
#include "tests/support/scenarios.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTableView>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

const State& preview(DrivenWindow& app) {
    return app.find<ResultView>("tuneView")->picture()->result->after();
}

} // namespace

class TuneWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void theSliderMovesSpokesAndMarkerAndEditsNothing() {
        DrivenWindow app(evenScenario(6, 2, 1'000));
        app.showWorkspace("Tune");
        const auto longest = [&] {
            const std::vector<Spoke>& spokes = app.find<ResultView>("tuneView")->scene().spokes;
            return std::ranges::max(spokes, {}, [](const Spoke& spoke) { return spoke.length.to; }).length.to;
        };
        const double rough = longest();
        auto* slider = app.find<QWidget>("tuneSlider")->findChild<QSlider*>();
        app.drag(slider, {{60, 12}, {300, 12}, {slider->width(), 12}});
        QCOMPARE(preview(app).cluster.placement.vnodes, 1'000U);
        QVERIFY(longest() < rough / 2);
        const TuneChart* chart = app.find<TuneChart>("tuneChart");
        QVERIFY(length(chart->marker().value_or(QPointF()) - chart->plot().lines.front().points.back()) <
                1e-6);
        QVERIFY(!chart->plot().bandLow.isEmpty());
        QVERIFY(!app.session.document().isModified());
        app.click("adoptTried");
        QVERIFY(app.session.scenario().steps == std::vector<Step>{{.placement = {.vnodes = 1'000}}});
    }

    void theMarkerLeavesNoTrail() {
        DrivenWindow app(evenScenario(6, 2, 1'000));
        app.showWorkspace("Tune");
        auto* chart = app.find<TuneChart>("tuneChart");
        for (const double across : {0.5, 0.51, 2.0}) {
            chart->setMarker(QPointF(across, -1));
            QVERIFY(app.isFreshOnScreen(chart));
        }
    }

    void adviceFollowsTheTargetAndCanBeAdopted() {
        DrivenWindow app(evenScenario(5, 3, 1'000));
        app.showWorkspace("Tune");
        app.type(app.find<QDoubleSpinBox>("target"), "1.3");
        const std::size_t advised = advise(app.session.cluster(), 1.3).setting.value_or(0);
        QVERIFY(app.find<QLabel>("advice")->text().startsWith(countText(advised) + " virtual nodes"));
        const QAbstractItemModel* costs = app.find<QTableView>("costs")->model();
        QCOMPARE(costs->headerData(3, Qt::Horizontal).toString(), countText(advised) + " advised");
        const QString promised = costs->index(4, 3).data().toString();
        app.click("adoptAdvised");
        QCOMPARE(app.session.cluster().placement.vnodes, advised);
        QCOMPARE(app.find<QLabel>("moved")->text(), promised);
        QVERIFY(!app.find<QPushButton>("adoptAdvised")->isVisible());
    }

    void reshufflingChangesTheCurveAndNotTheScenario() {
        DrivenWindow app(evenScenario(4, 10, 1'000));
        app.showWorkspace("Tune");
        const double real = balanceOf(preview(app)).peak;
        app.click("reshuffle");
        QVERIFY(balanceOf(preview(app)).peak != real);
        const LinePlot& plot = app.find<TuneChart>("tuneChart")->plot();
        QVERIFY(plot.lines.at(0).points != plot.lines.at(1).points);
        QVERIFY(!app.session.document().isModified());
        app.click("realNames");
        QCOMPARE(balanceOf(preview(app)).peak, real);
    }

    void causesAndHashesAreKeptApart() {
        DrivenWindow app(parse(
            R"({"format": 1, "nodes": [{"name": "a"}, {"name": "b"}], "keys": {"list": ["hot", "hot", "hot", "cold"]}})"));
        app.showWorkspace("Tune");
        app.find<TuneDetails>("tuneDetails")->setCurrentIndex(1);
        app.settle();
        QCOMPARE(app.window.findChildren<QLabel*>("cause").at(2)->text(), "Hot keys: about 1.59×");
        app.find<TuneDetails>("tuneDetails")->setCurrentIndex(2);
        app.settle();
        const QAbstractItemModel* hashes = app.find<QTableView>("hashQuality")->model();
        QCOMPARE(hashes->rowCount(), 7);
        QCOMPARE(hashes->index(0, 1).data().toString(), "good: within luck");
    }

    void clustersThatCannotBeTunedSayWhy() {
        DrivenWindow app("first-ring");
        app.showWorkspace("Tune");
        QVERIFY(app.find<QLabel>("advice")->text().startsWith("No count"));
        QCOMPARE(app.find<QPushButton>("adoptAdvised")->text(), "Use virtual nodes");
        for (const char* nodes : {"[]", R"([{"name": "a", "failed": true}])",
                                  R"([{"name": "a", "positions": []}, {"name": "b", "positions": []}])"}) {
            app.session.document().replace(parse(std::string(R"({"format": 1, "nodes": )") + nodes + "}"),
                                           "Test");
            for (const int page : {0, 1, 2}) {
                app.find<TuneDetails>("tuneDetails")->setCurrentIndex(page);
                app.settle();
                QVERIFY(app.find<QLabel>("advice")->text().startsWith("No count"));
            }
        }
    }
};

QTEST_MAIN(TuneWorkspaceTest)
#include "tune_workspace_test.moc"
