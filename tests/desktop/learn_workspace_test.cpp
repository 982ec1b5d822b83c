#include "app/common/language.h"
#include "app/common/scenario_file.h"
#include "app/common/text_file.h"
#include "app/common/word_joiner.h"
#include "app/desktop/learn/beat_panel.h"
#include "app/desktop/learn/course.h"
#include "app/desktop/learn/learn_workspace.h"
#include "app/desktop/learn/presenter.h"
#include "app/desktop/widgets/count_slider.h"
#include "tests/desktop/driven_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>

using namespace ringscope;
using namespace ringscope::testing;
using Form = Question::Form;

namespace {

struct LearnWindow : DrivenWindow {
    explicit LearnWindow(const char* example = "first-ring") : DrivenWindow(example) {
        qputenv("XDG_DATA_HOME", folder.path().toUtf8());
        window.showWorkspace(4);
        settle();
    }

    Player& player() { return *window.findChild<Player*>(); }
    Course& course() { return *window.findChild<LearnWorkspace*>()->course(); }
    const WordedBeat& beat() { return *player().beat(); }

    void rest() {
        player().jobs().wait();
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    // To whatever has the keyboard.
    void press(Qt::Key key) {
        QTest::keyClick(QApplication::focusWidget(), key);
        rest();
    }

    void choose(const char* list, int row) {
        find<QListWidget>(list)->setFocus();
        find<QListWidget>(list)->setCurrentRow(row);
        press(Qt::Key_Return);
    }

    QString said(const char* label) {
        const auto* found = window.findChild<QLabel*>(label);
        return found != nullptr ? withoutJoiners(found->text()) : QString();
    }

    void reachGoal() {
        const Step& step = session.scenario().steps[beat().stop.step - 1];
        if (auto* slider = window.findChild<CountSlider*>("tryVnodes")) {
            emit slider->edited(step.placement.vnodes.value_or(1));
        } else {
            find<QDoubleSpinBox>("tryWeight")->setValue(step.weight.begin()->second);
        }
        rest();
    }

    void answerRightly() {
        const Question question = beat().question;
        if (question.form == Form::Number) {
            const QHash<int, double> scales{{static_cast<int>(Fact::Kind::Share), 100},
                                            {static_cast<int>(Fact::Kind::Bytes), 1e-6}};
            QTest::keyClicks(
                QApplication::focusWidget(),
                QString::number(question.answer.number * scales.value(static_cast<int>(question.unit), 1),
                                'f', 2));
        } else if (question.form == Form::Goal) {
            reachGoal();
        } else if (question.form == Form::Checklist) {
            press(Qt::Key_Return);
        }
        for (const std::size_t pick : question.answer.picks) {
            pick < 9 ? press(static_cast<Qt::Key>(Qt::Key_1 + pick)) : player().pick(pick);
        }
        if (!player().isMarked()) {
            press(Qt::Key_Return);
        }
    }

    void clickBand(double turns) {
        auto* view = find<RingView>("stageRing");
        QTest::mouseClick(view, Qt::LeftButton, {}, view->scene().geometry.at(turns).toPoint());
        rest();
    }
};

} // namespace

class LearnWorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Language::use("en"); }

    void everyLessonPlaysToItsEndByKeyboard_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("ko") << "ko";
    }

    void everyLessonPlaysToItsEndByKeyboard() {
        const QFETCH(QString, language);
        Language::use(language);
        LearnWindow app;
        QSignalSpy judged(&app.player(), &Player::judged);
        app.choose("lessons", 0);
        for (const Curriculum::Lesson& lesson : Curriculum::bundled().lessons) {
            for (const Stop& stop : stopsOf(lesson.scenario)) {
                const QByteArray where =
                    QByteArray::fromStdString(lesson.topic + ": " + stop.beat.title.at("en"));
                QVERIFY2(app.beat().stop.beat == stop.beat, where);
                QCOMPARE(app.said("beatTitle").contains(QRegularExpression("[가-힣]")) ||
                             app.said("beatText").contains(QRegularExpression("[가-힣]")),
                         language == u"ko");
                QCOMPARE(app.player().isAsking(), stop.beat.ask.kind != Ask::Kind::None);
                if (app.player().isAsking()) {
                    app.answerRightly();
                    QVERIFY2(judged.size() == 1 && judged.takeFirst().front().toBool(), where);
                }
                QVERIFY2(app.find<BeatPanel>("beatPanel")->verticalScrollBar()->maximum() == 0, where);
                QVERIFY2(!app.session.document().isModified(), where);
                app.press(Qt::Key_PageDown);
            }
        }
        QVERIFY(app.find<QListWidget>("lessons")->isVisible());
        QCOMPARE(ProgressStore().progress().lessonsDone.size(), Curriculum::bundled().lessons.size());
    }

    void aDrillIsAnsweredOnTheRingAndItsSlipIsExplained() {
        LearnWindow app;
        app.choose("drills", 1 + static_cast<int>(DrillKind::Range));
        QCOMPARE(app.session.playback().step(), 0U);
        const Option after =
            app.beat().question.options[app.beat().question.traps.front().first.picks.front()];
        app.clickBand((static_cast<double>(after.from) + 20) / 600);
        QVERIFY(app.said("judgement").startsWith("Not quite"));
        QVERIFY(app.said("why").contains("range before it"));
        QCOMPARE(app.session.playback().step(), 1U);
        QVERIFY(ProgressStore().progress().topics.at("adding").isWeak());

        app.press(Qt::Key_Escape);
        app.choose("drills", 1 + static_cast<int>(DrillKind::Owner));
        const Scene& hidden = app.find<RingView>("stageRing")->scene();
        QVERIFY(hidden.discs.empty() &&
                !app.window.findChild<LearnWorkspace*>()->findChild<QWidget*>("lookup")->isVisible());
        QCOMPARE(QSet(hidden.tracks.front().before.begin(), hidden.tracks.front().before.end()).size(), 1);
        const NodeId owner = app.beat().question.options[app.beat().question.answer.picks.front()].node;
        app.clickBand(static_cast<double>(std::ranges::find(hidden.markers, owner, &Marker::node)->position) /
                      600);
        QCOMPARE(app.said("judgement"), "Right.");
    }

    void theLearnerTakesOverAndComesBack() {
        LearnWindow app;
        app.choose("lessons", 3);
        app.player().goTo(1, true);
        app.rest();
        const Scenario lesson = app.session.scenario();
        app.click("takeOver");
        app.click("addNode");
        QCOMPARE(app.session.scenario().steps.size(), lesson.steps.size() + 1);
        app.showWorkspace("Learn");
        QVERIFY(app.player().isTakenOver());
        QCOMPARE(app.player().stop(), 1U);
        app.click("comeBack");
        QVERIFY(app.session.scenario() == lesson && !app.session.document().isModified());
        QCOMPARE(app.session.playback().step(), app.beat().stop.step);
    }

    void theLearnerMayDeleteTheStepThatABeatIsAbout() {
        LearnWindow app;
        app.choose("lessons", 3);
        app.click("toggleWriting");
        app.click("toggleWriting");
        app.player().startBundled({});
        app.player().goTo(app.player().stops().size() - 1, true);
        app.rest();
        const auto* stops = app.find<QComboBox>("editStop");
        const QString last = stops->currentText();
        app.click("takeOver");
        while (!app.session.scenario().steps.empty()) {
            app.session.playback().show(1);
            app.find<QAction>("deleteStepAction")->trigger();
        }
        app.showWorkspace("Learn");
        app.rest();
        QCOMPARE(stops->currentText(), last);
        QVERIFY(app.beat().stop.step > 0);

        app.session.document().saveAs(app.folder.filePath("mine.json"));
        app.player().replay();
        app.rest();
        QCOMPARE(app.beat().stop.step, 0U);
    }

    void clickingDeleteTooOftenOnlyEmptiesTheStep() {
        LearnWindow app;
        app.choose("lessons", 3);
        app.click("toggleWriting");
        app.rest();
        Scenario expected = app.session.scenario();
        std::vector<Beat>& beats = beatsAt(expected, 0);
        QVERIFY(!beats.empty());
        for (std::size_t click = 0; click <= beats.size(); ++click) {
            app.find<QAbstractButton>("deleteBeat")->click();
        }
        beats.clear();
        QVERIFY(app.session.scenario() == expected);
    }

    void aMockInterviewEndsInItsWeakTopics() {
        LearnWindow app;
        app.click("mock");
        std::size_t spoken = 0;
        for (std::size_t question = 0; question < Course::mockQuestions; ++question) {
            spoken += app.beat().question.form == Form::Checklist ? 1 : 0;
            question == 1 ? app.press(Qt::Key_Return) : app.answerRightly();
            app.press(Qt::Key_Return);
        }
        QCOMPARE(spoken, 4U);
        QCOMPARE(app.said("mockScore"), "9 of 10 right");
        const std::string missed = app.course().results()[1].topic;
        app.click("weakLesson");
        QVERIFY(app.session.scenario().title == Curriculum::bundled().lessonOn(missed)->scenario.title);

        app.course().startMock(std::chrono::milliseconds(0));
        QVERIFY(QSignalSpy(&app.course(), &Course::mockEnded).wait(60'000));
    }

    void aTeacherWritesALessonWithoutCode() {
        LearnWindow app;
        app.click("writeLesson");
        app.showStep(1);
        app.rest();
        QTest::keyClicks(app.find<QLineEdit>("editTitle"), "<b>D</b> joins");
        QTest::keyClicks(app.find<QPlainTextEdit>("editThen"), "Moved: {moved_range} {nonsense}");
        emit app.find<QComboBox>("editKind")->activated(static_cast<int>(Ask::Kind::Choice));
        app.rest();
        QVERIFY(app.said("editStatus").contains("has no answer") &&
                app.said("editStatus").contains("{nonsense}"));
        app.find<QPlainTextEdit>("editOptions")->insertPlainText("All\n* Few");
        app.rest();
        QVERIFY(app.said("editStatus").startsWith("The answer: Few"));
        QCOMPARE(app.session.document().history().count(), 4);
        const QString path = app.folder.filePath("mine.json");
        QVERIFY(app.window.files().saveAs(path));

        app.trigger("newAction");
        app.showWorkspace("Ring");
        app.window.files().open(path);
        app.settle();
        app.rest();
        app.press(Qt::Key_Space);
        QCOMPARE(app.said("beatTitle"), "<b>D</b> joins");
        QCOMPARE(app.find<QLabel>("beatTitle")->textFormat(), Qt::PlainText);
        app.press(Qt::Key_2);
        QVERIFY(app.said("then").contains("Moved: (100, 150] {nonsense}"));
    }

    void anyScenarioIsPresentedWithItsResultsHeldBack() {
        LearnWindow app("scale-out");
        app.showWorkspace("Ring");
        app.trigger("presentAction");
        app.rest();
        QVERIFY(app.window.isFullScreen() && app.session.view().highContrast &&
                !app.find<QWidget>("workspaces")->isVisible());
        const auto shown = [&](const char* name) {
            return app.window.findChild<Presenter*>()->findChild<QLabel*>(name);
        };
        app.press(Qt::Key_H);
        app.press(Qt::Key_PageDown);
        QVERIFY(app.session.playback().step() == 0 && shown("explanation") == nullptr);
        app.press(Qt::Key_Right);
        QCOMPARE(app.session.playback().step(), 1U);
        QCOMPARE(shown("explanation")->text(), app.result().explanation.headline);
        const std::size_t steps = app.session.scenario().steps.size();
        app.press(Qt::Key_A);
        QCOMPARE(shown("explanation")->text(), app.result().explanation.headline);
        app.press(Qt::Key_Space);
        QCOMPARE(app.session.scenario().steps.size(), steps + 1);
        app.press(Qt::Key_Escape);
        QVERIFY(!app.window.isFullScreen() && !app.session.view().highContrast && app.ring()->isVisible());
    }

    void damagedProgressIsSetAsideAndALaterVersionIsLeftAlone() {
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.path().toUtf8());
        const QDir data = QFileInfo(ProgressStore::path()).dir();
        data.mkpath(".");
        const auto finish = [] {
            return ProgressStore().change(
                [](LearnerProgress& progress) { progress.lessonsDone.insert("ring"); });
        };
        writeAtomically(ProgressStore::path(), R"({"format": 2})");
        QVERIFY(finish().contains("later version"));
        QCOMPARE(QFileInfo(ProgressStore::path()).size(), 13);
        writeAtomically(ProgressStore::path(), R"({"format": 1, )");
        QCOMPARE(finish(), QString());
        QCOMPARE(ProgressStore().progress().lessonsDone.size(), 1U);
        QCOMPARE(data.entryList(QDir::Files).size(), 2);
    }
};

QTEST_MAIN(LearnWorkspaceTest)
#include "learn_workspace_test.moc"
