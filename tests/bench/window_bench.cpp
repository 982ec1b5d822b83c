// Times the real window, from the input to the end of its painting. Prints a Markdown table.
// An argument picks the sizes whose names start with it.
#include "app/common/scenario_file.h"
#include "app/common/text.h"
#include "app/desktop/compare/compare_workspace.h"
#include "app/desktop/launch.h"
#include "app/desktop/main_window.h"
#include "app/desktop/ring/ring_view.h"
#include "app/desktop/traffic/traffic_workspace.h"
#include "app/desktop/tune/tune_workspace.h"
#include "app/desktop/widgets/flat_style.h"
#include "tests/bench/timing.h"
#include "tests/support/scenarios.h"

#include <QApplication>
#include <QCheckBox>
#include <QElapsedTimer>
#include <QProcess>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <cstdio>

using namespace ringscope;
using namespace ringscope::bench;

namespace {

constexpr auto startUpVariable = "RINGSCOPE_BENCH_START_UP";

// Ends the process once the ring has been painted, reporting its peak memory.
class FirstPaint : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* view = event->type() == QEvent::Paint ? qobject_cast<RingView*>(watched) : nullptr;
        if (view != nullptr && !view->scene().tracks.empty()) {
            QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
        }
        return false;
    }

private:
    static void report() {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("%ld\n", usage.ru_maxrss / 1000);
        std::fflush(stdout);
        std::_Exit(0);
    }
};

// Collects the times from each painting of a widget to its next.
class PaintIntervals : public QObject {
public:
    PaintIntervals(QWidget& widget, std::vector<double>& times) : times_(times) {
        widget.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            if (sinceLast_.isValid()) {
                times_.push_back(static_cast<double>(sinceLast_.nsecsElapsed()) / 1e6);
            }
            sinceLast_.start();
        }
        return false;
    }

private:
    std::vector<double>& times_;
    QElapsedTimer sinceLast_;
};

void watchForFirstPaint() {
    if (qEnvironmentVariableIsSet(startUpVariable)) {
        qApp->installEventFilter(new FirstPaint(qApp));
    }
}

void row(const QString& work, const char* size, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("| %s | %s | %.1f ms | %.1f ms |\n", qPrintable(work), size, times[times.size() / 2],
                times[(times.size() - 1) * 99 / 100]);
    std::fflush(stdout);
}

void timeStartUp(const QString& work, const char* size, const QStringList& arguments) {
    std::vector<double> times;
    QByteArray megabytes;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(startUpVariable, "1");
    for (int run = 0; run < 9; ++run) {
        QProcess process;
        process.setProcessEnvironment(environment);
        times.push_back(milliseconds([&] {
            process.start(QCoreApplication::applicationFilePath(), arguments);
            process.waitForReadyRead();
        }));
        megabytes = process.readLine().trimmed();
        process.waitForFinished();
    }
    row(QStringLiteral("%1 (%2 MB)").arg(work, megabytes), size, times);
}

class Bench {
public:
    explicit Bench(const Size& size) : size_(size), window_(session_) {
        session_.document().replace(testing::evenScenario(size.nodes, size.vnodes, size.keys), size.name);
        window_.resize(1440, 900);
        window_.show();
        if (!QTest::qWaitForWindowExposed(&window_)) {
            qFatal("The window was not shown.");
        }
        settle();
    }

    void timeEdits() {
        auto* add = window_.findChild<QPushButton*>("addNode");
        std::vector<double> times;
        for (int edit = 0; edit < 200; ++edit) {
            times.push_back(frame([&] { QTest::mouseClick(add, Qt::LeftButton); }));
            frame([&] { session_.document().history().undo(); });
        }
        row("Add a node, to the painted window", size_.name, times);
    }

    void timeAnimation() {
        frame([&] { window_.findChild<QAction*>("addNodeAction")->trigger(); });
        timeFrames("Animation frame",
                   [&](int number) { session_.playback().seek((number % 100 + 0.5) / 100); });
        frame([&] { session_.document().history().undo(); });
    }

