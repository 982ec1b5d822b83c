#include "tests/desktop/driven_window.h"

#include "app/desktop/examples.h"
#include "app/desktop/widgets/bar_chart.h"
#include "app/desktop/widgets/flat_style.h"
#include "app/desktop/workspace.h"
#include "app/desktop/workspaces.h"
#include "core/placement/scheme.h"
#include "tests/support/key_texts.h"
#include "tests/support/obvious.h"
#include "tests/support/textbook.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QTableView>

namespace ringscope::testing {

namespace {

// A control that is made visible before it has a parent flashes up as a window, and takes the keyboard.
class StrayWindowWatch : public QObject {
public:
    explicit StrayWindowWatch(QObject* owner) : QObject(owner) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* widget = event->type() == QEvent::Show ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget != nullptr && widget->windowType() == Qt::Window && widget->windowTitle().isEmpty() &&
            !widget->testAttribute(Qt::WA_DontShowOnScreen)) {
            qWarning("Shown as a window: %s %s", widget->metaObject()->className(),
                     qPrintable(widget->objectName()));
        }
        return false;
    }
};

} // namespace

DrivenWindow::DrivenWindow(const char* example)
    : DrivenWindow(Example{.name = example, .title = {}}.load()) {}

DrivenWindow::DrivenWindow(const Scenario& scenario) : window(session) {
    // The offscreen platform warns of window features that it lacks.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    QApplication::setOrganizationName("ringscope-tests");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    FlatStyle::apply(session.theme());
    new StrayWindowWatch(&window);
    for (const char* table : {"nodeTable", "flows"}) {
        new QAbstractItemModelTester(find<QTableView>(table)->model(), &window);
    }
    session.document().replace(scenario, "Test");
    window.resize(1280, 720);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    settle();
}

void DrivenWindow::settle() {
    QVERIFY(QTest::qWaitFor([this] { return !window.files().readings().isBusy(); }, 60'000));
    QVERIFY(session.waitForPicture());
    for (Workspace* workspace : window.findChildren<Workspace*>()) {
        workspace->waitForResults();
    }
    QApplication::processEvents();
}

void DrivenWindow::click(const char* button) {
    QVERIFY2(find<QAbstractButton>(button)->isVisible(), button);
    QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton);
    settle();
}

void DrivenWindow::trigger(const char* action) {
    QVERIFY2(find<QAction>(action)->isEnabled(), action);
    find<QAction>(action)->trigger();
    settle();
}

void DrivenWindow::undo() {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    ring()->setFocus();
    QTest::keyClick(ring(), Qt::Key_Z, Qt::ControlModifier);
    settle();
}

void DrivenWindow::showWorkspace(const QString& title) {
    auto* tabs = find<QTabBar>("workspaces");
    QTest::mouseClick(tabs, Qt::LeftButton, {},
                      tabs->tabRect(static_cast<int>(Workspaces::titles().indexOf(title))).center());
    settle();
}

void DrivenWindow::showStep(std::size_t step) {
    session.playback().show(step);
    settle();
}

void DrivenWindow::drag(QWidget* widget, const QList<QPoint>& path) {
    QTest::mousePress(widget, Qt::LeftButton, {}, path.front());
    for (const QPoint point : path.mid(1)) {
        QTest::mouseMove(widget, point);
        QApplication::processEvents();
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, path.back());
    settle();
}

bool DrivenWindow::isFreshOnScreen(QWidget* widget) {
    QApplication::processEvents();
    const QRect box(widget->mapTo(&window, QPoint()), widget->size());
    const QImage onScreen = window.screen()->grabWindow(window.winId()).copy(box).toImage();
    return !onScreen.isNull() && onScreen == widget->grab().toImage().convertToFormat(onScreen.format());
}

void DrivenWindow::type(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    // An item view takes its editor's text through a posted event.
    QApplication::processEvents();
    settle();
}

void DrivenWindow::clickNode(const char* name) {
    auto* table = find<QTableView>("nodeTable");
    const QModelIndex index =
        table->model()
            ->match(table->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly)
            .value(0);
    QVERIFY2(index.isValid(), name);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index).center());
    settle();
}

void DrivenWindow::answerWith(const QString& button) {
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, button] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            poll->stop();
            const auto buttons = box->buttons();
            const auto found = std::ranges::find_if(
                buttons, [&](QAbstractButton* each) { return each->text().remove(u'&') == button; });
            if (found == buttons.end()) {
                qFatal("The message box has no button called %s.", qPrintable(button));
            }
            (*found)->click();
        }
    });
    poll->start(1);
}

NodeId DrivenWindow::id(const char* name) const {
    return session.scenario().start.roster->find(name);
}

QColor DrivenWindow::bandColor(double turns) {
    return ring()->grab().toImage().pixelColor(scene().geometry.at(turns).toPoint());
}

QColor DrivenWindow::colorOf(const char* name) const {
    return session.picture()->style.color(id(name));
}

bool DrivenWindow::hasLabel(const QString& text) {
    return std::ranges::count(scene().labels, text, &Label::text) > 0;
}

QString DrivenWindow::refusal() {
    auto* notice = find<QWidget>("refusalNotice");
    return notice->isVisible() ? notice->findChild<QLabel*>()->text() : QString();
}

QString DrivenWindow::disagreement() {
    const std::size_t step = session.playback().step();
    const Cluster after = clusterAt(session.scenario(), step);
    const std::vector<std::string> keys = distinctKeys(*session.scenario().keys.set);
    const auto ownersAt = [&](std::size_t index) {
        // A real system has no textbook form, and is built afresh instead.
        if (clusterAt(session.scenario(), index).placement.scheme->system != nullptr) {
            const State fresh = Evaluator().state(session.scenario(), index);
            std::vector<NodeId> found(keys.size());
            std::ranges::transform(keys, found.begin(),
                                   [&](const std::string& key) { return fresh.ownerOf(key); });
            return found;
        }
        return obvious::owners(*obvious::textbookAt(session.scenario(), index),
                               *clusterAt(session.scenario(), index).placement.hash, keys);
    };
    const std::vector<NodeId> owners = ownersAt(step);
    obvious::Flows shownFlows;
    for (const Flow& flow : result().migration().flows) {
        shownFlows[{flow.from, flow.to}] = flow.keys;
    }
    if (result().step != step || result().after().cluster != after || session.cluster() != after) {
        return "the picture is of another cluster";
    }
    if (shownFlows != obvious::flows(ownersAt(step == 0 ? 0 : step - 1), owners)) {
        return "the flows differ";
    }
    const auto keysOn = [&](NodeId node) { return static_cast<double>(std::ranges::count(owners, node)); };
    if (scene().discs.size() != result().nodes().size() ||
        std::ranges::any_of(scene().discs,
                            [&](const Disc& disc) { return disc.amount.to != keysOn(disc.node); })) {
        return "the discs differ";
    }
    const std::vector<Bar>& bars = find<BarChart>("loadChart")->series().bars;
    if (bars.size() != result().nodes().size() ||
        std::ranges::any_of(bars, [&](const Bar& bar) { return bar.after != keysOn(nodeAt(bar.id)); })) {
        return "the bars differ";
    }
    return {};
}

} // namespace ringscope::testing
