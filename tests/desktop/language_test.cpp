#include "app/common/language.h"
#include "app/common/step_text.h"
#include "app/common/word_joiner.h"
#include "app/desktop/language_menu.h"
#include "app/desktop/widgets/flat_style.h"
#include "app/desktop/window_keeper.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QGlyphRun>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTextLayout>

using namespace ringscope;

namespace {

// In the application's own event loop, which closing the last window would end early.
void choose(WindowKeeper& keeper, int entry) {
    keeper.window().findChild<QMenu*>("languageMenu")->actions().at(entry)->trigger();
    QTimer::singleShot(0, qApp, [] { QTimer::singleShot(50, qApp, [] { QApplication::exit(1); }); });
    QCOMPARE(QApplication::exec(), 1);
}

QStringList linesOf(QTextLayout& layout, double width) {
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << withoutJoiners(layout.text().mid(line.textStart(), line.textLength())).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    QTemporaryDir settings_;

private slots:
    void initTestCase() {
        QApplication::setOrganizationName("ringscope-tests");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings_.path());
        FlatStyle::apply(Theme::of(false));
        Language::wrapAtSpaces();
    }

    void init() { Language::use("en"); }

    void theMenuSwitchesAtOnceAndKeepsTheWork() {
        Session session;
        WindowKeeper keeper(session);
        const Scenario start = Examples::all().front().load();
        session.document().replace(start, "Test");
        keeper.window().show();
        keeper.window().findChild<QAction*>("addNodeAction")->trigger();
        keeper.window().findChild<QLineEdit*>("findKey")->setText("apple");
        keeper.window().showWorkspace(3);
        const Scenario edited = session.scenario();

        choose(keeper, 2);
        QCOMPARE(Language::code(), "ko");
        QCOMPARE(LanguageMenu::remembered(), "ko");
        QVERIFY(keeper.window().isVisible());
        QVERIFY(keeper.window().isWindowModified());
        const auto* tabs = keeper.window().findChild<QTabBar*>("workspaces");
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "트래픽");
        QCOMPARE(keeper.window().findChild<QLineEdit*>("findKey")->text(), "apple");
        QVERIFY(session.clock().isInUse());
        QVERIFY(session.waitForPicture());
        QVERIFY(withoutJoiners(session.picture()->result->explanation.headline).contains("추가 후"));
        QVERIFY(session.scenario() == edited);

        choose(keeper, 1);
        QCOMPARE(Language::code(), "en");
        session.document().history().undo();
        QVERIFY(session.scenario() == start);
    }

    void qtsOwnButtonsAreTranslated() {
        Language::use("ko");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text(), "취소");
    }

    void buttonsDoNotShowAMenusAccessKey() {
        QAction* action = makeAction(this, "play", "재생(&P)", {}, [] {});
        QCOMPARE(action->iconText(), "재생");
        action->setText("일시 정지(&P)");
        QCOMPARE(action->iconText(), "일시 정지");
        QCOMPARE(action->toolTip(), "일시 정지");
        action->setIconText("+");
        QCOMPARE(action->iconText(), "+");
    }

    void sentencesWrapOnlyAtSpaces() {
        Language::use("ko");
        QTextLayout layout(StepText::tr("Every key was placed afresh."), uiFont(13));
        QTextOption option;
        option.setWrapMode(QTextOption::WordWrap);
        layout.setTextOption(option);
        QCOMPARE(linesOf(layout, 1), QStringList({"모든", "키를", "새로", "배치했습니다."}));
    }

    void koreanHasItsFontInBothWeights() {
        for (const QFont::Weight weight : {QFont::Normal, QFont::DemiBold}) {
            QTextLayout layout("노드", uiFont(12, weight));
            linesOf(layout, 100);
            const QRawFont font = layout.glyphRuns().front().rawFont();
            QCOMPARE(font.familyName(), "NanumBarunGothic");
            QCOMPARE(font.weight() > QFont::Medium, weight == QFont::DemiBold);
        }
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
