#include "app/desktop/widgets/bar_chart.h"
#include "app/desktop/widgets/timeline.h"
#include "tests/desktop/driven_window.h"
#include "tests/support/obvious.h"
#include "tests/support/scenarios.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QTableView>
#include <QValueAxis>

#include <set>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

bool alike(const QColor& left, const QColor& right) {
    return std::abs(left.red() - right.red()) + std::abs(left.green() - right.green()) +
               std::abs(left.blue() - right.blue()) <
           10;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void firstRingNamesEveryPointAndKey() {
        DrivenWindow app("first-ring");
        for (const char* text : {"100", "300", "500", "600", "0", "user:12 · 544", "session:88 · 12",
                                 "product:7 · 132", "cart:45 · 19"}) {
            QVERIFY2(app.hasLabel(text), text);
        }
        const std::vector<Label>& labels = app.scene().labels;
        for (const Label& label : labels) {
            QVERIFY(QRectF(app.ring()->rect()).contains(label.box));
            QCOMPARE(std::ranges::count_if(
                         labels, [&](const Label& other) { return other.box.intersects(label.box); }),
                     1);
        }
        const Theme& theme = app.session.theme();
        QVERIFY(alike(app.bandColor(550.0 / 600), theme.pale(app.colorOf("A"))));
        QVERIFY(alike(app.bandColor(125.0 / 600), theme.pale(app.colorOf("B"))));
    }

    void scrubbingLightsTheRangeAndThenHandsItOver() {
        DrivenWindow app("first-ring");
        auto* timeline = app.find<Timeline>("timeline");
        const auto scrubTo = [&](double position) {
            app.drag(timeline, {timeline->pointAt(0).toPoint(), timeline->pointAt(position).toPoint()});
        };
        scrubTo(0.22);
        QVERIFY(alike(app.bandColor(125.0 / 600), app.colorOf("B")));
        const QPointF key = app.scene().keys.at(2).at;
        QVERIFY(alike(app.ring()->grab().toImage().pixelColor(key.toPoint()), app.colorOf("B")));
        QCOMPARE(app.scene().particles.size(), 1U);
        scrubTo(1);
        QVERIFY(alike(app.bandColor(125.0 / 600), app.colorOf("D")));
        QVERIFY(alike(app.bandColor(200.0 / 600), app.session.theme().pale(app.colorOf("B"))));
        QVERIFY(alike(app.ring()->grab().toImage().pixelColor(key.toPoint()), app.colorOf("D")));
    }

    void playingRunsThroughEveryStepAndStops() {
        DrivenWindow app("scale-out");
        app.session.playback().setSpeed(40);
        app.click("play");
        QTRY_VERIFY_WITH_TIMEOUT(!app.session.playback().isPlaying(), 60'000);
        QCOMPARE(app.session.playback().position(), 3.0);
        QCOMPARE(app.disagreement(), "");
    }

    void pausingHoldsTheMoment() {
        DrivenWindow app("scale-out");
        app.session.playback().setSpeed(0.1);
        QTest::keyClick(app.ring(), Qt::Key_Space);
        QTRY_VERIFY(app.session.playback().position() > 0);
        QTest::keyClick(app.ring(), Qt::Key_Space);
        QVERIFY(!app.session.playback().isPlaying());
        QVERIFY(app.session.moment().change < 1);
    }

    void reducedMotionGoesStraightToTheResult() {
        DrivenWindow app("scale-out");
        app.trigger("reducedMotionAction");
        app.click("addNode");
        QVERIFY(!app.session.playback().isPlaying());
        QVERIFY(app.session.moment() == Moment{});
    }

    void theRingChangesFormWithItsDensity() {
        for (const auto& [nodes, vnodes, density] :
             {std::tuple(5U, 8U, Density::Labelled), std::tuple(3U, 50U, Density::Coloured),
              std::tuple(24U, 160U, Density::Neutral), std::tuple(1'000U, 20U, Density::Neutral)}) {
            DrivenWindow app(evenScenario(nodes, vnodes, 2'000));
            const Scene& scene = app.scene();
            QCOMPARE(scene.density, density);
            QCOMPARE(scene.markers.size(), density == Density::Neutral ? 0 : nodes * vnodes);
            QCOMPARE(scene.cells.empty(), density != Density::Neutral);
            QCOMPARE((nodes > 100 ? scene.spokes.size() : scene.discs.size()), nodes);
            QCOMPARE(app.find<BarChart>("loadChart")->series().bars.size(), nodes);
        }
    }

    void theLoadAxisHoldsStillInADragUntilTheBarsOutgrowIt() {
        DrivenWindow app(evenScenario(4, 160, 10'000));
        const auto* axis =
            qobject_cast<QValueAxis*>(app.find<BarChart>("loadChart")->chart()->axes(Qt::Vertical).front());
        Editor editor(app.session, {});
        const auto topAt = [&](double weight) {
            editor.setWeight(nodeAt(1), weight);
            app.settle();
            return qRound(axis->max());
        };
        const int atRest = topAt(1.5);
        editor.beginDrag(this);
        const int grown = topAt(4);
        QVERIFY(grown > atRest);
        QCOMPARE(topAt(1.5), grown);
        editor.endDrag();
        QCOMPARE(qRound(axis->max()), atRest);
    }

    void zoomingReachesSinglePointsWithTheRightOwners() {
        DrivenWindow app(evenScenario(24, 160, 2'000));
        // From the top, so that the window takes in the wrap-around.
        while (app.scene().density != Density::Labelled) {
            app.trigger("zoomInAction");
        }
        app.drag(app.ring(), {{300, 300}, {320, 340}, {340, 400}});
        const obvious::Ring plain(app.session.cluster());
        const HashSpace space = app.session.cluster().placement.hash->space;
        const RingGeometry geometry = app.scene().geometry;
        int checked = 0;
        for (int x = 20; x < app.ring()->width() - 20; x += 7) {
            const double turns = geometry.turnsAt(QPointF(x, 200));
            if (std::ranges::none_of(
                    app.scene().markers,
                    [&](const Marker& marker) { return length(marker.at - geometry.at(turns)) < 18; }) &&
                length(geometry.at(turns) - geometry.at(0)) > 4) {
                const QColor owner = app.session.picture()->style.color(plain.owner(space.at(turns)));
                QVERIFY(alike(app.bandColor(turns), app.session.theme().pale(owner)));
                ++checked;
            }
        }
        QVERIFY(checked > 10);
        app.trigger("wholeRingAction");
        QCOMPARE(app.scene().density, Density::Neutral);
    }

    void magnifierFollowsThePointerAndNamesTheOwners() {
        DrivenWindow app(evenScenario(24, 160, 2'000));
        QTest::mouseMove(app.ring(), app.scene().geometry.at(0.25).toPoint());
        QTRY_VERIFY(app.session.view().magnifier.has_value());
        const Hash middle =
            app.session.cluster().placement.hash->space.at(app.session.view().magnifier.value_or(0));
        const QPointF centre(app.ring()->width() / 2.0, app.scene().cells.back().box.center().y());
        QCOMPARE(app.scene().nodeAt(centre), obvious::Ring(app.session.cluster()).owner(middle));
    }

    void lanesGiveEachNodeItsOwnCircle() {
        DrivenWindow app("first-ring");
        app.trigger("lanesAction");
        std::set<int> radii;
        for (const Marker& marker : app.scene().markers) {
            radii.insert(qRound(app.scene().geometry.outwardsAt(marker.at)));
        }
        QCOMPARE(radii.size(), 3U);
        QVERIFY(alike(app.bandColor(0.05), app.colorOf("A")));
        QVERIFY(!alike(app.bandColor(0.3), app.colorOf("B")));
    }

    void aNodePickedInOneViewIsMarkedInAll() {
        DrivenWindow app("scale-out");
        QTest::mouseClick(app.ring(), Qt::LeftButton, {}, app.scene().discs.at(2).at.to.toPoint());
        QVERIFY(app.scene().discs.at(2).focused);
        QVERIFY(app.find<BarChart>("loadChart")->series().bars.at(2).marked);
        QCOMPARE(app.find<QTableView>("nodeTable")->selectionModel()->selectedRows().value(0).row(), 2);
        app.clickNode("cache-a");
        QVERIFY(app.scene().discs.at(0).focused);
    }

    void findingAKeyShowsItsWalk() {
        DrivenWindow app(parse(R"({"format": 1, "placement": {"hash": "toy", "replicas": 2}, "nodes": [
            {"name": "A", "zone": "east", "positions": [100, 200]}, {"name": "B", "zone": "east", "positions": [300]},
            {"name": "C", "positions": [570], "failed": true}, {"name": "D", "positions": [400]}]})"));
        app.type(app.find<QWidget>("findKey"), "user:12");
        QStringList lines;
        for (const QListWidgetItem* item :
             app.find<QListWidget>("lookup")->findItems({}, Qt::MatchContains)) {
            lines << item->text();
        }
        QCOMPARE(lines, (QStringList{"toy hash 544, 90.7% of the way round",
                                     "Skipped, node failed: C at 570 (hand-placed)",
                                     "Past the end of the space: wrap round to 0",
                                     "Owner: A, by the point A at 100 (hand-placed)",
                                     "Skipped, node already used: A at 200 (hand-placed)",
                                     "Skipped, zone east already used: B at 300 (hand-placed)",
                                     "Replica 2: D, by the point D at 400 (hand-placed)"}));
        QVERIFY(app.hasLabel("user:12"));
        QCOMPARE(std::ranges::count(app.scene().labels, "×", &Label::text), 3);
        QTest::keyClick(app.find<QWidget>("findKey"), Qt::Key_Escape);
        QVERIFY(!app.find<QWidget>("lookup")->isVisible());
    }

    void theChartAndTheFiguresFollowTheChosenMeasure() {
        DrivenWindow app("first-ring");
        app.showStep(1);
        QCOMPARE(app.find<QLabel>("moved")->text(), "25.0%");
        app.click("byHashSpace");
        QCOMPARE(app.find<QLabel>("moved")->text(), "8.3%");
        const Bar bar = app.find<BarChart>("loadChart")->series().bars.at(1);
        QCOMPARE(bar.before, 100.0 / 3);
        QCOMPARE(bar.after, 25.0);
        QCOMPARE(bar.target, 25.0);
        app.trigger("numbersAction");
        const QAbstractItemModel* ranges = app.find<QTableView>("rangeNumbers")->model();
        QCOMPARE(ranges->index(0, 2).data().toString(), "100");
        QCOMPARE(ranges->index(0, 3).data().toString(), "150");
    }

    void noLiveNodeIsAStateLikeAnyOther() {
        for (
            const char* json :
            {R"({"format": 1, "nodes": [], "steps": [{}]})",
             R"({"format": 1, "nodes": [{"name": "a"}], "steps": [{"fail": ["a"]}]})",
             R"({"format": 1, "nodes": [{"name": "a"}], "placement": {"scheme": "modulo"}, "steps": [{"remove": ["a"]}]})"}) {
            DrivenWindow app(parse(json));
            app.showStep(1);
            app.type(app.find<QWidget>("findKey"), "k");
            QVERIFY(app.hasLabel("No live node"));
            QVERIFY(app.find<QWidget>("caption")->accessibleName().contains("no key has an owner"));
            app.click("addNode");
            QVERIFY(!app.hasLabel("No live node"));
            QCOMPARE(app.disagreement(), "");
        }
    }

    void oddScenariosDrawAtEveryZoom() {
        RandomScenarios random(3);
        DrivenWindow app("first-ring");
        for (int round = 0; round < 12; ++round) {
            app.session.document().replace(random.scenario(defaultScheme(), 3), "Random");
            app.session.setView(&ViewState::lanes, round % 2 == 0);
            app.session.setView(&ViewState::soughtKey, "k1");
            for (std::size_t step = 0; step <= 3; ++step) {
                app.session.playback().show(step, 0.6);
                app.settle();
                QCOMPARE(app.disagreement(), "");
            }
            for (int zoom = 0; zoom < 4; ++zoom) {
                app.ring()->zoomBy(40);
                app.ring()->repaint();
            }
        }
    }

    void darkThemeReachesEveryPart() {
        DrivenWindow app("scale-out");
        app.find<QMenu>("themeMenu")->actions().at(2)->trigger();
        app.settle();
        const QImage image = app.window.grab().toImage();
        for (const char* name : {"ringView", "loadChart", "nodeTable", "flows", "caption"}) {
            const auto* widget = app.find<QWidget>(name);
            QVERIFY2(
                image.pixelColor(widget->mapTo(&app.window, QPoint(3, widget->height() - 8))).lightness() <
                    60,
                name);
        }
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"
