#include "tests/cli/folder.h"
#include "tests/support/key_texts.h"
#include "tests/support/obvious.h"
#include "tests/support/scenarios.h"

#include <QJsonArray>
#include <QStandardPaths>
#include <QTest>

#include <set>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

// Under the toy hash, the keys a, d and e hash to 97, 100 and 101.
constexpr const char* zoned = R"({"format": 1, "placement": {"hash": "toy", "replicas": 2},
    "nodes": [{"name": "A", "zone": "east", "positions": [100]},
              {"name": "B", "zone": "east", "positions": [250], "weight": 2},
              {"name": "C", "zone": "west", "positions": [550]}, {"name": "idle", "weight": 0}],
    "keys": {"list": ["a", "e", "a", "d"]},
    "steps": [{"fail": ["A"]}, {"fail": ["B", "C"]}]})";

// Nodes cache-0, cache-1, ... of weights 1, 2, 1, ...
QByteArray nodeList(int count) {
    QString lines;
    for (int number = 0; number < count; ++number) {
        lines += QString("cache-%1 %2\n").arg(number).arg(1 + number % 2);
    }
    return lines.toUtf8();
}

Cluster listedCluster(int count) {
    Cluster cluster = evenScenario(count, 160, 0).start;
    for (int number = 1; number < count; number += 2) {
        cluster.nodes[number].weight = 2;
    }
    return cluster;
}

std::map<QString, qint64> obviousFlows(int nodesBefore, int nodesAfter, const Texts& keys) {
    const Cluster after = listedCluster(nodesAfter);
    std::map<QString, qint64> named;
    for (const auto& [nodes, count] :
         obvious::flows(obvious::owners(listedCluster(nodesBefore), keys), obvious::owners(after, keys))) {
        named[QString::fromStdString(after.name(nodes.first) + ">" + after.name(nodes.second))] = count;
    }
    return named;
}

