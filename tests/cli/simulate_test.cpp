#include "tests/cli/folder.h"

#include <QJsonArray>
#include <QTest>

using namespace ringscope::testing;

namespace {

QStringList words(const char* line) {
    return QString(line).split(u' ');
}

int sumOf(const QJsonObject& object, const QStringList& fields) {
    int sum = 0;
    for (const QString& field : fields) {
        sum += object[field].toInt(-1);
    }
    return sum;
}

} // namespace

class SimulateTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        folder_.write("one.txt", "only\n");
        folder_.write("trace.txt", "a\nb\na\nc\nb\na\na\n");
        folder_.write("grow.json", R"({"format": 1, "placement": {"scheme": "modulo"}, "keys": {"count": 200},
            "nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "steps": [{"at": 3, "add": [{"name": "d"}]}],
            "traffic": {"rate": 2000, "run_s": 6}})");
    }

    void web12HasItsPublishedHits() {
        const QString trace = qEnvironmentVariable("RINGSCOPE_PUBLIC_DATA") + "/web12-trace.txt";
        if (qEnvironmentVariableIsEmpty("RINGSCOPE_PUBLIC_DATA") || !QFile::exists(trace)) {
            QSKIP("Set RINGSCOPE_PUBLIC_DATA to a folder that holds web12-trace.txt.");
        }
        for (const auto& [room, hits] :
             {std::pair("100", 34'631), std::pair("1000", 61'882), std::pair("5000", 77'153)}) {
            const QJsonObject run = folder_.json({"simulate", "one.txt", "--trace",
                                                  QFileInfo(trace).absoluteFilePath(), "--cache-keys", room});
            QCOMPARE(run["requests"].toInt(), 95'607);
            QCOMPARE(run["hits"].toInt(), hits);
        }
    }

    void aTraceIsReplayedOnceInRowsOfASecond() {
        const QJsonObject run =
            folder_.json(words("simulate one.txt --trace trace.txt --rate 3 --cache-keys 2"));
        QCOMPARE(run["requests"].toInt(), 7);
        QCOMPARE(run["hits"].toInt(), 2);
        QCOMPARE(columns(run["seconds"], {"t", "requests", "hits", "backend"}), "0 3 1 2, 1 3 0 3, 2 1 1 0");
    }

    void cacheKeysAreForEachUnitOfWeight() {
        folder_.write("heavy.txt", "only 3\n");
        QCOMPARE(folder_.json(words("simulate heavy.txt --trace trace.txt --cache-keys 1"))["hits"].toInt(),
                 4);
    }

    void aMissFillsAfterTheLatency() {
        const auto rows = [&](const QStringList& more) {
            const QStringList command =
                words("simulate one.txt --trace trace.txt --rate 1 --backend-latency-ms");
            return columns(folder_.json(command + more)["seconds"], {"hits", "backend"});
        };
        QCOMPARE(rows({"2000"}), "0 1, 0 1, 1 0, 0 1, 1 0, 1 0, 1 0");
        QCOMPARE(rows({"2001"}), "0 1, 0 1, 0 1, 0 1, 1 0, 1 0, 1 0");
        QCOMPARE(rows({"2001", "--remedy", "coalescing"}), "0 1, 0 1, 0 0, 0 1, 1 0, 1 0, 1 0");
    }

    void byDefaultNothingIsLimitedAndEachKeyMissesOnce() {
        const QJsonObject run = folder_.json(words("simulate one.txt --keys trace.txt"));
        QCOMPARE(run["seconds"].toArray().size(), 20);
        QCOMPARE(columns(QJsonArray{run}, {"requests", "hits", "backend", "errors"}), "100000 99997 3 0");
    }

    void stepEveryReplacesTheScenariosTimes() {
        const QJsonObject run = folder_.json(words("simulate grow.json --warm --step-every 2 --rate 4000"));
        const int moved = folder_.json(words("simulate grow.json --warm"))["backend"].toInt();
        QVERIFY(moved > 130 && moved < 170);
        QCOMPARE(columns(run["seconds"], {"backend"}), QString("0, 0, %1, 0").arg(moved));
    }

    void zipfAndSeedChooseTheRequests() {
        const QStringList command = words("simulate grow.json --zipf 3 --json");
        QVERIFY(folder_.json(command)["seconds"][0]["busiest_node"].toInt() > 1'600);
        QCOMPARE(folder_.output(command + words("--seed 1")), folder_.output(command));
        QVERIFY(folder_.output(command + words("--seed 2")) != folder_.output(command));
    }

    void outcomesAddUpInEachRowAndRowsToTheTotal() {
        folder_.write("troubled.json", R"({"format": 1, "nodes": [{"name": "a"}, {"name": "b"}],
            "keys": {"count": 300}, "steps": [{"at": 2, "fail": ["a"]}],
            "traffic": {"zipf": 1, "rate": 1000, "run_s": 5, "write_share": 0.1, "node_capacity": 600,
                "notice_after_s": 1, "backend_capacity": 50, "backend_timeout_ms": 100,
                "remedies": {"coalescing": true, "client_cache": true, "refill_limit": {"per_s": 80}}}})");
        const QJsonObject run = folder_.json({"simulate", "troubled.json"});
        const QJsonArray seconds = run["seconds"].toArray();
        const QStringList outcomes = words("hits fetched coalesced writes errors");
        const QStringList errors = words("refused timed_out overloaded lost");
        QMap<QString, int> totals;
        for (const auto& second : seconds) {
            const QJsonObject row = second.toObject();
            QCOMPARE(sumOf(row, outcomes), row["requests"].toInt());
            QCOMPARE(sumOf(row, errors), row["errors"].toInt());
            for (const QString& field : outcomes + errors + words("backend client_hits stale delayed")) {
                totals[field] += row[field].toInt();
            }
        }
        for (const auto& [field, total] : totals.asKeyValueRange()) {
            QVERIFY2(total > 0 && total == run[field].toInt(), qPrintable(field));
        }
    }

    // Defined below the class, since moc misreads a quote after a backslash in a raw string.
    void csvAndJsonQuoteAwkwardNames();

    void aRemedyIsAppliedAndComparedWithTheRunWithout() {
        const QStringList plain = words("simulate grow.json --warm");
        const QStringList remedied = plain + words("--remedy ring");
        QVERIFY(folder_.json(remedied)["backend"].toInt() * 2 < folder_.json(plain)["backend"].toInt());
        QVERIFY(!folder_.output(plain).contains("without --remedy"));
        const QByteArray text = folder_.output(remedied);
        QVERIFY2(text.contains("without --remedy") && text.contains("backend load fell"), text.constData());
    }

    void oneRemedyMayMakeAnotherApply() {
        QCOMPARE(folder_.run(words("simulate grow.json --remedy rollout")).status, 2);
        QCOMPARE(folder_.run(words("simulate grow.json --remedy rollout --remedy bounded-load")).status, 0);
    }

private:
    Folder folder_;
};

void SimulateTest::csvAndJsonQuoteAwkwardNames() {
    folder_.write("names.json", R"({"format": 1, "keys": {"count": 1}, "placement": {"scheme": "modulo"},
        "nodes": [{"name": "=a,\"b\""}], "steps": [{"at": 1, "remove": ["=a,\"b\""], "add": [{"name": "é\\"}]}],
        "traffic": {"store": true, "rate": 10, "run_s": 3}})");
    QCOMPARE(folder_.output(words("simulate names.json --csv")),
             "t,requests,hits,backend,errors,client_hits,fetched,coalesced,writes,refused,timed_out,"
             "overloaded,lost,stale,delayed,busiest_node,bytes_copied,bytes_left,"
             "\"node =a,\"\"b\"\"\",\"node é\\\"\n"
             "0,10,10,0,0,0,0,0,0,0,0,0,0,0,0,10,0,0,10,0\n"
             "1,10,10,0,0,0,0,0,0,0,0,0,0,0,0,10,100000,0,10,0\n"
             "2,10,10,0,0,0,0,0,0,0,0,0,0,0,0,10,0,0,0,10\n");
    QCOMPARE(columns(folder_.json(words("simulate names.json"))["copies"], {"from", "to", "bytes"}),
             "=a,\"b\" é\\ 100000");
}

QTEST_GUILESS_MAIN(SimulateTest)
#include "simulate_test.moc"
