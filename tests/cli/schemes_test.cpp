#include "core/placement/scheme.h"
#include "core/tune/advice.h"
#include "tests/cli/folder.h"
#include "tests/support/key_texts.h"
#include "tests/support/obvious.h"
#include "tests/support/scenarios.h"
#include "tests/support/textbook.h"

#include <QJsonArray>
#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

QByteArray source(const QString& scheme) {
    return QString(R"({"format": 1,
        "placement": {"scheme": "%1", "vnodes": 8, "table_size": 251, "probes": 5, "bound": 1.1, "slots": 64},
        "nodes": [{"name": "a"}, {"name": "b", "weight": 2}, {"name": "c"}, {"name": "idle", "weight": 0}],
        "keys": {"count": 300},
        "steps": [{"add": [{"name": "d"}]}, {"fail": ["b"]}, {"remove": ["a"]}, {"fail": ["c", "d"]}]})")
        .arg(scheme)
        .toUtf8();
}

QString nameOf(const Scheme& scheme) {
    return QString::fromStdString(std::string(scheme.name));
}

Scenario scenarioUnder(const QString& scheme) {
    return parse(source(scheme).toStdString());
}

std::vector<NodeId> ownersAt(const Scenario& scenario, std::size_t step) {
    return obvious::owners(*obvious::textbookAt(scenario, step), *scenario.start.placement.hash,
                           distinctKeys(*scenario.keys.set));
}

QByteArray routeLines(const Scenario& scenario, std::size_t step, std::size_t replicas) {
    const auto scheme = obvious::textbookAt(scenario, step);
    std::string lines;
    for (const std::string& key : distinctKeys(*scenario.keys.set)) {
        std::string names;
        for (const NodeId node :
             scheme->replicas({.hash = (*scenario.start.placement.hash)(key), .text = key}, replicas)) {
            names.append(names.empty() ? "" : ",").append(scenario.start.name(node));
        }
        lines.append(key).append("\t").append(names.empty() ? "-" : names).append("\n");
    }
    return QByteArray::fromStdString(lines);
}

void checkSteps(const QJsonArray& steps, const Scenario& scenario) {
    QCOMPARE(steps.size(), std::ssize(scenario.steps));
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const QJsonObject step = steps[index].toObject();
        const obvious::Flows expected =
            obvious::flows(ownersAt(scenario, index), ownersAt(scenario, index + 1));
        obvious::Flows actual;
        qint64 moved = 0;
        const QJsonArray flows = step["flows"].toArray();
        for (const QJsonValue flow : flows) {
            const auto node = [&](const char* end) {
                return idOf(scenario, flow[QLatin1String(end)].toString().toStdString());
            };
            actual[{node("from"), node("to")}] = flow[u"keys"].toInteger();
            moved += flow[u"keys"].toInteger();
        }
        QVERIFY(actual == expected);
        QCOMPARE(step["moved_keys"].toInteger(), moved);
        QVERIFY(step.contains("moved_share") && step["needless_keys"].isDouble());
    }
}

} // namespace

