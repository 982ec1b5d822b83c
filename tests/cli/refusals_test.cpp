#include "core/base/limits.h"
#include "tests/cli/folder.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

void checkRefusal(const Outcome& outcome, const QStringList& mentions) {
    QCOMPARE(outcome.status, 2);
    QCOMPARE(outcome.out, "");
    QVERIFY2(outcome.err.startsWith("ringscope-cli: ") && outcome.err.count('\n') == 1,
             outcome.err.constData());
    for (const QString& mention : mentions) {
        QVERIFY2(outcome.err.contains(mention.toUtf8()), qPrintable(mention + " is not in: " + outcome.err));
    }
}

QByteArray scenarioWith(const QByteArray& members) {
    return R"({"format": 1, "nodes": [{"name": "alpha"}], )" + members + "}";
}

} // namespace

class RefusalsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        folder_.write("nodes.txt", "a\nb\n");
        folder_.write("twice.txt", "a\na\n");
        folder_.write("keys.csv", "from,to\na,b\n");
        folder_.write("latin1.txt", "one\ncaf\xE9\n");
        folder_.write("folder/file", "");
    }

    void badUsage_data() {
        QTest::addColumn<QStringList>("mentions");
        const auto row = [](const char* arguments, const QStringList& mentions) {
            QTest::newRow(arguments) << mentions;
        };
        row("--", {"route, load, plan"});
        row("rout nodes.txt", {"rout", "route, load, plan"});
        row("route", {"SOURCE"});
        row("load nodes.txt extra", {"load SOURCE"});
        row("plan nodes.txt nodes.txt nodes.txt", {"[AFTER]"});
        row("load nodes.txt --replicas 2", {"replicas"});
        row("load nodes.txt --step", {"--step"});
        row("load nodes.txt --step -1", {"--step", "-1"});
        row("load nodes.txt --step 1", {"no step 1"});
        row("route nodes.txt --json --replicas 0", {"--replicas", "at least 1"});
        row("load nodes.txt --from yaml", {"--from", "yaml"});
        row("load nodes.txt --from scenario", {"nodes.txt", "line 1", "JSON"});
        row("load absent.json", {"absent.json", "cannot be read"});
        row("load folder", {"folder", "cannot be read"});
        row("load nodes.txt --keys absent.txt", {"absent.txt", "cannot be read"});
        row("load nodes.txt --keys keys.csv", {"keys.csv", "--key-column"});
        row("route nodes.txt --keys latin1.txt", {"latin1.txt", "line 2", "UTF-8"});
        row("compare nodes.txt extra", {"compare SOURCE"});
        row("compare nodes.txt --flows few", {"--flows", "few"});
        row("tune nodes.txt --vnodes 0", {"--vnodes", "at least 1"});
        row("tune nodes.txt --vnodes 1,,2", {"--vnodes"});
        row("tune nodes.txt --vnodes 1,many", {"--vnodes", "many"});
        row("tune nodes.txt --vnodes 1,10000001", {"20,000,000"});
        row("tune nodes.txt --target-peak 0.9", {"--target-peak", "0.9"});
        row("tune nodes.txt --target-peak nan", {"--target-peak", "nan"});
        row("tune nodes.txt --hashes --json", {"--hashes", "--json"});
        row("simulate nodes.txt nodes.txt extra", {"simulate SOURCE"});
        row("simulate nodes.txt --rate 0", {"--rate", "0"});
        row("simulate nodes.txt --rate nan --json", {"--rate", "nan"});
        row("simulate nodes.txt --zipf 3.5", {"--zipf", "3.5"});
        row("simulate nodes.txt --cache-keys 0", {"--cache-keys"});
        row("simulate nodes.txt --cache-keys 1.5", {"--cache-keys", "1.5"});
        row("simulate nodes.txt --step-every 0", {"--step-every"});
        row("simulate nodes.txt --backend-latency-ms -1 --csv", {"--backend-latency-ms", "-1"});
        row("simulate nodes.txt --seed x", {"--seed", "x"});
        row("simulate nodes.txt --rate 1e9 --json", {"4,000,000,000"});
        row("simulate nodes.txt --step 0", {"--step"});
        row("simulate nodes.txt --json --csv", {"--json", "--csv"});
        row("simulate nodes.txt --trace nodes.txt --zipf 1", {"--trace", "--zipf"});
        row("simulate nodes.txt --trace nodes.txt --warm", {"--trace", "--warm"});
        row("simulate nodes.txt --trace absent.txt", {"absent.txt", "cannot be read"});
        row("simulate nodes.txt --trace folder/file", {"keys"});
        row("simulate nodes.txt --remedy luck", {"--remedy", "luck", "coalescing"});
        row("simulate nodes.txt --remedy coalescing", {"coalescing", "nothing"});
        row("plan nodes.txt twice.txt --json", {"twice.txt", "line 2", "repeated"});
    }
    void badUsage() {
        QFETCH(const QStringList, mentions);
        checkRefusal(folder_.run(QString(QTest::currentDataTag()).split(u' ')), mentions);
    }

    void badSource_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("mentions");
        const auto row = [](const char* title, const QByteArray& source, const QStringList& mentions) {
            QTest::newRow(title) << source << mentions;
        };
        row("empty", "", {"source", "empty"});
        row("malformed", scenarioWith("\n\n,"), {"source", "line 3", "Malformed JSON"});
        row("unknown field", scenarioWith(R"("placement": {"vnode": 3})"), {"placement.vnode", "vnodes"});
        row("line end in a field", scenarioWith(R"("two\nlines": 1)"), {"Unknown field"});
        row("unknown node", scenarioWith(R"("steps": [{}, {"fail": ["beta"]}])"), {"step 2", "fail", "beta"});
        row("repeated name", scenarioWith(R"("steps": [{"add": [{"name": "alpha"}]}])"), {"step 1", "alpha"});
        row("negative weight", "a\nbeta -2\n", {"source", "line 2", "beta", "-2"});
        row("point outside",
            scenarioWith(R"("placement": {"hash": "toy"}, "steps": [{"positions": {"alpha": [600]}}])"),
            {"alpha", "600", "599"});
        row("missing key file", scenarioWith(R"("keys": {"file": "absent.txt"})"), {"absent.txt"});
        row("bad key file", scenarioWith(R"("keys": {"file": "latin1.txt"})"), {"latin1.txt", "line 2"});
        row("too many keys", scenarioWith(R"("keys": {"count": 1e12})"), {"keys.count", "50,000,000"});
        row("too many points", "a 1e9\n", {"20,000,000"});
        row("table not prime", scenarioWith(R"("placement": {"table_size": 100})"),
            {"table_size", "prime", "101"});
        row("bound too low", scenarioWith(R"("placement": {"bound": 1})"),
            {"placement.bound", "more than 1"});
        row("senseless traffic", scenarioWith(R"("traffic": {"write_share": 2})"),
            {"traffic.write_share", "2"});
        row("steps out of order", scenarioWith(R"("steps": [{"at": 5}, {"at": 4}])"), {"step 2", "4", "5"});
        row("too deep", QByteArray(100, '['), {"64 levels"});
    }
    // Even a command that would not use the faulty part refuses the source.
    void badSource() {
        QFETCH(const QByteArray, source);
        QFETCH(const QStringList, mentions);
        folder_.write("source", source);
        checkRefusal(folder_.run({"route", "source", "key"}), mentions);
        checkRefusal(folder_.run({"load", "source", "--keys", "nodes.txt"}), mentions);
        checkRefusal(folder_.run({"plan", "source", "--json"}), mentions);
        checkRefusal(folder_.run({"compare", "source"}), mentions);
        checkRefusal(folder_.run({"tune", "source"}), mentions);
        checkRefusal(folder_.run({"simulate", "source"}), mentions);
    }

    void sourceOver64MiBIsRefusedBySize() {
        // The files are all NULs, so one that gets past its size is refused for its content.
        folder_.write("large", "");
        QVERIFY(QFile::resize(folder_.path("large"), limits::sourceBytes));
        checkRefusal(folder_.run({"load", "large"}), {"large", "UTF-8"});
        QVERIFY(QFile::resize(folder_.path("large"), limits::sourceBytes + 1));
        checkRefusal(folder_.run({"load", "large"}), {"large", "64 MiB"});
    }

    void aServerListIsPlainNamesOnlyWhenForced() {
        folder_.write("servers.txt", "host:11211:2\n");
        QCOMPARE(folder_.output({"route", "servers.txt", "k"}), "k\thost:11211\n");
        QCOMPARE(folder_.output({"route", "servers.txt", "k", "--from", "nodes"}), "k\thost:11211:2\n");
    }

private:
    Folder folder_;
};

QTEST_GUILESS_MAIN(RefusalsTest)
#include "refusals_test.moc"
