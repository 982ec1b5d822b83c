#include "app/desktop/learn/presenter.h"
#include "app/desktop/learn/stage.h"
#include "app/desktop/widgets/timeline.h"
#include "tests/desktop/driven_window.h"
#include "tests/support/scenarios.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGraphicsProxyWidget>
#include <QGraphicsScene>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

QPoint sliderPoint(QTableView* table, int row, double fraction) {
    const QRect cell = table->visualRect(table->model()->index(row, 1));
    return {cell.left() + 9 + qRound(fraction * (cell.width() - 18)), cell.center().y()};
}

void acceptDialog(DrivenWindow& app) {
    app.find<QDialog>("editDialog")->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    app.settle();
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aDragDoesNotGoOnIntoAScenarioThatOpensMeanwhile() {
        for (const std::size_t nodes : {1, 5}) {
            DrivenWindow app("first-ring");
            const QPoint held = app.scene().geometry.at(500 / 600.0).toPoint();
            QTest::mousePress(app.ring(), Qt::LeftButton, {}, held);
            QTest::mouseMove(app.ring(), held + QPoint(20, -20));
            QCOMPARE(app.session.playback().step(), 1U);
            app.session.document().replace(evenScenario(nodes, 1, 10), "Other");
            app.settle();
            QTest::mouseMove(app.ring(), held + QPoint(40, -40));
            QTest::mouseRelease(app.ring(), Qt::LeftButton, {}, held);
            QVERIFY(!app.session.document().isModified());
        }
    }

    void aDragWhoseWidgetIsDestroyedDoesNotBlockLaterEdits() {
        DrivenWindow app("first-ring");
        app.trigger("presentAction");
        app.settle();
        const QGraphicsScene* scene = app.window.findChild<Presenter*>()->findChild<QGraphicsScene*>();
        const auto* stage = qobject_cast<Stage*>(
            qgraphicsitem_cast<QGraphicsProxyWidget*>(scene->items(Qt::AscendingOrder).front())->widget());
        const QPointer<RingView> ring = qobject_cast<RingView*>(stage->ring());
        QTest::mousePress(ring, Qt::LeftButton, {}, ring->scene().markers.at(0).at.toPoint());
        QTest::mouseMove(ring, ring->scene().geometry.at(0.3).toPoint());
        QVERIFY(app.session.document().isModified());
        app.trigger("presentAction");
        QTRY_VERIFY(ring.isNull());

        app.session.document().replace(evenScenario(5, 1, 10), "Other");
        app.settle();
        app.find<QAction>("addNodeAction")->trigger();
        QCOMPARE(app.session.cluster().nodes.size(), 6U);
    }

    void firstExampleLeadsOnToThousandsOfKeys() {
        DrivenWindow app("first-ring");
        QVERIFY(!app.session.playback().isPlaying());
        QVERIFY(!app.find<QWidget>("vnodes")->isVisible());
        QCOMPARE(app.find<QPushButton>("next")->text(), "Play: Add D");
        app.click("next");
        QCOMPARE(app.find<QWidget>("caption")->accessibleName(),
                 "Adding D moved 1 of 4 keys (25.0%): product:7, from B to D.");
        QVERIFY(app.find<QWidget>("caption")->accessibleDescription().startsWith(
            "Only the range (100, 150] changed owner."));
        app.click("next");
        QVERIFY(app.find<QWidget>("vnodes")->isVisible());
        QCOMPARE(app.result().after().load.keys, 600U);
        app.click("next");
        QCOMPARE(app.result().after().load.keys, 10'000U);
        QCOMPARE(app.result().after().load.nodes[app.id("D")].points, 160U);
        QCOMPARE(app.disagreement(), "");
    }

    void buttonsAddStepsAndUndoTakesThemBack() {
        DrivenWindow app(evenScenario(3, 8, 500));
        const Scenario original = app.session.scenario();
        app.click("addNode");
        QVERIFY(app.session.playback().isPlaying());
        QVERIFY(app.window.isWindowModified());
        app.clickNode("cache-1");
        app.click("failNode");
        QCOMPARE(app.find<QPushButton>("failNode")->text(), "Recover");
        QCOMPARE(app.disagreement(), "");
        app.click("failNode");
        app.click("removeNode");
        const NodeId node = app.id("cache-1");
        const std::vector<Step> expected{
            {.add = {{.id = app.id("cache-3")}}}, {.fail = {node}}, {.recover = {node}}, {.remove = {node}}};
        QVERIFY(app.session.scenario().steps == expected);
        for (int edit = 0; edit < 4; ++edit) {
            app.undo();
            QCOMPARE(app.disagreement(), "");
        }
        QVERIFY(app.session.scenario() == original);
        QVERIFY(!app.window.isWindowModified());
        QTest::keyClick(app.ring(), Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.session.scenario().steps.size(), 1U);
    }

    void oneDragIsOneUndoAndOneControlIsOneStep() {
        DrivenWindow app(evenScenario(3, 8, 500));
        auto* table = app.find<QTableView>("nodeTable");
        const auto weights = [&] { return app.session.scenario().steps.at(0).weight; };
        app.drag(table->viewport(),
                 {sliderPoint(table, 1, 0.25), sliderPoint(table, 1, 0.4), sliderPoint(table, 1, 0.5)});
        QCOMPARE(weights().at(app.id("cache-1")), 2.0);
        app.drag(table->viewport(),
                 {sliderPoint(table, 1, 0.5), sliderPoint(table, 1, 0.7), sliderPoint(table, 1, 1)});
        QCOMPARE(app.session.scenario().steps.size(), 1U);
        QCOMPARE(weights().at(app.id("cache-1")), 4.0);
        QCOMPARE(app.session.document().history().count(), 2);
        QCOMPARE(app.disagreement(), "");
        app.undo();
        QCOMPARE(weights().at(app.id("cache-1")), 2.0);
    }

    void aDragThatEndsWhereItBeganLeavesNothing() {
        DrivenWindow app(evenScenario(3, 8, 500));
        auto* table = app.find<QTableView>("nodeTable");
        app.drag(table->viewport(),
                 {sliderPoint(table, 0, 0.25), sliderPoint(table, 0, 0.8), sliderPoint(table, 0, 0.25)});
        QVERIFY(app.session.scenario().steps.empty());
        QVERIFY(!app.session.document().history().canUndo());
        QVERIFY(!app.window.isWindowModified());
    }

    void virtualNodeSliderIsLive() {
        DrivenWindow app(evenScenario(3, 8, 500));
        auto* slider = app.find<QWidget>("vnodes")->findChild<QSlider*>();
        // The press is away from the handle, which makes a move of its own.
        QTest::mousePress(slider, Qt::LeftButton, {}, {slider->width() / 2, 9});
        QTest::mouseMove(slider, {slider->width(), 9});
        app.settle();
        QCOMPARE(app.result().after().cluster.placement.vnodes, 1'000U);
        QCOMPARE(app.session.moment().change, 1.0);
        QTest::mouseMove(slider, {0, 9});
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {0, 9});
        app.settle();
        QCOMPARE(app.session.document().history().count(), 1);
        QTest::keyClick(slider, Qt::Key_Right);
        app.settle();
        QVERIFY(app.session.scenario().steps == std::vector<Step>{{.placement = {.vnodes = 2}}});
        QCOMPARE(app.disagreement(), "");
    }

    void aPointCanBeDraggedRoundTheRing() {
        DrivenWindow app("first-ring");
        const auto at = [&](double position) { return app.scene().geometry.at(position / 600).toPoint(); };
        app.drag(app.ring(), {at(100), at(120), at(140)});
        QVERIFY(app.session.cluster().find(app.id("A"))->positions == std::vector<Hash>{140});
        QCOMPARE(app.result().after().ownerOf("product:7"), app.id("A"));
        QCOMPARE(app.session.scenario().steps.size(), 2U);
        QCOMPARE(app.session.document().history().count(), 1);
        QTest::mouseDClick(app.ring(), Qt::LeftButton, {}, at(400));
        app.settle();
        QVERIFY(app.session.cluster().find(app.id("E"))->positions == std::vector<Hash>{400});
    }

    void renamingHoldsThroughTheScenarioAndIsNoStep() {
        DrivenWindow app("scale-out");
        const QColor color = app.colorOf("cache-b");
        auto* table = app.find<QTableView>("nodeTable");
        app.clickNode("cache-b");
        QTest::keyClick(table, Qt::Key_F2);
        app.type(QApplication::focusWidget(), "<b>big</b>");
        QCOMPARE(app.session.scenario().steps.size(), 3U);
        QCOMPARE(StepText::label(app.session.scenario(), 3), "<b>big</b> weight 2");
        QCOMPARE(app.colorOf("<b>big</b>"), color);
        QVERIFY(table->model()->index(1, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;big"));
        QCOMPARE(app.disagreement(), "");
    }

    void badEditsAreRefusedAndChangeNothing() {
        DrivenWindow app("scale-out");
        const Scenario original = app.session.scenario();
        auto* table = app.find<QTableView>("nodeTable");
        app.clickNode("cache-b");
        for (const auto& [key, text, reason] : {std::tuple(Qt::Key_F2, "cache-e", "\"cache-e\" is repeated"),
                                                std::tuple(Qt::Key_Return, "-1", "negative weight -1"),
                                                std::tuple(Qt::Key_Return, "heavy", "not \"heavy\""),
                                                std::tuple(Qt::Key_Return, "1e9", "20,000,000 points")}) {
            QTest::keyClick(table, key);
            app.type(QApplication::focusWidget(), text);
            QVERIFY2(app.refusal().contains(reason), qPrintable(app.refusal()));
        }
        auto* count = app.find<QWidget>("vnodes")->findChild<QSpinBox*>();
        app.type(count, "9000000");
        QCOMPARE(count->value(), 8);
        app.type(app.find<QWidget>("keyPattern"), "same");
        QVERIFY(app.refusal().contains("needs {}"));
        QVERIFY(app.session.scenario() == original);
    }

    void pastedNodesStayInTheDialogUntilTheyAreRight() {
        DrivenWindow app(evenScenario(2, 8, 100));
        QApplication::clipboard()->setText("x\ny heavy\n");
        app.trigger("pasteNodesAction");
        acceptDialog(app);
        QVERIFY(app.find<QLabel>("reason")->text().startsWith("line 2:"));
        QVERIFY(app.session.scenario().steps.empty());
        app.find<QPlainTextEdit>("lines")->setPlainText("x\ny 2.5 # the big one\n");
        acceptDialog(app);
        QVERIFY(app.session.scenario().steps ==
                (std::vector<Step>{{.add = {{.id = app.id("x")}, {.id = app.id("y"), .weight = 2.5}}}}));
    }

    void typedKeysAreExact() {
        DrivenWindow app("first-ring");
        app.trigger("typeKeysAction");
        app.find<QPlainTextEdit>("lines")->insertPlainText(QStringLiteral(" a\u00A0b \n\ncart:45"));
        acceptDialog(app);
        QCOMPARE(app.result().after().load.keys, 5U);
        QCOMPARE(app.result().after().load.requests, 6U);
        QCOMPARE(app.session.scenario().keys.set->text(4), " a\u00A0b ");
    }

    void editStartAddsNoStep() {
        DrivenWindow app("scale-out");
        app.showStep(2);
        app.trigger("editStartAction");
        app.click("addNode");
        QCOMPARE(app.session.scenario().start.nodes.size(), 4U);
        QCOMPARE(app.session.scenario().steps.size(), 3U);
        app.trigger("nextStepAction");
        QVERIFY(!app.find<QAction>("editStartAction")->isChecked());
    }

    void deletingAStepOffersToDeleteItsDependents() {
        DrivenWindow app(evenScenario(2, 8, 100));
        app.click("addNode");
        app.clickNode("cache-2");
        app.click("failNode");
        app.click("addNode");
        auto* timeline = app.find<Timeline>("timeline");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->pointAt(1).toPoint());
        app.answerWith("Cancel");
        app.click("deleteStep");
        QCOMPARE(app.session.scenario().steps.size(), 3U);
        app.answerWith("Delete them");
        app.click("deleteStep");
        QVERIFY(app.session.scenario().steps == std::vector<Step>{{.add = {{.id = app.id("cache-3")}}}});
        QCOMPARE(app.disagreement(), "");
    }

    void controlsShowOnlyWhereTheyApply() {
        DrivenWindow app("modulo");
        QVERIFY(!app.find<QWidget>("vnodes")->isVisible());
        QVERIFY(!app.find<QAction>("lanesAction")->isVisible());
        QTest::keyClick(app.find<QComboBox>("scheme"), Qt::Key_Up);
        app.settle();
        QVERIFY(app.find<QWidget>("vnodes")->isVisible());
        QVERIFY(app.find<QComboBox>("hash")->width() > 100);
        QCOMPARE(app.disagreement(), "");
    }

    // Nothing here waits between actions, so edits land during animations and during background work.
    void burstsOfEditsNeverLeaveAWrongPicture() {
        DrivenWindow app("scale-out");
        RandomScenarios random(7);
        QUndoStack& history = app.session.document().history();
        const auto onSomeNode = [&](const char* action) {
            if (const std::vector<Node>& nodes = app.session.cluster().nodes; !nodes.empty()) {
                selectNode(app.session, nodes[random.below(nodes.size())].id);
                app.session.playback().show(app.session.playback().stepCount());
                app.find<QAction>(action)->trigger();
            }
        };
        const std::vector<std::function<void()>> actions{
            [&] { app.find<QAction>("addNodeAction")->trigger(); },
            [&] { onSomeNode("removeNodesAction"); },
            [&] { onSomeNode("toggleFailedAction"); },
            [&] {
                app.find<QWidget>("vnodes")->findChild<QSpinBox*>()->setValue(
                    1 + static_cast<int>(random.below(300)));
            },
            [&] { app.session.playback().seek(static_cast<double>(random.below(200)) / 17); },
            [&] { app.find<QAction>("playAction")->trigger(); },
            [&] { history.undo(); },
            [&] { history.redo(); },
            [&] { QApplication::processEvents(); },
        };
        for (int burst = 0; burst < 25; ++burst) {
            for (int action = 0; action < 6; ++action) {
                actions[random.below(actions.size())]();
            }
            app.showStep(app.session.playback().step());
            QCOMPARE(app.disagreement(), "");
            QVERIFY(app.session.moment() == Moment{});
        }
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