std::map<QString, qint64> flowsOf(const QJsonValue& step) {
    std::map<QString, qint64> named;
    const QJsonArray flows = step["flows"].toArray();
    for (const auto& item : flows) {
        const QJsonObject flow = item.toObject();
        named[flow["from"].toString() + ">" + flow["to"].toString()] += flow["keys"].toInteger();
    }
    return named;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { folder_.write("zoned.json", zoned); }

    void routePrintsALineForEachKeyInOrder() {
        QCOMPARE(folder_.output({"route", firstRing}),
                 "user:12\tA\nsession:88\tA\nproduct:7\tB\ncart:45\tA\n");
        QCOMPARE(folder_.output({"route", "zoned.json"}), "a\tA\ne\tB\na\tA\nd\tA\n");
    }

    void routeTakesKeysAsArguments() {
        QCOMPARE(folder_.output({"route", firstRing, "product:7", "é키", "product:7", "--step", "1"}),
                 "product:7\tD\né키\tA\nproduct:7\tD\n");
    }

    void keysMayLookLikeCommandsOrOptions() {
        QCOMPARE(columns(folder_.json({"route", firstRing, "plan", "", "--", "--help", "-style"})["keys"],
                         {"key"}),
                 "plan, , --help, -style");
    }

    void routeListsReplicasOnlyWhenAsked() {
        QCOMPARE(folder_.output({"route", "zoned.json", "a"}), "a\tA\n");
        QCOMPARE(folder_.output({"route", "zoned.json", "a", "--replicas", "2"}), "a\tA,C\n");
        QCOMPARE(folder_.output({"route", "zoned.json", "a", "--replicas", "9"}), "a\tA,C,B\n");
    }

    void routePrintsADashForNoNode() {
        QCOMPARE(folder_.output({"route", "zoned.json", "a", "--step", "2"}), "a\t-\n");
        QCOMPARE(folder_.output({"route", "zoned.json", "a", "--step", "2", "--replicas", "2"}), "a\t-\n");
        QCOMPARE(columns(folder_.json({"route", "zoned.json", "a", "--step", "2"})["keys"], {"node"}),
                 "null");
    }

    void routeJsonHasHashAndReplicas() {
        const QJsonValue keys = folder_.json({"route", "zoned.json", "a", "e", "--replicas", "2"})["keys"];
        QCOMPARE(columns(keys, {"key", "hash", "node"}), "a 97 A, e 101 B");
        QCOMPARE(keys[1]["replicas"].toArray(), (QJsonArray{"B", "C"}));
    }

    void routeExplainsTheWalk() {
        const QByteArray text =
            folder_.output({"route", "zoned.json", "user:12", "--explain", "--replicas", "2", "--step", "1"});
        QVERIFY(text.startsWith("user:12\tC,B\n"));
        for (const char* part :
             {"hash 544", "Owner: C", "wrap round", "node failed: A at 100", "Replica 2: B"}) {
            QVERIFY2(text.contains(part), text.constData());
        }
    }

    void routeOfANodeListEqualsTheObviousWay() {
        folder_.write("nodes.txt", nodeList(5));
        const Cluster cluster = listedCluster(5);
        const Texts keys = obvious::patternKeys("user:", 10000);
        const std::vector<NodeId> owners = obvious::owners(cluster, keys);
        std::string expected;
        for (std::size_t key = 0; key < keys.size(); ++key) {
            expected += keys[key] + "\t" + cluster.name(owners[key]) + "\n";
        }
        QVERIFY(folder_.output({"route", "nodes.txt"}).toStdString() == expected);
        QCOMPARE(folder_.json({"route", "nodes.txt"})["keys"].toArray().size(), 10000);
    }

    void loadJsonHasEveryNode() {
        const QStringList fields{"name", "weight", "points", "share", "keys", "requests"};
        QCOMPARE(columns(folder_.json({"load", "zoned.json"})["nodes"], fields),
                 "A 1 1 0.25 2 3, B 2 1 0.25 1 1, C 1 1 0.5 0 0, idle 0 0 0 0 0");
        QCOMPARE(columns(folder_.json({"load", "zoned.json", "--step", "1"})["nodes"], fields),
                 "A 1 1 0 0 0, B 2 1 0.5 3 4, C 1 1 0.5 0 0, idle 0 0 0 0 0");
    }

    void loadPrintsATable() {
        const QByteArray text = folder_.output({"load", "zoned.json"});
        const QByteArrayList lines = text.split('\n');
        QCOMPARE(lines.value(0).simplified(),
                 "Node Weight Points Fair share Hash space Keys Requests Keys / fair");
        QCOMPARE(lines.value(1).simplified(), "A 1 1 25.0% 25.0% 2 3 2.67×");
        QVERIFY(folder_.output({"load", "zoned.json", "--step", "2"}).contains("C (failed)"));
    }

    void keysOptionReplacesTheKeys() {
        folder_.write("keys.txt", "e\ne\ne\n");
        QCOMPARE(columns(folder_.json({"load", "zoned.json", "--keys", "keys.txt"})["nodes"],
                         {"keys", "requests"}),
                 "0 0, 1 3, 0 0, 0 0");
    }

    void planJsonHasEveryStep() {
        const QJsonValue steps = folder_.json({"plan", "zoned.json"})["steps"];
        QCOMPARE(columns(steps, {"moved_keys", "moved_share", "needless_keys"}), "2 0.25 0, 3 1 0");
        QCOMPARE(columns(steps[0]["flows"], {"from", "to", "keys"}), "A B 2");
        QCOMPARE(columns(steps[1]["flows"], {"from", "to", "keys"}), "B null 3");
        QCOMPARE(columns(folder_.json({"plan", "zoned.json", "--step", "1"})["steps"], {"step"}), "2");
        QCOMPARE(folder_.json({"plan", "zoned.json", "--step", "2"}).value("steps"),
                 QJsonValue(QJsonArray()));
    }

    void planExplainsTheFirstExample() {
        const QByteArray text = folder_.output({"plan", firstRing}).simplified();
        for (const char* part : {"product:7, from B to D", "(100, 150]", "From To Keys B D 1"}) {
            QVERIFY2(text.contains(part), text.constData());
        }
    }

    void planCountsNeedlessMoves() {
        // The keys 0 to 5 hash to 48 to 53. Of them, 2 and 5 go to c, and 3 and 4 swap between a and b.
        folder_.write("modulo.json", R"({"format": 1, "placement": {"scheme": "modulo", "hash": "toy"},
            "nodes": [{"name": "a"}, {"name": "b"}], "keys": {"pattern": "{}", "count": 6},
            "steps": [{"add": [{"name": "c"}]}, {"placement": {"hash": "md5"}}]})");
        const QJsonValue steps = folder_.json({"plan", "modulo.json"})["steps"];
        QCOMPARE(steps[0]["moved_keys"].toInt(), 4);
        QCOMPARE(steps[0]["needless_keys"].toInt(), 2);
        QVERIFY(steps[1]["moved_share"].isNull());
    }

    void planFromSourceToAfterMatchesNodesByName() {
        folder_.write("before.txt", nodeList(3));
        folder_.write("after.txt", "cache-3 2\n" + nodeList(3));
        const QJsonValue steps = folder_.json({"plan", "before.txt", "after.txt"})["steps"];
        QCOMPARE(columns(steps, {"needless_keys"}), "0");
        QVERIFY(flowsOf(steps[0]) == obviousFlows(3, 4, obvious::patternKeys("user:", 10000)));
    }

    void planOfARealTraceEqualsTheObviousWay() {
        QFile trace(qEnvironmentVariable("RINGSCOPE_PUBLIC_DATA") + "/web12-trace.txt");
        if (qEnvironmentVariableIsEmpty("RINGSCOPE_PUBLIC_DATA") || !trace.open(QFile::ReadOnly)) {
            QSKIP("Set RINGSCOPE_PUBLIC_DATA to a folder that holds web12-trace.txt.");
        }
        std::set<std::string> distinct;
        while (!trace.atEnd()) {
            distinct.insert(trace.readLine().trimmed().toStdString());
        }
        folder_.write("before.txt", nodeList(24));
        folder_.write("after.txt", nodeList(30));
        const QString keys = QFileInfo(trace).absoluteFilePath();
        const QJsonObject load = folder_.json({"load", "before.txt", "--keys", keys});
        QCOMPARE(load["requests"].toInt(), 95607);
        QCOMPARE(load["keys"].toInt(), 13756);
        const QJsonValue steps = folder_.json({"plan", "before.txt", "after.txt", "--keys", keys})["steps"];
        QVERIFY(flowsOf(steps[0]) == obviousFlows(24, 30, {distinct.begin(), distinct.end()}));
    }

    void helpNamesCommandsAndOptions() {
        const QByteArray help = folder_.output({"--help"});
        for (const char* command : {"route", "load", "plan"}) {
            QVERIFY(help.contains(command));
            const QByteArray options = folder_.output({command, "--help"});
            QVERIFY(options.contains("--keys") && options.contains("--step") && options.contains("--json"));
        }
        QCOMPARE(folder_.output({"--version"}), "ringscope-cli " RINGSCOPE_VERSION "\n");
    }

    void linksNoGuiLibrary() {
        const QString ldd = QStandardPaths::findExecutable("ldd");
        if (ldd.isEmpty()) {
            QSKIP("Listing a program's libraries needs ldd.");
        }
        const QByteArray libraries = folder_.run({RINGSCOPE_CLI}, ldd).out;
        QVERIFY(libraries.contains("Qt6Core"));
        for (const char* library : {"Qt6Gui", "Qt6Widgets", "Qt6Charts", "libX11", "libGL"}) {
            QVERIFY2(!libraries.contains(library), library);
        }
    }

private:
    Folder folder_;
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
