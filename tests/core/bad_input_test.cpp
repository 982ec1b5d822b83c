#include "core/base/limits.h"
#include "core/formats/source_format.h"
#include "tests/core/fixtures.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

void readSource(const std::string& text) {
    recogniseSource(text).read({.text = text});
}

std::string inQuotes(const std::string& text) {
    return '"' + text + '"';
}

std::string withNode(const std::string& fields) {
    return scenarioText(R"("nodes": [{"name": "a"}, {)" + fields + "}]");
}

std::string withMembers(const std::string& members) {
    return scenarioText(R"("nodes": [{"name": "a"}], )" + members);
}

std::string withSecondStep(const std::string& fields) {
    return withMembers(R"("steps": [{"add": [{"name": "b", "positions": [600]}]}, {)" + fields + "}]");
}

// Each item has its own number for `{}`.
std::string numbered(std::string_view item, std::size_t count, std::string_view separator) {
    const NumberedText items(item, "{}");
    std::string text;
    for (std::size_t number = 0; number < count; ++number) {
        text.append(number == 0 ? "" : separator).append(items.at(number));
    }
    return text;
}

std::string jsonNodes(std::size_t count) {
    return '[' + numbered(R"({"name": "n{}"})", count, ",") + ']';
}

void addRefusalColumns() {
    QTest::addColumn<std::string>("text");
    QTest::addColumn<Fault>("fault");
    QTest::addColumn<Place>("place");
    QTest::addColumn<std::string>("subject");
}

// `subject` is the first detail: the name or value that the message quotes.
void refusal(const char* title, const std::string& text, Fault fault, const Place& place = {},
             const std::string& subject = {}) {
    QTest::newRow(title) << text << fault << place << subject;
}

void addJsonRows() {
    using enum Fault;
    refusal("missing comma", "{\n\"format\": 1\n\"nodes\": []}", MalformedJson, {.line = 3});
    refusal("cut short", "{\r\n\"format\": 1,", MalformedJson, {.line = 2});
    refusal("text after the end", scenarioText(R"("nodes": [])") + "\nmore", MalformedJson, {.line = 2});
    refusal("number overflow", withNode(R"("name": "b", "weight": 1e999)"), MalformedJson, {.line = 1});
    refusal("not an object", "[1]", ExpectedObject, {}, "[...]");
    refusal("field twice", withNode(R"("name": "b", "name": "c")"), RepeatedField, {.field = "nodes[1].name"},
            "name");
    refusal("no format", R"({"nodes": []})", MissingField, {}, "format");
    refusal("no nodes", R"({"format": 1})", MissingField, {}, "nodes");
    refusal("later format", R"({"format": 2, "novel": 0})", UnknownFormat, {.field = "format"}, "2");
    refusal("unknown field", withMembers(R"("step": [])"), UnknownField, {.field = "step"}, "step");
    refusal("nodes not a list", scenarioText(R"("nodes": 3)"), ExpectedList, {.field = "nodes"}, "3");
    refusal("node not an object", scenarioText(R"("nodes": [3])"), ExpectedObject, {.field = "nodes[0]"},
            "3");
}

void addNodeRows() {
    using enum Fault;
    const auto named = [](const char* title, const std::string& name, Fault fault,
                          const std::string& subject) {
        refusal(title, withNode(R"("name": )" + name), fault, {.field = "nodes[1].name"}, subject);
    };
    named("name not text", "7", ExpectedText, "7");
    named("empty name", R"("")", EmptyName, "");
    named("tab in name", R"("b\tc")", ControlInName, "b\tc");
    named("repeated name", R"("a")", RepeatedName, "a");
    refusal("no name", withNode(""), MissingField, {.field = "nodes[1]"}, "name");

    const auto field = [](const char* title, const std::string& member, Fault fault, const std::string& path,
                          const std::string& subject) {
        refusal(title, withNode(R"("name": "b", )" + member), fault, {.field = "nodes[1]." + path}, subject);
    };
    field("misspelt field", R"("wieght": 2)", UnknownField, "wieght", "wieght");
    field("weight as text", R"("weight": "2")", ExpectedNumber, "weight", R"("2")");
    field("negative weight", R"("weight": -1)", NegativeWeight, "weight", "b");
    field("failed as number", R"("failed": 1)", ExpectedBoolean, "failed", "1");
    field("colour by name", R"("color": "blue")", ExpectedColor, "color", R"("blue")");
    field("negative position", R"("positions": [0, -1])", ExpectedPosition, "positions[1]", "-1");
    field("fractional position", R"("positions": [1.5])", ExpectedPosition, "positions[0]", "1.5");
    field("rounded position", R"("positions": [1e18])", ExpectedPosition, "positions[0]", "1e+18");
    field("65-bit position", R"("positions": ["18446744073709551616"])", ExpectedPosition, "positions[0]",
          R"("18446744073709551616")");
}

