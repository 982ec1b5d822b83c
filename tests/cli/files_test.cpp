#include "app/common/key_file.h"
#include "app/common/scenario_file.h"
#include "tests/cli/folder.h"
#include "tests/support/key_texts.h"
#include "tests/support/scenarios.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

constexpr qsizetype bytesPerRead = 65536;

QByteArray withBom(const QString& text, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding)(QChar(QChar::ByteOrderMark) + text);
}

// Permissions would not stop root, but a limit on file size does.
std::optional<Problem> problemOnAFullDisk(const std::function<void()>& action) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{.rlim_cur = 64, .rlim_max = usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto restore = qScopeGuard([&] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    });
    return problemOf(action);
}

void checkProblem(const std::optional<Problem>& problem, Fault fault, const QString& file,
                  std::size_t line = 0) {
    if (!problem) {
        QFAIL("Nothing was refused.");
    }
    QCOMPARE(problem->fault, fault);
    QCOMPARE(problem->place.file, file.toStdString());
    QCOMPARE(problem->place.line, line);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void keyFileAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString windows = "one\r\n two \r\n키😀\r\none\r\n";
        QTest::newRow("no last line end") << QByteArray("one\n two \n키😀\none");
        QTest::newRow("empty lines") << QByteArray("\none\n\n\n two \n키😀\none\n\n");
        QTest::newRow("CR") << QByteArray("one\r two \r키😀\rone\r");
        QTest::newRow("CRLF") << windows.toUtf8();
        QTest::newRow("UTF-8 BOM") << withBom(windows, QStringConverter::Utf8);
        QTest::newRow("UTF-16 LE") << withBom(windows, QStringConverter::Utf16LE);
        QTest::newRow("UTF-16 BE") << withBom(windows, QStringConverter::Utf16BE);
    }
    void keyFileAsPeopleSaveIt() {
        QFETCH(const QByteArray, bytes);
        folder_.write("node.txt", "n");
        folder_.write("keys.txt", bytes);
        QCOMPARE(folder_.output({"route", "node.txt", "--keys", "keys.txt"}),
                 "one\tn\n two \tn\n키😀\tn\none\tn\n");
    }

    void sourcesMayHaveABom() {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            for (const char* text : {"노드\r\n", R"({"format": 1, "nodes": [{"name": "노드"}]})"}) {
                folder_.write("source", withBom(text, encoding));
                QCOMPARE(folder_.output({"route", "source", "k"}), "k\t노드\n");
            }
        }
    }

    void tinyKeyFilesAreRead() {
        QCOMPARE(keysIn(""), Texts{});
        QCOMPARE(keysIn("a"), Texts{"a"});
        QCOMPARE(keysIn("é"), Texts{"é"});
        QCOMPARE(keysIn("키"), Texts{"키"});
        QCOMPARE(keysIn(withBom("", QStringConverter::Utf8)), Texts{});
        QCOMPARE(keysIn(withBom("", QStringConverter::Utf16LE)), Texts{});
    }

    void charactersSurviveTheEndOfARead() {
        // U+FEFF is a BOM only at the start of the file, and U+FFFD is a character like any other.
        const QString key = "é키😀\uFEFF\uFFFDz";
        const Texts expected{key.toStdString()};
        for (qsizetype before = 0; before < 20; ++before) {
            QCOMPARE(keysIn(QByteArray(bytesPerRead - before, '\n') + key.toUtf8()), expected);
            QCOMPARE(
                keysIn(withBom(QString(bytesPerRead / 2 - before, u'\n') + key, QStringConverter::Utf16LE)),
                expected);
        }
    }

    void otherEncodingsAreRefused_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::newRow("Latin-1") << QByteArray("one\ncaf\xE9\nthree\n") << 2;
        QTest::newRow("Latin-1 at the very end") << QByteArray("one\ncaf\xE9") << 2;
        QTest::newRow("Latin-1 in a later read") << QByteArray(70000, '\n').append("\xE9tat\n") << 70001;
        QTest::newRow("UTF-8 cut short") << QByteArray("one\n😀").chopped(2) << 2;
        QTest::newRow("UTF-16 cut short") << withBom("one\ntwo", QStringConverter::Utf16LE).chopped(1) << 2;
        QTest::newRow("UTF-16 without a BOM") << withBom("one\n", QStringConverter::Utf16LE).mid(2) << 1;
    }
    void otherEncodingsAreRefused() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const int, line);
        checkProblem(problemOf([&] { std::ignore = keysIn(bytes); }), Fault::NotUtf8,
                     folder_.path("keys.txt"), line);
    }

    void savingReplacesTheOldFile() {
        const QString path = folder_.path("saved.json");
        saveScenario(evenScenario(50, 8, 5), path);
        saveScenario(evenScenario(2, 8, 5), path);
        QVERIFY(loadSource(path).scenario == evenScenario(2, 8, 5));
    }

    void failedSaveLeavesTheOldFileWhole() {
        const QString path = folder_.path("full/old.json");
        folder_.write("full/old.json", "the old text");
        // The small one fails only when its buffer is flushed, the large one while it is written.
        for (const std::size_t nodes : {3, 3000}) {
            checkProblem(problemOnAFullDisk([&] { saveScenario(evenScenario(nodes, 8, 5), path); }),
                         Fault::CannotWrite, path);
            QCOMPARE(folder_.read("full/old.json"), "the old text");
            QCOMPARE(QDir(folder_.path("full")).entryList(QDir::Files | QDir::Hidden),
                     QStringList{"old.json"});
        }
    }

    void savingToAMissingFolderIsRefused() {
        const QString path = folder_.path("absent/new.json");
        checkProblem(problemOf([&] { saveScenario({}, path); }), Fault::CannotWrite, path);
    }

    void keyFileIsStillFoundFromAnotherFolder() {
        folder_.write("first/data/keys.txt", "k\n");
        folder_.write("first/s.json",
                      R"({"format": 1, "nodes": [{"name": "n"}], "keys": {"file": "data/keys.txt"}})");
        QVERIFY(QDir().mkpath(folder_.path("second/deep")));
        QVERIFY(QFile::link(folder_.path("second/deep"), folder_.path("link")));
        const Scenario scenario = loadSource(folder_.path("first/s.json")).scenario;
        for (const QString name : {"second/deep/plain.json", "link/linked.json"}) {
            saveScenario(scenario, folder_.path(name));
            QVERIFY(folder_.read(name).contains("\"../../first/data/keys.txt\""));
            QCOMPARE(folder_.output({"route", name}), "k\tn\n");
        }
    }

private:
    [[nodiscard]] Texts keysIn(const QByteArray& bytes) const {
        folder_.write("keys.txt", bytes);
        return requestedKeys(*loadKeys(folder_.path("keys.txt")).set);
    }

    Folder folder_;
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
