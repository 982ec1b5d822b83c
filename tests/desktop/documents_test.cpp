#include "app/common/scenario_file.h"
#include "app/common/text_file.h"
#include "app/desktop/examples.h"
#include "tests/desktop/driven_window.h"
#include "tests/desktop/headless.h"
#include "tests/support/scenarios.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QMimeData>
#include <QTableWidget>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

const char* const scaleOut = RINGSCOPE_SOURCE_DIR "/resources/examples/scale-out.json";

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSavedOpensWithTheSameStepsAndColours() {
        DrivenWindow app("scale-out");
        // Inserted before later nodes, so its colour is not the one that its place in the file would give.
        app.click("addNode");
        const QColor color = app.colorOf("cache-f");
        const std::string saved = writeScenario(app.session.scenario());
        const QString path = app.folder.filePath("mine.json");
        QVERIFY(app.window.files().saveAs(path));
        QVERIFY(!app.window.isWindowModified());
        app.trigger("newAction");
        app.window.files().menu()->aboutToShow();
        app.find<QMenu>("recentMenu")->actions().at(0)->trigger();
        app.settle();
        QCOMPARE(writeScenario(app.session.scenario()), saved);
        QCOMPARE(app.colorOf("cache-f"), color);
        QVERIFY(app.window.windowTitle().startsWith("mine.json"));
    }

    void aBadFileLeavesTheDocumentAlone() {
        DrivenWindow app("scale-out");
        app.click("addNode");
        const Scenario before = app.session.scenario();
        writeAtomically(app.folder.filePath("bad.json"), "{\"format\": 1,\n\"nodes\": [\n}");
        app.window.files().open(app.folder.filePath("bad.json"));
        app.settle();
        QVERIFY(app.find<QMessageBox>("fileError")->text().contains("bad.json, line 3: Malformed JSON"));
        QVERIFY(app.session.scenario() == before);
        QVERIFY(app.session.document().history().canUndo());
    }

    void aFailedSaveIsReportedAndStaysModified() {
        DrivenWindow app("scale-out");
        app.click("addNode");
        QVERIFY(!app.window.files().saveAs(app.folder.filePath("missing/mine.json")));
        QVERIFY(app.find<QMessageBox>("fileError")->text().contains("cannot be written"));
        QVERIFY(app.window.isWindowModified());
    }

    void closingAsksAboutUnsavedWork() {
        DrivenWindow app("scale-out");
        const QString path = app.folder.filePath("mine.json");
        QVERIFY(app.window.files().saveAs(path));
        app.click("addNode");
        app.answerWith("Cancel");
        QVERIFY(!app.window.close());
        app.answerWith("Save");
        QVERIFY(app.window.close());
        QCOMPARE(loadSource(path).scenario.steps.size(), 4U);
    }

    void aDroppedNodeListIsNeverSavedOver() {
        DrivenWindow app("first-ring");
        writeAtomically(app.folder.filePath("nodes.txt"), "a\nb 2\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.folder.filePath("nodes.txt"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window, &enter);
        QCoreApplication::sendEvent(&app.window, &drop);
        app.answerWith("Nodes or a scenario");
        QTRY_COMPARE(app.session.document().title(), "nodes.txt");
        QCOMPARE(app.session.cluster().nodes.size(), 2U);
        QVERIFY(app.session.document().path().isEmpty());
    }

    void aKeyFileIsAnEditThatCanBeUndone() {
        DrivenWindow app("scale-out");
        writeAtomically(app.folder.filePath("keys.txt"), "a\r\nb\r\na\r\n");
        app.window.files().useKeyFile(app.folder.filePath("keys.txt"));
        app.settle();
        QCOMPARE(app.result().after().load.requests, 3U);
        QCOMPARE(app.disagreement(), "");
        app.undo();
        QCOMPARE(app.result().after().load.keys, 600U);
    }

    void aKeyTableIsPreviewedAndItsColumnsChosen() {
        DrivenWindow app("scale-out");
        writeAtomically(app.folder.filePath("keys.csv"), "from,to,gets\na,x,2\nb,x,5\n");
        app.window.files().offerKeyFile(app.folder.filePath("keys.csv"));
        app.settle();
        QCOMPARE(app.find<QTableWidget>("keyPreview")->item(1, 0)->text(), "b");
        QVERIFY(!app.find<QAbstractButton>("useColumns")->isEnabled());
        app.find<QComboBox>("keyColumn")->setCurrentText("to");
        app.find<QComboBox>("countColumn")->setCurrentText("gets");
        app.click("useColumns");
        QCOMPARE(app.result().after().load.keys, 1U);
        QCOMPARE(app.result().after().load.requests, 7U);
        QVERIFY(app.session.scenario().keys.columns == (KeyColumns{.key = "to", .count = "gets"}));
    }

    void theUserCanSayThatATableHasAHeader() {
        DrivenWindow app("scale-out");
        writeAtomically(app.folder.filePath("keys.csv"), "product\na\nb\n");
        app.window.files().offerKeyFile(app.folder.filePath("keys.csv"));
        app.settle();
        QTest::keyClick(app.find<QCheckBox>("hasHeader"), Qt::Key_Space);
        app.click("useColumns");
        QCOMPARE(app.result().after().load.keys, 2U);
    }

    void everyExampleIsInTheMenu() {
        QStringList listed;
        for (const Example& example : Examples::all()) {
            const Scenario scenario = example.load();
            QVERIFY(!scenario.steps.empty() || !scenario.traffic.remedies.empty());
            listed << example.name + ".json";
        }
        listed.sort();
        QCOMPARE(listed, QDir(RINGSCOPE_SOURCE_DIR "/resources/examples").entryList(QDir::Files));
    }

    void theNewestJobWinsAndASlowOneIsStopped() {
        JobRunner runner;
        QList<int> delivered;
        runner.submit([](const Work& work) -> JobRunner::Delivery {
            while (true) {
                work.reach(0.5);
            }
        });
        for (const int number : {1, 2}) {
            runner.submit([&, number](const Work&) { return [&, number] { delivered << number; }; });
        }
        QTRY_VERIFY(!runner.isBusy());
        QCOMPARE(delivered, QList{2});
    }

    void aCancelledComputationSaysSoAndCanBeResumed() {
        DrivenWindow app("scale-out");
        app.find<QAction>("addNodeAction")->trigger();
        app.session.evaluations().cancel();
        QVERIFY(!app.session.waitForPicture());
        auto* notice = app.find<QWidget>("computingNotice");
        QVERIFY(notice->isVisible());
        QTest::mouseClick(notice->findChild<QAbstractButton*>(), Qt::LeftButton);
        app.settle();
        QCOMPARE(app.disagreement(), "");
    }

    void exportNeedsNoDisplay() {
        const QTemporaryDir folder;
        const auto exported = [&](const QStringList& options) {
            const Exit run =
                runWithoutDisplay(QStringList{scaleOut, "--export", folder.filePath("out.png")} + options);
            return run.status == 0 ? QImage(folder.filePath("out.png")) : QImage();
        };
        const QImage midway = exported({"--step", "2", "--progress", "0.5", "--size", "801x451"});
        QCOMPARE(midway.size(), QSize(801, 451));
        QCOMPARE(midway.pixelColor(2, 2), Theme::of(false).canvas);
        QVERIFY(midway != exported({"--step", "2", "--size", "801x451"}));
        const QImage window = exported({"--window", "--theme", "dark", "--size", "1280x720"});
        QCOMPARE(window.size(), QSize(1280, 720));
        QCOMPARE(window.pixelColor(2, 2), Theme::of(true).window);
        for (const char* workspace : {"compare", "tune"}) {
            QCOMPARE(exported({"--workspace", workspace, "--size", "320x180"}).size(), QSize(320, 180));
        }
    }

    void badCommandLinesGetOneClearMessage() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("out.png");
        const QTemporaryDir inputs;
        const QString heavy = inputs.filePath("heavy.json");
        writeAtomically(
            heavy,
            R"({"format": 1, "placement": {"scheme": "jump"}, "nodes": [{"name": "a", "weight": 1e9}]})");
        for (const auto& [arguments, cause] : std::vector<std::pair<QStringList, QString>>{
                 {{scaleOut, "--export", out, "--step", "9"}, "no step 9"},
                 {{scaleOut, "--export", out, "--size", "big"}, "--size"},
                 {{scaleOut, "--export", out, "--progress", "2"}, "--progress"},
                 {{scaleOut, "--export", folder.filePath("no/out.png"), "--size", "64x64"},
                  "cannot be written"},
                 {{folder.filePath("none.json"), "--export", out}, "none.json"},
                 {{heavy, "--export", out, "--workspace", "compare"}, "20,000,000 points"},
                 {{scaleOut}, "no display"}}) {
            const Exit run = runWithoutDisplay(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains(cause) && run.errors.count(u'\n') == 1, qPrintable(run.errors));
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

QTEST_MAIN(DocumentsTest)
#include "documents_test.moc"
