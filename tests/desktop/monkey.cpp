#include "tests/desktop/monkey.h"

#include "app/common/text_file.h"
#include "app/desktop/widgets/count_slider.h"
#include "app/desktop/workspace.h"
#include "core/placement/ring.h"
#include "tests/support/configurations.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace ringscope::testing {

Monkey::Monkey(DrivenWindow& app, int seed) : app_(app), random_(seed) {
    // For the dialogs that block until they are answered.
    QObject::connect(&answers_, &QTimer::timeout, [this] { answerDialogs(); });
    answers_.start(5);
}

QPoint Monkey::pointIn(const QWidget* widget) {
    const int x = below(std::max(1, widget->width() - 1));
    return {1 + x, 1 + below(std::max(1, widget->height() - 1))};
}

void Monkey::answerDialogs() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->inherits("QProgressDialog")) {
        return;
    }
    // Its own numbers, since the timer fires at no fixed point in the run.
    static unsigned turn = 0;
    if (dialog->property("answered").toBool()) {
        return;
    }
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        box->setProperty("answered", true);
        // Queued, since the answer may open another, and a timer does not fire while its slot runs.
        QMetaObject::invokeMethod(box->buttons()[++turn % box->buttons().size()], "click",
                                  Qt::QueuedConnection);
    } else {
        dialog->reject();
    }
}

QWidget* Monkey::anyControl() {
    QList<QWidget*> controls = app_.window.findChildren<QWidget*>();
    const QList<CountSlider*> keyCounts = app_.window.findChildren<CountSlider*>("keyCount");
    controls.removeIf([&](const QWidget* widget) {
        // Millions of keys would only make the oracle slow.
        const bool setsKeyCount = keyCounts.contains(widget->parentWidget()) ||
                                  keyCounts.contains(widget->parentWidget()->parentWidget());
        const bool takesInput =
            widget->focusPolicy() != Qt::NoFocus || widget->inherits("QTabBar") || widget->hasMouseTracking();
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &app_.window ||
               setsKeyCount || !takesInput || widget->visibleRegion().isEmpty();
    });
    return controls.isEmpty() ? nullptr : controls[below(controls.size())];
}

void Monkey::triggerAction() {
    QList<QAction*> actions = app_.window.findChildren<QAction*>();
    const auto* examples = app_.find<QMenu>("examplesMenu");
    actions.removeIf([&](QAction* action) {
        const bool isExample = action->parent() == examples;
        return !action->isEnabled() || !action->isVisible() || action->text().isEmpty() ||
               action->menu() != nullptr || isExample ||
               QStringList{"quitAction", "copyFigureAction"}.contains(action->objectName());
    });
    actions[below(actions.size())]->trigger();
}

void Monkey::useControl() {
    QPointer<QWidget> control = anyControl();
    if (auto* area = qobject_cast<QAbstractScrollArea*>(control)) {
        control = area->viewport();
    }
    if (auto* box = qobject_cast<QComboBox*>(control); box != nullptr && box->count() > 0) {
        const int index = below(box->count());
        if (!box->itemText(index).isEmpty()) {
            box->setCurrentIndex(index);
            emit box->activated(index);
        }
    } else if (!control.isNull()) {
        QPoint point = pointIn(control);
        const QList<Marker> markers(app_.scene().markers.begin(), app_.scene().markers.end());
        if (control == app_.ring() && !markers.isEmpty()) {
            point = markers[below(markers.size())].at.toPoint();
        }
        QTest::mousePress(control, Qt::LeftButton, {}, point);
        for (int move = below(4); move > 0 && !control.isNull(); --move) {
            QTest::mouseMove(control, point = pointIn(control));
            QApplication::processEvents();
        }
        if (!control.isNull()) {
            QTest::mouseRelease(control, Qt::LeftButton, {}, point);
        }
    }
}

void Monkey::pressKey() {
    static constexpr std::array keys{Qt::Key_Space,  Qt::Key_Return, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                     Qt::Key_Down,   Qt::Key_Escape, Qt::Key_Tab,  Qt::Key_1,     Qt::Key_2,
                                     Qt::Key_Period, Qt::Key_Home,   Qt::Key_A,    Qt::Key_F};
    if (QWidget* control = anyControl()) {
        control->setFocus();
        const Qt::Key key = keys.at(below(std::ssize(keys)));
        QTest::keyClick(control, key,
                        below(5) == 0 && key != Qt::Key_1 && key != Qt::Key_2 ? Qt::ShiftModifier
                                                                              : Qt::NoModifier);
    }
}

void Monkey::open() {
    const QByteArrayList sources{nginxUpstream(3 + below(3)),
                                 haproxyBackend({"a", "b", "c backup"}),
                                 twemproxyPool({1, 2, 1}),
                                 envoyCluster(2 + below(3)),
                                 redisNodes({"0-9999", "10000-16383"}),
                                 "x\ny 2\nz\n",
                                 "not a { cluster"};
    const QString path = app_.folder.filePath(QString("source-%1").arg(random_()));
    writeAtomically(path, sources[below(sources.size())]);
    QApplication::clipboard()->setText(sources[below(sources.size())]);
    const std::array examples{"first-ring", "scale-out", "miss-storm"};
    switch (below(4)) {
    case 0:
        app_.window.files().open(path);
        break;
    case 1:
        app_.window.files().planChangeTo(path);
        break;
    case 2:
        app_.window.files().useKeyFile(path);
        break;
    default:
        app_.window.files().openExample(
            {.name = examples.at(below(std::ssize(examples))), .title = "Example"});
    }
}

void Monkey::cancelWork() {
    below(2) == 0 ? app_.session.evaluations().cancel() : app_.window.files().readings().cancel();
}

void Monkey::act() {
    const int kind = below(100);
    if (kind < 25) {
        triggerAction();
    } else if (kind < 60) {
        useControl();
    } else if (kind < 72) {
        pressKey();
    } else if (kind < 82) {
        below(3) > 0 ? app_.session.document().history().undo() : app_.session.document().history().redo();
    } else if (kind < 88) {
        app_.find<QAction>("addNodeAction")->trigger();
    } else if (kind < 94) {
        app_.window.showWorkspace(below(5));
    } else if (kind < 97) {
        open();
    } else {
        cancelWork();
    }
}

void Monkey::burst() {
    for (int action = 0; action < burstLength; ++action) {
        act();
        // Often the next action comes before any result or frame does.
        if (below(3) == 0 || QApplication::activeModalWidget() != nullptr) {
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        // A user cannot reach the window past a dialog.
        answerDialogs();
        QVERIFY(QApplication::activeModalWidget() == nullptr ||
                QTest::qWaitFor([] { return QApplication::activeModalWidget() == nullptr; }, 60'000));
    }
}

void Monkey::calmDown() {
    QVERIFY(QTest::qWaitFor(
        [this] {
            return !app_.window.files().readings().isBusy() && QApplication::activeModalWidget() == nullptr;
        },
        60'000));
    app_.window.showWorkspace(0);
    app_.session.playback().show(app_.session.playback().step());
    // The picture may stay behind only after a cancel, and then the window must offer to go on.
    if (!app_.session.waitForPicture()) {
        auto* resume = app_.find<QWidget>("computingNotice")->findChild<QPushButton*>();
        QVERIFY(resume->isVisible());
        resume->click();
    }
    app_.session.setView(ViewState());
    app_.settle();
}

} // namespace ringscope::testing
