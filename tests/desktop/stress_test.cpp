#include "app/common/language.h"
#include "app/common/text_file.h"
#include "app/desktop/dialogs/recovery_offer.h"
#include "app/desktop/learn/progress_store.h"
#include "app/desktop/workspaces.h"
#include "tests/desktop/headless.h"
#include "tests/desktop/monkey.h"
#include "tests/support/scenarios.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QProcess>
#include <QSettings>
#include <QTextDocument>
#include <QXmlStreamReader>

#include <filesystem>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

int numberFrom(const char* variable, int otherwise) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

QByteArray awkwardScenario() {
    const QStringList names{"<b>bold</b>&amp;", "<img src=x>",     "\"q\" 'a' %1",      "=1+1",
                            "שלום עולם",        "🔥👩‍💻", QString(1'000, u'W')};
    QJsonArray nodes;
    for (const QString& name : names) {
        nodes << QJsonObject{{"name", name}, {"zone", name}};
    }
    const QJsonObject step{{"title", names[0]},
                           {"remove", QJsonArray{names.back()}},
                           {"add", QJsonArray{QJsonObject{{"name", "<i>" + names.back()}}}}};
    return QJsonDocument(QJsonObject{{"format", 1},
                                     {"placement", QJsonObject{{"vnodes", 2}}},
                                     {"nodes", nodes},
                                     {"keys", QJsonObject{{"list", QJsonArray::fromStringList(names)}}},
                                     {"steps", QJsonArray{step}}})
        .toJson();
}

} // namespace

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", home_.path().toUtf8()); }

    // RINGSCOPE_MONKEY_ACTIONS and RINGSCOPE_MONKEY_SEED make a longer or another run.
    void theWindowAgreesWithAFreshComputationAfterEachBurst() {
        constexpr int actionsPerWindow = 200;
        const int seed = numberFrom("RINGSCOPE_MONKEY_SEED", 1);
        const int windows = numberFrom("RINGSCOPE_MONKEY_ACTIONS", 400) / actionsPerWindow;
        for (int round = seed; round < seed + windows && !QTest::currentTestFailed(); ++round) {
            DrivenWindow app("scale-out");
            Monkey monkey(app, round);
            for (int done = 0; done < actionsPerWindow; done += Monkey::burstLength) {
                monkey.burst();
                // The last burst is cut short by the window's closing.
                if (done + Monkey::burstLength < actionsPerWindow) {
                    monkey.calmDown();
                    const QString fault = app.disagreement();
                    if (!fault.isEmpty()) {
                        qInfo("At step %zu of %s", app.session.playback().step(),
                              writeScenario(app.session.scenario()).c_str());
                    }
                    QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(round).arg(fault)));
                }
            }
            if (round % 25 == 0) {
                qInfo("Passed seed %d.", round);
            }
        }
    }

    void unsavedWorkIsOfferedBackOnlyAfterAKill() {
        const QString root = home_.filePath("unsaved");
        const QString afterKill = home_.filePath("killed");
        Scenario edited;
        {
            DrivenWindow app("scale-out");
            const Recovery recovery(app.session.document(), root);
            QVERIFY(app.window.files().saveAs(home_.filePath("work.json")));
            app.click("addNode");
            edited = app.session.scenario();
            const auto copies = [&] { return QDir(root).entryList(QDir::Dirs | QDir::NoDotAndDotDot); };
            QTRY_VERIFY(QFile::exists(root + '/' + copies().value(0) + "/scenario.json"));
            Document other;
            QVERIFY(Recovery(other, root).remains().empty());
            // What a kill would leave, but for a lock of a process that is gone.
            QVERIFY(QDir().mkpath(afterKill));
            std::filesystem::copy((root + '/' + copies().front()).toStdString(),
                                  (afterKill + "/left").toStdString());
        }
        QCOMPARE(QDir(root).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());

        DrivenWindow app("first-ring");
        Recovery recovery(app.session.document(), afterKill);
        app.answerWith("Ask next time");
        RecoveryOffer::ask(&app.window, recovery);
        app.answerWith("Restore");
        RecoveryOffer::ask(&app.window, recovery);
        QCOMPARE(writeScenario(app.session.scenario()), writeScenario(edited));
        QVERIFY(app.session.document().isModified());
        QCOMPARE(app.session.document().path(), home_.filePath("work.json"));
        QVERIFY(recovery.remains().empty());
    }

    void damagedSettingsAndProgressDoNotStopTheWindow() {
        QVERIFY(QDir().mkpath(QFileInfo(ProgressStore::path()).path()));
        writeAtomically(ProgressStore::path(), QByteArray("{\"format\": 1, \xff\0[[", 18));
        DrivenWindow app("first-ring");
        for (const char* key : {"geometry", "theme", "reducedMotion", "recentFiles", "language"}) {
            QSettings().setValue(key, QByteArray("\x01\xd9\xd0\xcb\x00\x03\xff\xff", 8));
        }
        app.window.restoreSettings();
        app.showWorkspace("Learn");
        app.showWorkspace("Ring");
        QCOMPARE(app.disagreement(), "");
    }

    void awkwardNamesStayTextAndBreakNoLayout() {
        DrivenWindow app(parse(awkwardScenario().toStdString()));
        app.showStep(1);
        app.session.setView(&ViewState::soughtKey, "<img src=x>");
        for (const QString& workspace : Workspaces::titles()) {
            app.showWorkspace(workspace);
            QVERIFY(!app.window.grab().isNull());
            QCOMPARE(app.window.size(), QSize(1280, 720));
            for (const QLabel* label : app.window.findChildren<QLabel*>()) {
                QVERIFY2(label->textFormat() == Qt::PlainText ||
                             !label->text().contains(QRegularExpression("<(b>bold|img src=x|i>WWW)")),
                         qPrintable(label->text()));
            }
        }
    }

    void awkwardNamesStayTextInSvg() {
        writeAtomically(home_.filePath("awkward.json"), awkwardScenario());
        for (const char* workspace : {"ring", "compare", "tune", "traffic"}) {
            const Exit exit = runWithoutDisplay({home_.filePath("awkward.json"), "--step", "1", "--workspace",
                                                 workspace, "--export", home_.filePath("awkward.svg")});
            QVERIFY2(exit.status == 0, qPrintable(exit.errors));
            QXmlStreamReader svg(QByteArray::fromStdString(readSourceText(home_.filePath("awkward.svg"))));
            while (!svg.atEnd()) {
                svg.readNext();
                QVERIFY(svg.name() != u"b" && svg.name() != u"img" && svg.name() != u"i");
            }
            QCOMPARE(svg.errorString(), "");
        }
    }

private:
    QTemporaryDir home_;
};

QTEST_MAIN(StressTest)
#include "stress_test.moc"
