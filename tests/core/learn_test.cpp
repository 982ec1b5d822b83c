#include "core/base/problem.h"
#include "core/formats/scenario_format.h"
#include "core/learn/drills.h"
#include "core/learn/progress.h"
#include "core/learn/question.h"
#include "core/scenario/edits.h"

#include <QTest>

using namespace ringscope;

namespace {

// A at 100, B at 300 and 340, C at 500. The key "d" hashes to 100 and "x" to 120.
Scenario toy(const std::string& step) {
    return readScenario(
        R"({"format": 1, "placement": {"hash": "toy", "replicas": 2}, "keys": {"list": ["d", "x"]},
        "nodes": [{"name": "A", "positions": [100]}, {"name": "B", "positions": [300, 340]},
                  {"name": "C", "positions": [500]}], "steps": [)" +
            step + "]}",
        {});
}

Question posed(const Scenario& scenario, const Beat& beat, std::size_t step) {
    const Transition transition = Evaluator().step(scenario, step);
    Facts facts(scenario, transition, beat);
    return pose(facts);
}

Question posed(const Scenario& scenario, const Ask& ask) {
    return posed(scenario, {.ask = ask}, scenario.steps.size());
}

Marking picking(const Question& question, std::vector<std::size_t> picks) {
    return question.mark({.picks = std::move(picks)});
}

constexpr Marking correct{.right = true};

// By looking at every position in turn.
NodeId toyOwner(const Cluster& cluster, Hash hash) {
    for (;; hash = (hash + 1) % 600) {
        for (const Node& node : cluster.nodes) {
            if (std::ranges::count(node.positions.value_or(std::vector<Hash>{}), hash) > 0) {
                return node.id;
            }
        }
    }
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void ownersAndReplicasAreMarkedWithTheirTypicalSlips() {
        const Question owner = posed(toy(""), {.kind = Ask::Kind::Owner, .of = "x"});
        QCOMPARE(picking(owner, {1}), correct);
        QCOMPARE(picking(owner, {0}).slip, Slip::NearestWins);
        QCOMPARE(picking(owner, {2}), Marking{});
        const Question replicas = posed(toy(""), {.kind = Ask::Kind::Replicas, .of = "x"});
        QCOMPARE(picking(replicas, {1, 2}), correct);
        QCOMPARE(picking(replicas, {1, 1}).slip, Slip::VnodesAreCopies);
        QCOMPARE(picking(replicas, {2, 1}).slip, Slip::WrongOrder);
    }

    void rangesAndHeirsAreMarkedWithTheirTypicalSlips() {
        const Question range =
            posed(toy(R"({"add": [{"name": "D", "positions": [150]}]})"), {.kind = Ask::Kind::Range});
        QCOMPARE(std::pair(range.options[1].from, range.options[1].to), std::pair(Hash{100}, Hash{150}));
        QCOMPARE(picking(range, {1}), correct);
        QCOMPARE(picking(range, {2}).slip, Slip::RangeAfter);
        const Question heirs = posed(toy(R"({"remove": ["C"]})"), {.kind = Ask::Kind::Heirs});
        QCOMPARE(picking(heirs, {0}), correct);
        QCOMPARE(picking(heirs, {1}).slip, Slip::Anticlockwise);
        QCOMPARE(picking(heirs, {1, 0}).slip, Slip::EveryoneInherits);
        QCOMPARE(posed(toy(""), {.kind = Ask::Kind::Range}).form, Question::Form::None);
    }

    void estimatesAreMarkedWithTheirTypicalSlips() {
        const Scenario modulo = readScenario(R"({"format": 1, "placement": {"scheme": "modulo"},
            "nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "steps": [{"add": [{"name": "d"}]}]})",
                                             {});
        const Question share = posed(modulo, {.kind = Ask::Kind::Estimate, .of = "moved_share"});
        QCOMPARE(share.mark({.number = 0.75}), correct);
        QCOMPARE(share.mark({.number = 1}).slip, Slip::ModuloMovesAll);
        QCOMPARE(share.mark({.number = 0.25}).slip, Slip::ModuloMovesLittle);
        QCOMPARE(share.mark({.number = 0.5}).slip, Slip::TooLow);
    }

    void factsAndConditionsComeFromTheEngine() {
        const Scenario scenario = toy(R"({"add": [{"name": "D", "positions": [150]}]})");
        const Transition transition = Evaluator().step(scenario, 1);
        const Beat beat;
        Facts facts(scenario, transition, beat);
        QCOMPARE(facts.find("moved_range").value_or(Fact{}).text, "(100, 150]");
        for (const char* truth : {"owner:x = D", "owner_before:x = B", "moved_share = 0.5",
                                  "nodes > nodes_before", "points < 6"}) {
            QVERIFY2(facts.holds(truth) == true, truth);
        }
        QVERIFY(facts.holds("owner:d = D") == false);
        QVERIFY(!facts.holds("nonsense > 1") && !facts.holds("nodes") && !facts.find("share:Z"));
        for (std::string name : Facts::names()) {
            name = name.find(':') == std::string::npos ? name : name.substr(0, name.find(':')) + ":A";
            QVERIFY2(facts.find(name).has_value(), name.c_str());
        }
    }

    void drillsOnTheRingAgreeWithAWalkByHand() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Scenario asked = makeDrill(DrillKind::Owner, "ring", seed);
            const Question owner = posed(asked, asked.beats.front().ask);
            QCOMPARE(owner.options[owner.answer.picks.at(0)].node,
                     toyOwner(asked.start, (*asked.start.placement.hash)(asked.beats.front().ask.of)));
            const Scenario joined = makeDrill(DrillKind::Range, "adding", seed);
            const Question range = posed(joined, joined.steps.front().beats.front().ask);
            QCOMPARE(range.answer.picks.size(), 1U);
            for (const Option& option : range.options) {
                QCOMPARE(option.right, toyOwner(joined.start, (option.from + 1) % 600) !=
                                           toyOwner(clusterAt(joined, 1), option.to));
            }
        }
    }

    void everyDrillHasARightAnswerAndAWrongOne() {
        for (std::size_t index = 0; index < drillKindCount; ++index) {
            const auto kind = static_cast<DrillKind>(index);
            const int seeds = qEnvironmentVariableIsSet("RINGSCOPE_MANY_DRILLS") ? 150 : 1;
            for (const std::string_view topic : topicsOf(kind)) {
                for (int seed = 0; seed < seeds * (kind == DrillKind::Diagnosis ? 1 : 6); ++seed) {
                    const Scenario drill = makeDrill(kind, topic, seed);
                    const Stop stop = stopsOf(drill)[askingStop(drill)];
                    const Question question = posed(drill, stop.beat, stop.step);
                    const QByteArray which = QStringLiteral("%1 %2 %3")
                                                 .arg(index)
                                                 .arg(std::string(topic).c_str())
                                                 .arg(seed)
                                                 .toUtf8();
                    QVERIFY2(question.form != Question::Form::None && question.mark(question.answer).right,
                             which);
                    QVERIFY2(question.options.empty() ||
                                 !std::ranges::all_of(question.options, &Option::right),
                             which);
                    for (std::size_t option = 0; option < stop.beat.ask.remedies.size(); ++option) {
                        QVERIFY2(question.options[option].right ==
                                     stop.beat.remedies.contains(stop.beat.ask.remedies[option]),
                                 which);
                    }
                }
            }
            const auto written = [&](int seed) {
                return writeScenario(makeDrill(kind, topicsOf(kind).front(), seed));
            };
            QVERIFY(written(5) == written(5) && written(5) != written(6));
        }
    }

    void beatsStayWithTheirStepsAndSurviveTheFile() {
        Scenario scenario =
            toy(R"({"remove": ["C"], "beats": [{"title": "<b>=x", "text": {"en": "a", "ko": "가"},
            "ask": {"kind": "choice", "options": [{"text": ""}, {"text": "y", "if": "nodes > 1", "slip": "no_wrap"}]},
            "view": "traffic", "remedies": ["ring"], "part": "errors"}]})");
        insertStep(scenario, 0, {.fail = {nodeAt(1)}});
        const std::vector<Stop> stops = stopsOf(scenario);
        QCOMPARE(stops.size(), 3U);
        QCOMPARE(textIn(stops[2].beat.title, "ko"), "<b>=x");
        QCOMPARE(textIn(stops[2].beat.text, "ko"), "가");
        QCOMPARE(textIn(stops[2].beat.text, "fr"), "a");
        QVERIFY(readScenario(writeScenario(scenario), {}).steps == scenario.steps);
        QVERIFY_THROWS_EXCEPTION(Problem, toy(R"({"beats": [{"ask": {"kind": "guess"}}]})"));
    }

    void weakTopicsComeBackSooner() {
        const std::vector<std::string> topics{"a", "b", "c", "d", "e", "f"};
        LearnerProgress progress;
        for (int question = 0; question < 60; ++question) {
            const std::string topic = progress.nextTopic(topics);
            progress.record(topic, topic != "c");
        }
        for (const auto& [name, topic] : progress.topics) {
            QCOMPARE(topic.isWeak(), name == "c");
            QVERIFY(name == "c" || (topic.asked > 0 && 2 * topic.asked < progress.topics["c"].asked));
        }
        QCOMPARE(progress.topics.size(), topics.size());
        progress.lessonsDone = {"ring"};
        QVERIFY(readProgress(writeProgress(progress)) == progress);
        QVERIFY_THROWS_EXCEPTION(Problem, readProgress(R"({"format": 2})"));
    }
};

QTEST_GUILESS_MAIN(LearnTest)
#include "learn_test.moc"
