#include "tests/cli/folder.h"

#include <QRegularExpression>
#include <QTest>

using namespace ringscope::testing;

namespace {

const char* const zones = RINGSCOPE_SOURCE_DIR "/resources/examples/zones.json";

} // namespace

class CliLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { qputenv("LANGUAGE", "en"); }

    void theSystemsLanguageIsUsedUnlessOneIsAskedFor() {
        const Folder folder;
        const QByteArray korean = folder.output({"--lang=ko", "load", firstRing});
        const QByteArray english = folder.output({"load", firstRing});
        QVERIFY(korean.startsWith("노드"));
        QVERIFY(english.startsWith("Node"));
        qputenv("LANGUAGE", "fr:ko_KR");
        QCOMPARE(folder.output({"load", firstRing}), korean);
        QCOMPARE(folder.output({"load", firstRing, "--lang", "en"}), english);
    }

    void whatProgramsReadIsTheSameInBothLanguages() {
        const Folder folder;
        for (const QStringList& command : QList<QStringList>{{"route"},
                                                             {"route", "a", "--explain", "--json"},
                                                             {"load", "--json"},
                                                             {"plan", "--json"},
                                                             {"compare", "--json"},
                                                             {"tune", "--json", "--target-peak", "1"},
                                                             {"simulate", "--rate", "50", "--json"},
                                                             {"simulate", "--rate", "50", "--csv"}}) {
            const auto in = [&](const char* language) {
                return folder.output(QStringList{command.front(), zones, "--lang", language} +
                                     command.mid(1));
            };
            QCOMPARE(in("ko"), in("en"));
        }
    }

    void errorsAreTranslatedInBothPrograms() {
        const Folder folder;
        for (const Outcome& outcome :
             {folder.run({"load", firstRing, "--step", "99", "--lang", "ko"}),
              folder.run({firstRing, "--export", "a.png", "--step", "99", "--lang", "ko"},
                         RINGSCOPE_DESKTOP)}) {
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains("99단계는 없습니다."), outcome.err);
        }
    }

    void anUnknownLanguageIsRefused() {
        const Outcome outcome = Folder().run({"load", firstRing, "--lang", "fr"});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("en, ko"));
    }

    void koreanHeadingsLineUpWithTheirColumns() {
        const QStringList lines = QString(Folder().output({"load", firstRing, "--lang", "ko"})).split(u'\n');
        QCOMPARE(QString(lines[0]).replace(QRegularExpression("[가-힣]"), "xx").size(), lines[1].size());
    }
};

QTEST_GUILESS_MAIN(CliLanguageTest)
#include "cli_language_test.moc"