    // To and fro, a pixel at a time, between the cluster's count and about half of it.
    void timeSlider() {
        auto* slider = window_.findChild<QWidget*>("vnodes")->findChild<QSlider*>();
        const QPoint start(9 + (slider->width() - 18) * slider->value() / slider->maximum(),
                           slider->height() / 2);
        int moves = 0;
        const auto moveOn = [&] {
            for (const std::size_t revision = session_.document().revision();
                 revision == session_.document().revision(); ++moves) {
                QTest::mouseMove(slider, start - QPoint(std::abs((moves + 22) % 44 - 22), 0));
            }
        };
        frame([&] { QTest::mousePress(slider, Qt::LeftButton, {}, start); });
        timeFrames("Slider move, to the painted window", [&](int) { moveOn(); });

        // In a real drag the next move comes while the last is being painted, and the two overlap.
        std::vector<double> times;
        const auto intervals = std::make_unique<PaintIntervals>(*window_.findChild<RingView*>(), times);
        while (times.size() < frames) {
            moveOn();
            QCoreApplication::sendPostedEvents(&window_, QEvent::UpdateRequest);
            QEventLoop loop;
            QObject::connect(&session_, &Session::resultChanged, &loop, &QEventLoop::quit);
            loop.exec();
        }
        row("Slider frame, in a steady drag", size_.name, times);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, start);
        frame([&] { session_.document().history().setIndex(0); });
    }

    void timeTuning() {
        window_.showWorkspace(2);
        auto* tune = window_.findChild<TuneWorkspace*>();
        row("Tune: curve, band, advice and costs", size_.name,
            {milliseconds([&] { tune->waitForResults(); })});
        auto* slider = window_.findChild<QWidget*>("tuneSlider")->findChild<QSlider*>();
        const auto* view = window_.findChild<ResultView*>("tuneView");
        std::vector<double> times;
        // A notch at a time, down six and back, which even the smallest size has room for.
        for (int move = 1; times.size() < frames; ++move) {
            const auto shown = view->picture()->result;
            times.push_back(frame([&] {
                QTest::keyClick(slider, (move - 1) % 12 < 6 ? Qt::Key_Left : Qt::Key_Right);
                while (view->picture()->result == shown) {
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                }
            }));
        }
        row("Tune slider move, to the painted window", size_.name, times);
        window_.showWorkspace(0);
        tune->waitForResults();
    }

    void timeComparing() {
        frame([&] { window_.findChild<QAction*>("addNodeAction")->trigger(); });
        session_.playback().show(1);
        const double first = milliseconds([&] {
            window_.showWorkspace(1);
            while (window_.findChild<ResultView*>("panelView")->picture() == nullptr) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            settle();
        });
        row("Compare: first picture", size_.name, {first});
        row("Compare: all nine exact", size_.name,
            {first + milliseconds([&] { window_.findChild<CompareWorkspace*>()->waitForResults(); })});
        timeFrames("Compare: animation frame",
                   [&](int number) { session_.playback().seek((number % 100 + 0.5) / 100); });
    }

    void timeTraffic() {
        window_.showWorkspace(3);
        auto* traffic = window_.findChild<TrafficWorkspace*>();
        row("Traffic: first picture", size_.name, {milliseconds([&] { traffic->waitForResults(); })});
        timeFrames("Traffic: animation frame", [&](int number) { session_.clock().seek(number / 30.0); });
        window_.showWorkspace(0);
    }

    // Every remedy that the bundled examples put forward.
    void timeSwitches() {
        window_.showWorkspace(3);
        auto* traffic = window_.findChild<TrafficWorkspace*>();
        std::vector<double> times;
        for (const Example& example : Examples::all()) {
            const Scenario scenario = example.load();
            for (const auto& entry : scenario.traffic.remedies) {
                session_.document().replace(scenario, example.title);
                traffic->waitForResults();
                auto* box = window_.findChild<QCheckBox*>(fromUtf8(nameOf(entry.first)));
                times.push_back(frame([&] {
                    box->click();
                    traffic->waitForResults();
                }));
            }
        }
        row("Traffic: a switch in an example, to the painted window", "slowest", {std::ranges::max(times)});
    }

    void timeLooking() {
        timeFrames("Hover on a node", [&](int number) {
            session_.setView(&ViewState::hovered, nodeAt(1 + number % size_.nodes));
        });
        auto* view = window_.findChild<RingView*>();
        timeFrames("Zoom", [&](int number) { view->zoomBy(number % 36 < 18 ? 1.15 : 1 / 1.15); });
    }

private:
    static constexpr int frames = 500;

    void settle() {
        session_.waitForPicture();
        // The first pass may only lay out, and ask for the painting.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    double frame(const std::function<void()>& input) {
        return milliseconds([&] {
            input();
            settle();
        });
    }

    void timeFrames(const QString& work, const std::function<void(int)>& input) {
        std::vector<double> times(frames);
        for (int number = 0; number < frames; ++number) {
            times[number] = frame([&] { input(number); });
        }
        row(work, size_.name, times);
    }

    Size size_;
    Session session_;
    MainWindow window_;
};

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForFirstPaint)

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsSet(startUpVariable)) {
        return Launch::run(argc, argv);
    }
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    FlatStyle::apply(Theme::of(false));
    std::printf("| Work, on %s at %gx | Size | Median | p99 |\n|---|---|--:|--:|\n",
                qPrintable(QApplication::platformName()), application.devicePixelRatio());

    saveScenario(testing::evenScenario(small.nodes, small.vnodes, small.keys), folder.filePath("small.json"));
    timeStartUp("Start to first paint", "first example", {});
    timeStartUp("Start to first paint", small.name, {folder.filePath("small.json")});
    for (const Size& size :
         {Size{.name = "5 x 8, 600 keys", .nodes = 5, .vnodes = 8, .keys = 600},
          Size{.name = "3 x 160, 10,000 keys", .nodes = 3, .vnodes = 160, .keys = 10'000},
          Size{.name = "30 x 160, 1 million keys", .nodes = 30, .vnodes = 160, .keys = 1'000'000},
          Size{.name = "100 x 160, 10,000 keys", .nodes = 100, .vnodes = 160, .keys = 10'000}, medium,
          large}) {
        if (!QString(size.name).startsWith(QApplication::arguments().value(1))) {
            continue;
        }
        Bench bench(size);
        bench.timeEdits();
        bench.timeAnimation();
        bench.timeSlider();
        bench.timeLooking();
        bench.timeTuning();
        bench.timeTraffic();
        bench.timeComparing();
    }
    Bench(small).timeSwitches();
}