void addSettingRows() {
    using enum Fault;
    const auto setting = [](const char* title, const std::string& members, Fault fault,
                            const std::string& path, const std::string& subject) {
        refusal(title, withMembers(members), fault, {.field = path}, subject);
    };
    setting("unknown setting", R"("placement": {"vnode": 1})", UnknownField, "placement.vnode", "vnode");
    setting("unknown scheme", R"("placement": {"scheme": "rng"})", UnknownChoice, "placement.scheme", "rng");
    setting("unknown hash", R"("placement": {"hash": "sha1"})", UnknownChoice, "placement.hash", "sha1");
    setting("no vnodes", R"("placement": {"vnodes": 0})", ExpectedCount, "placement.vnodes", "0");
    setting("fractional vnodes", R"("placement": {"vnodes": 1.5})", ExpectedCount, "placement.vnodes", "1.5");
    setting("vast vnodes", R"("placement": {"vnodes": 1e30})", TooManyPoints, "placement.vnodes", "");
    setting("no replicas", R"("placement": {"replicas": 0})", ExpectedCount, "placement.replicas", "0");
    setting("table not prime", R"("placement": {"table_size": 65536})", NotPrime, "placement.table_size",
            "65536");
    setting("table a square", R"("placement": {"table_size": 49})", NotPrime, "placement.table_size", "49");
    setting("table of one", R"("placement": {"table_size": 1})", NotPrime, "placement.table_size", "1");
    setting("vast table", R"("placement": {"table_size": 1e30})", TooManySlots, "placement.table_size", "");
    setting("bound of one", R"("placement": {"bound": 1})", BoundTooLow, "placement.bound", "1");
    setting("negative bound", R"("placement": {"bound": -2.5})", BoundTooLow, "placement.bound", "-2.5");
    setting("no probes", R"("placement": {"probes": 0})", ExpectedCount, "placement.probes", "0");
    setting("many probes", R"("placement": {"probes": 1001})", TooManyProbes, "placement.probes", "");
    setting("no slots", R"("placement": {"slots": 0})", ExpectedCount, "placement.slots", "0");
    setting("many slots", R"("placement": {"slots": 10000001})", TooManySlots, "placement.slots", "");
    setting("two kinds of keys", R"("keys": {"list": [], "count": 1})", AmbiguousKeys, "keys", "");
    setting("fixed pattern", R"("keys": {"pattern": "user"})", PatternWithoutNumber, "keys.pattern", "user");
    setting("negative count", R"("keys": {"count": -1})", ExpectedCount, "keys.count", "-1");
    setting("key not text", R"("keys": {"list": ["a", 5]})", ExpectedText, "keys.list[1]", "5");
}

void addStepRows() {
    using enum Fault;
    const auto step = [](const char* title, const std::string& fields, Fault fault, const std::string& path,
                         const std::string& subject) {
        refusal(title, withSecondStep(fields), fault, {.step = 2, .field = "steps[1]." + path}, subject);
    };
    step("unknown change", R"("drop": ["a"])", UnknownField, "drop", "drop");
    step("remove a stranger", R"("remove": ["a", "x"])", UnknownNode, "remove[1]", "x");
    step("fail a stranger", R"("fail": ["x"])", UnknownNode, "fail[0]", "x");
    step("recover a stranger", R"("recover": ["x"])", UnknownNode, "recover[0]", "x");
    step("weigh a stranger", R"("weight": {"x": 1})", UnknownNode, "weight", "x");
    step("move a stranger", R"("positions": {"x": [1]})", UnknownNode, "positions", "x");
    step("fail a removed node", R"("remove": ["a"], "fail": ["a"])", UnknownNode, "fail", "a");
    step("add a member", R"("add": [{"name": "b"}])", RepeatedName, "add[0].name", "b");
    step("weight made negative", R"("weight": {"a": -0.5})", NegativeWeight, "weight", "a");
    step("vast weight", R"("weight": {"a": 1e300})", TooManyPoints, "placement.vnodes", "");
    step("table made even", R"("placement": {"table_size": 8})", NotPrime, "placement.table_size", "8");
    step("space shrinks", R"("placement": {"hash": "toy"})", PointOutsideSpace, "positions", "b");
}

void addNodeListRows() {
    using enum Fault;
    refusal("empty file", "", EmptySource);
    refusal("only comments", "# none\n\n", EmptySource);
    refusal("listed twice", "a\r\n\r\na 2", RepeatedName, {.line = 3}, "a");
    refusal("listed negative", "a\nb -2", NegativeWeight, {.line = 2}, "b");
    for (const char* line : {"b heavy", "b 1,5,", "b 2 east", "b inf", "b nan", "b,x", "b;x"}) {
        refusal(line, std::string("a\n") + line, NodeLine, {.line = 2});
    }
}

