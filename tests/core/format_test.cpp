#include "core/formats/source_format.h"
#include "core/scenario/edits.h"
#include "tests/core/fixtures.h"

#include <QDir>
#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

void checkRoundTrip(const Scenario& scenario) {
    const Scenario read = parse(writeScenario(scenario));
    QVERIFY(read.start == scenario.start);
    QVERIFY(read.steps == scenario.steps);
    QVERIFY(read.traffic == scenario.traffic);
    // Lists of keys are equal only when shared, so these are compared by content.
    QCOMPARE(read.keys.kind, scenario.keys.kind);
    QCOMPARE(read.keys.text, scenario.keys.text);
    QVERIFY(read.keys == scenario.keys || requestedKeys(*read.keys.set) == requestedKeys(*scenario.keys.set));
}

using Weights = std::vector<std::pair<std::string, double>>;

Weights weightsIn(std::string_view source) {
    const Cluster cluster = recogniseSource(source).read({.text = source}).start;
    Weights weights;
    for (const Node& node : cluster.nodes) {
        weights.emplace_back(cluster.name(node.id), node.weight);
    }
    return weights;
}

} // namespace

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void randomScenariosReadBackEqual() {
        forRandomScenariosOfEveryScheme(8, [](Scenario& scenario, RandomScenarios& random) {
            const std::vector<NodeId> nodes = nodesEverPresent(scenario);
            setColor(scenario, nodes[random.below(nodes.size())], static_cast<Rgb>(random.below(0x1000000)));
            checkRoundTrip(scenario);
        });
    }

    void everyExampleReadsBackEqual() {
        const QStringList files = QDir(RINGSCOPE_SOURCE_DIR "/resources/examples").entryList({"*.json"});
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            checkRoundTrip(example(file.toStdString()));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(file));
        }
    }

    // Defined below the class, since moc takes a hash sign in a raw string for a directive.
    void awkwardValuesReadBackEqual();
    void onlyFormatAndNodesAreRequired();
    void everyFieldOfANodeIsRead();

    void widePositionsAreWrittenAsText() {
        const std::string text =
            writeScenario(scenarioWith(R"("nodes": [{"name": "a", "positions": [100, 9007199254740993]}])"));
        QVERIFY2(text.find("[100,\"9007199254740993\"]") != std::string::npos, text.c_str());
    }

    void keyFileIsAskedForAsWritten() {
        const Scenario scenario =
            readScenario(scenarioText(R"("nodes": [], "keys": {"file": "../keys.txt"})"),
                         [](const std::string& path, const KeyColumns&) {
                             return KeySource::list(std::vector<std::string_view>{path});
                         });
        QCOMPARE(requestedKeys(*scenario.keys.set), Texts{"../keys.txt"});
    }

    void changesApplyInTheirFixedOrder() {
        // Written backwards: each change needs, or overrides, one that comes after it in the text.
        const Scenario scenario = scenarioWith(R"("nodes": [{"name": "a", "zone": "old"}, {"name": "b"}],
            "steps": [{"placement": {"hash": "toy"}, "recover": ["b"], "fail": ["a", "b"], "positions": {"a": [7]},
                       "weight": {"a": 3}, "add": [{"name": "a", "weight": 2, "positions": [9999]}], "remove": ["a"]}])");
        const std::vector<Node> expected{
            {.id = idOf(scenario, "b")},
            {.id = idOf(scenario, "a"), .weight = 3, .positions = std::vector<Hash>{7}, .failed = true}};
        QVERIFY(clusterAt(scenario, 1).nodes == expected);
    }

    void placementChangesMerge() {
        const Scenario scenario = scenarioWith(R"("nodes": [], "placement": {"hash": "md5", "vnodes": 7},
            "steps": [{"placement": {"vnodes": 320}}, {"placement": {"replicas": 2}}])");
        const PlacementSettings expected{.hash = &hashNamed("md5"), .vnodes = 320, .replicas = 2};
        QVERIFY(clusterAt(scenario, 2).placement == expected);
    }

    void nodeListHasNamesWeightsAndComments() {
        QCOMPARE(weightsIn("# fleet\r\n\r\na\r\n  b\t2.5  # big\nc#1 0\r10.0.0.1:11211 1e1"),
                 (Weights{{"a", 1}, {"b", 2.5}, {"c#1", 0}, {"10.0.0.1:11211", 10}}));
    }

    void sourcesAreRecognisedByContent() {
        QCOMPARE(weightsIn("\r\n " + scenarioText(R"("nodes": [{"name": "a"}])")), (Weights{{"a", 1}}));
        QCOMPARE(weightsIn("[::1]:6379 2\n"), (Weights{{"[::1]:6379", 2}}));
        QCOMPARE(weightsIn("fe80::1:2\n"), (Weights{{"fe80::1:2", 1}}));
    }
};

void FormatTest::awkwardValuesReadBackEqual() {
    checkRoundTrip(scenarioWith(R"("placement": {"scheme": "modulo", "replicas": 3, "label": ""},
        "nodes": [{"name": "a\\b 키", "weight": 0.30000000000000004, "failed": true, "color": "#00000f"},
                  {"name": "huge", "weight": 1e300, "positions": []}],
        "keys": {"list": ["", " ", "two\nlines", ""]},
        "steps": [{}, {"title": "Tab\t"}, {"positions": {"huge": null}, "placement": {"label": "", "replicas": 1}}])"));
}

void FormatTest::onlyFormatAndNodesAreRequired() {
    const Scenario brief = scenarioWith(R"("nodes": [{"name": "a"}])");
    QVERIFY(brief == scenarioWith(R"("nodes": [{"name": "a", "weight": 1}], "steps": [],
        "placement": {"scheme": "ring", "hash": "xxh3", "vnodes": 160, "label": "{name}#{i}", "replicas": 1},
        "keys": {"pattern": "user:{}", "count": 10000})"));
}

void FormatTest::everyFieldOfANodeIsRead() {
    const Scenario scenario = scenarioWith(R"("nodes": [{"name": "a", "weight": 2.5, "zone": "east",
        "color": "#f80", "failed": true, "positions": [5, "18446744073709551615"]}])");
    const NodeId id = idOf(scenario, "a");
    const Node expected{.id = id,
                        .weight = 2.5,
                        .zone = "east",
                        .positions = std::vector<Hash>{5, UINT64_MAX},
                        .failed = true};
    QVERIFY(scenario.start.nodes == std::vector{expected});
    QCOMPARE(scenario.start.roster->color(id), 0xFF8800U);
}

QTEST_APPLESS_MAIN(FormatTest)
#include "format_test.moc"