// Every scheme through every command, and the two commands that range over them.
class SchemesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const Scheme& scheme : schemes()) {
            folder_.write(nameOf(scheme), source(nameOf(scheme)));
        }
    }

    void routeEqualsTheTextbook() {
        for (const Scheme& scheme : schemes()) {
            const QString name = nameOf(scheme);
            const Scenario scenario = scenarioUnder(name);
            QCOMPARE(folder_.output({"route", name, "--step", "3"}), routeLines(scenario, 3, 1));
            QCOMPARE(folder_.output({"route", name, "--step", "4"}), routeLines(scenario, 4, 1));
            const Outcome outcome = folder_.run({"route", name, "--step", "2", "--replicas", "2"});
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.out, routeLines(scenario, 2, 2));
            QCOMPARE(outcome.err.contains("no replicas"), !scheme.hasReplicas);
        }
    }

    void routeExplainsEveryScheme() {
        for (const Scheme& scheme : schemes()) {
            for (const std::size_t step : {2, 4}) {
                const QByteArrayList lines = folder_
                                                 .output({"route", nameOf(scheme), "user:0", "--explain",
                                                          "--step", QString::number(step)})
                                                 .split('\n');
                QCOMPARE(lines.front(),
                         routeLines(scenarioUnder(nameOf(scheme)), step, 1).split('\n').front());
                QVERIFY(lines.value(1).startsWith("    "));
            }
        }
    }

    void loadEqualsTheTextbook() {
        const QStringList withoutShares{"range", "rendezvous", "jump", "bounded-load"};
        for (const Scheme& scheme : schemes()) {
            const Scenario scenario = scenarioUnder(nameOf(scheme));
            const std::vector<NodeId> owners = ownersAt(scenario, 2);
            const QJsonArray nodes = folder_.json({"load", nameOf(scheme), "--step", "2"})["nodes"].toArray();
            QCOMPARE(nodes.size(), 5);
            for (const QJsonValue node : nodes) {
                const NodeId id = idOf(scenario, node[u"name"].toString().toStdString());
                QCOMPARE(node[u"keys"].toInteger(), std::ranges::count(owners, id));
            }
            QCOMPARE(nodes[0][u"share"].isNull(), withoutShares.contains(nameOf(scheme)));
        }
    }

    void planEqualsTheTextbook() {
        for (const Scheme& scheme : schemes()) {
            checkSteps(folder_.json({"plan", nameOf(scheme)})["steps"].toArray(),
                       scenarioUnder(nameOf(scheme)));
        }
    }

    void compareIsThePlanOfEachOfNineSchemes() {
        const QJsonArray rows = folder_.json({"compare", "jump"})["schemes"].toArray();
        QCOMPARE(columns(rows, {"scheme"}),
                 "ring, modulo, range, rendezvous, jump, maglev, multi-probe, bounded-load, slots");
        const QByteArray table = folder_.output({"compare", "jump"});
        for (const QJsonValue row : rows) {
            checkSteps(row[u"steps"].toArray(), scenarioUnder(row[u"scheme"].toString()));
        }
        QCOMPARE(table.count("An even split"), 4);
        QCOMPARE(table.toLower().count("rendezvous"), 4);
    }

    void compareWithoutStepsShowsTheState() {
        QCOMPARE(folder_.json({"compare", "ring", "--step", "4"}).value("schemes")[0]["steps"], QJsonArray());
        QVERIFY(folder_.output({"compare", "ring", "--step", "4"}).startsWith("Step 4"));
    }

    void tuneListsTheCountsInTheOrderGiven() {
        const Cluster cluster = clusterAt(scenarioUnder("maglev"), 1);
        const QJsonObject tuned =
            folder_.json({"tune", "maglev", "--step", "1", "--vnodes", "100,1,10,1", "--target-peak", "1.3"});
        QCOMPARE(columns(tuned["points"], {"vnodes"}), "100, 1, 10, 1");
        const QJsonArray points = tuned["points"].toArray();
        for (const QJsonValue point : points) {
            const auto vnodes = static_cast<std::size_t>(point[u"vnodes"].toInteger());
            const Balance own = sweep(cluster, {&vnodes, 1}).front();
            const Band peaks = luckAt(cluster, vnodes).peak;
            QCOMPARE(point[u"peak"].toDouble(), own.peak);
            QCOMPARE(point[u"spread"].toDouble(), own.spread);
            QCOMPARE(point[u"peak_median"].toDouble(), peaks.median);
            QCOMPARE(point[u"peak_p95"].toDouble(), peaks.high);
        }
        QCOMPARE(static_cast<std::size_t>(tuned["recommended"].toInteger(-1)),
                 advise(cluster, 1.3).setting.value_or(0));
    }

    void tuneSaysWhyNoCountWillDo() {
        for (const QStringList& options : {QStringList{"--target-peak", "1"}, QStringList{"--step", "4"}}) {
            const QStringList arguments = QStringList{"tune", "ring", "--vnodes", "5"} + options;
            const QJsonObject tuned = folder_.json(arguments);
            QVERIFY(tuned["recommended"].isNull());
            QVERIFY(!tuned["reason"].toString().isEmpty());
            QVERIFY(folder_.output(arguments).contains(tuned["reason"].toString().toUtf8()));
        }
    }

    void tuneComparesHashesOnRequest() {
        QVERIFY(!folder_.output({"tune", "range", "--vnodes", "5"}).contains("murmur3"));
        QVERIFY(folder_.output({"tune", "range", "--hashes"}).contains("murmur3"));
    }

private:
    Folder folder_;
};

QTEST_GUILESS_MAIN(SchemesTest)
#include "schemes_test.moc"