using SourceOfSize = std::function<std::string(std::size_t)>;

void limitRow(const char* title, std::size_t limit, Fault fault, const SourceOfSize& source) {
    QTest::newRow(title) << source(limit) << source(limit + 1) << fault;
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void refusalNamesCauseAndPlace_data() {
        addRefusalColumns();
        addJsonRows();
        addNodeRows();
        addSettingRows();
        addStepRows();
        addNodeListRows();
    }
    void refusalNamesCauseAndPlace() {
        QFETCH(const std::string, text);
        QFETCH(const Fault, fault);
        QFETCH(const Place, place);
        QFETCH(const std::string, subject);
        const std::optional<Problem> problem = problemOf([&] { readSource(text); });
        if (!problem) {
            QFAIL("The source was accepted.");
        }
        QCOMPARE(static_cast<int>(problem->fault), static_cast<int>(fault));
        QCOMPARE(problem->place.line, place.line);
        QCOMPARE(problem->place.step, place.step);
        QCOMPARE(problem->place.field, place.field);
        if (!subject.empty()) {
            QCOMPARE(problem->details.at(0), subject);
        }
    }

    void limitIsExact_data() {
        using enum Fault;
        using std::to_string;
        QTest::addColumn<std::string>("atLimit");
        QTest::addColumn<std::string>("pastLimit");
        QTest::addColumn<Fault>("fault");
        limitRow("nodes", 10000, TooManyNodes,
                 [](std::size_t size) { return scenarioText(R"("nodes": )" + jsonNodes(size)); });
        limitRow("nodes after a step", 10000, TooManyNodes,
                 [](std::size_t size) { return withSecondStep(R"("add": )" + jsonNodes(size - 2)); });
        limitRow("listed nodes", 10000, TooManyNodes,
                 [](std::size_t size) { return numbered("n{}", size, "\n"); });
        limitRow("points", 20000000, TooManyPoints, [](std::size_t size) {
            return withMembers(R"("placement": {"vnodes": )" + to_string(size) + "}");
        });
        limitRow("replicas", limits::nodes, TooManyReplicas, [](std::size_t size) {
            return withMembers(R"("placement": {"replicas": )" + to_string(size) + "}");
        });
        limitRow("keys", 50000000, TooManyKeys, [](std::size_t size) {
            return withMembers(R"("keys": {"count": )" + to_string(size) + "}");
        });
        limitRow("steps", 1000, TooManySteps, [](std::size_t size) {
            return withMembers(R"("steps": [)" + numbered(R"({"weight": {"a": {}}})", size, ",") + "]");
        });
        limitRow("position", 599, PointOutsideSpace, [](std::size_t size) {
            return withSecondStep(R"("placement": {"hash": "toy"}, "positions": {"b": [)" + to_string(size) +
                                  "]}");
        });
        limitRow("name", limits::hashedTextBytes, TextTooLong,
                 [](std::size_t size) { return std::string(size, 'n'); });
        limitRow("label", limits::hashedTextBytes, TextTooLong, [](std::size_t size) {
            return withMembers(R"("placement": {"label": )" + inQuotes(std::string(size, 'l')) + "}");
        });
        limitRow("pattern", limits::hashedTextBytes, TextTooLong, [](std::size_t size) {
            return withMembers(R"("keys": {"pattern": )" + inQuotes("{}" + std::string(size - 2, 'p')) + "}");
        });
    }
    void limitIsExact() {
        QFETCH(const std::string, atLimit);
        QFETCH(const std::string, pastLimit);
        QFETCH(const Fault, fault);
        QCOMPARE(faultOf([&] { readSource(atLimit); }), std::nullopt);
        QCOMPARE(faultOf([&] { readSource(pastLimit); }), fault);
    }

    // No scenario is this deep, so the depth that is allowed shows as a different complaint.
    void nestingStopsAt64Levels() {
        const auto faultAtDepth = [](std::size_t depth) {
            return faultOf([&] { readSource(std::string(depth, '[') + std::string(depth, ']')); });
        };
        QCOMPARE(faultAtDepth(64), Fault::ExpectedObject);
        QCOMPARE(faultAtDepth(65), Fault::NestedTooDeep);
        QCOMPARE(faultAtDepth(1000000), Fault::NestedTooDeep);
    }

    void stepPastTheLastIsRefused() {
        QCOMPARE(faultOf([] { clusterAt(example("first-ring.json"), 2); }), Fault::NoSuchStep);
    }
};

QTEST_APPLESS_MAIN(BadInputTest)
#include "bad_input_test.moc"
