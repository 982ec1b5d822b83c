#include "app/common/curriculum.h"
#include "app/common/question_text.h"
#include "app/common/text.h"
#include "app/common/worded_beat.h"
#include "core/formats/scenario_format.h"

#include <QRegularExpression>
#include <QTest>

using namespace ringscope;

namespace {

std::vector<const Text*> textsOf(const Beat& beat) {
    std::vector<const Text*> texts{&beat.title, &beat.text, &beat.then, &beat.ask.prompt};
    for (const Choice& choice : beat.ask.options) {
        texts.insert(texts.end(), {&choice.text, &choice.why});
    }
    std::erase_if(texts, [](const Text* text) { return text->empty(); });
    return texts;
}

QRegularExpression placeholder() {
    return QRegularExpression("\\{[^{}]+\\}");
}

QSet<QString> placeholdersIn(const QString& text) {
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
        names << match.captured();
    }
    return names;
}

// Empty if the text is fit to be bundled.
QString faultIn(const Text& text) {
    if (!text.contains("en") || !text.contains("ko")) {
        return "a language is missing: " + fromUtf8(text.begin()->second);
    }
    const QString english = fromUtf8(text.at("en"));
    const QString korean = fromUtf8(text.at("ko"));
    // Digits may be part of a name, such as user:12 or CRC-32, but never a figure.
    static const QRegularExpression figure("(?<![A-Za-z0-9:#.-])[0-9]");
    static const QRegularExpression particle(
        "\\}(은|는|이|가|을|를|와|과|으로|로|이나|나|이라|라)(\\s|[.,?]|$)");
    if (placeholdersIn(english) != placeholdersIn(korean)) {
        return "the placeholders differ: " + english;
    }
    if (QString(english + u' ' + korean).replace(placeholder(), " ").contains(figure)) {
        return "a number is written out: " + english;
    }
    return korean.contains(particle) ? "a particle follows a placeholder: " + korean : QString();
}

void checkBeats(const Scenario& scenario, bool everyStop) {
    Evaluator evaluator;
    for (const Stop& stop : stopsOf(scenario)) {
        for (const Text* text : textsOf(stop.beat)) {
            QCOMPARE(faultIn(*text), QString());
        }
        const WordedBeat worded = wordBeat(scenario, stop, evaluator);
        // The transcript, for whoever is writing a lesson.
        if (qEnvironmentVariableIsSet("RINGSCOPE_TRANSCRIPT")) {
            qInfo().noquote() << QStringList{worded.title,
                                             worded.text,
                                             worded.prompt,
                                             worded.options.join(u" | "),
                                             "=> " + worded.answer(),
                                             worded.whys.join(u" | "),
                                             worded.then}
                                     .join(u'\n');
        }
        const QByteArray where = worded.title.toUtf8();
        QCOMPARE(worded.unknown, QStringList());
        QVERIFY2(!everyStop || !worded.text.isEmpty(), where);
        QVERIFY2((stop.beat.ask.kind == Ask::Kind::None) == (worded.question.form == Question::Form::None),
                 where);
        QVERIFY2(stop.beat.node.empty() || scenario.start.roster->find(stop.beat.node) != NodeId::None,
                 where);
        if (worded.question.form == Question::Form::One) {
            QVERIFY2(!std::ranges::all_of(worded.question.options, &Option::right), where);
        }
        if (worded.question.form == Question::Form::Goal) {
            const Transition earlier = evaluator.step(scenario, stop.step - 1);
            QVERIFY2(stop.playsStep() &&
                         Facts(scenario, earlier, stop.beat).holds(stop.beat.ask.goal) == false,
                     where);
        }
    }
    const Scenario reread = readScenario(writeScenario(scenario), {});
    QVERIFY(reread.steps == scenario.steps && reread.beats == scenario.beats &&
            reread.title == scenario.title);
}

} // namespace

class CurriculumTest : public QObject {
    Q_OBJECT

private slots:
    void theLessonsComeInTheirOrder() {
        QStringList topics;
        for (const Curriculum::Lesson& lesson : Curriculum::bundled().lessons) {
            topics << fromUtf8(lesson.topic);
        }
        QCOMPARE(topics,
                 (QStringList{"modulo", "ranges", "ring", "adding", "removing", "virtual-nodes", "weights",
                              "hash-quality", "replicas", "miss-storm", "hot-keys", "beyond"}));
    }

    void everyLessonIsSound_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Curriculum::Lesson& lesson : Curriculum::bundled().lessons) {
            QTest::newRow(lesson.topic.c_str()) << index++;
        }
    }

    void everyLessonIsSound() {
        const QFETCH(int, index);
        const Scenario& scenario = Curriculum::bundled().lessons[index].scenario;
        QCOMPARE(faultIn(scenario.title), QString());
        checkBeats(scenario, true);
        const std::vector<Stop> stops = stopsOf(scenario);
        QVERIFY(stops.size() >= 5);
        QVERIFY(2 * std::ranges::count_if(
                        stops, [](const Stop& stop) { return stop.beat.ask.kind != Ask::Kind::None; }) >=
                std::ssize(stops));
    }

    void theLessonsMeetEveryMisconception() {
        std::set<Slip> met;
        for (const Curriculum::Lesson& lesson : Curriculum::bundled().lessons) {
            for (const Stop& stop : stopsOf(lesson.scenario)) {
                met.insert(stop.beat.meets);
            }
        }
        for (const auto& [name, slip] : slips()) {
            QVERIFY2(slip > Slip::RedisIsARing || met.contains(slip), std::string(name).c_str());
        }
    }

    void everyInterviewQuestionIsSoundAndEveryTopicHasOne() {
        const Curriculum& curriculum = Curriculum::bundled();
        std::set<const Scenario*> checked;
        std::set<std::string> topics;
        for (const Curriculum::Item& item : curriculum.items) {
            QVERIFY2(curriculum.lessonOn(item.topic) != nullptr, item.topic.c_str());
            if (!item.spoken) {
                topics.insert(item.topic);
            }
            if (checked.insert(item.scenario.get()).second) {
                checkBeats(*item.scenario, false);
            }
        }
        QCOMPARE(topics.size(), curriculum.lessons.size());
        QVERIFY(std::ranges::count_if(curriculum.items, &Curriculum::Item::spoken) >= 11);
    }

    void theGlossaryIsInBothLanguages() {
        QVERIFY(Curriculum::bundled().glossary.size() >= 20);
        for (const Term& term : Curriculum::bundled().glossary) {
            QCOMPARE(faultIn(term.term), QString());
            QCOMPARE(faultIn(term.meaning), QString());
        }
    }

    void practiceRecognisesEveryMisconception() {
        std::set<Slip> recognised;
        const auto collect = [&](const Scenario& scenario, const Stop& stop) {
            Evaluator evaluator;
            const WordedBeat worded = wordBeat(scenario, stop, evaluator);
            QCOMPARE(worded.unknown, QStringList());
            QVERIFY(!worded.prompt.isEmpty() && !worded.then.isEmpty());
            for (const auto& trap : worded.question.traps) {
                const auto isOffered = [&](std::size_t pick) {
                    return pick < worded.question.options.size();
                };
                if (std::ranges::all_of(trap.first.picks, isOffered) &&
                    !worded.feedback(trap.first).detail.isEmpty()) {
                    recognised.insert(worded.question.mark(trap.first).slip);
                }
            }
        };
        for (const Curriculum::Item& item : Curriculum::bundled().items) {
            if (!item.spoken) {
                collect(*item.scenario, stopsOf(*item.scenario)[item.stop]);
            }
        }
        for (std::size_t index = 0; index < drillKindCount; ++index) {
            const auto kind = static_cast<DrillKind>(index);
            for (std::uint64_t seed = 0; seed < (kind == DrillKind::Diagnosis ? 1U : 4U); ++seed) {
                const Scenario drill = QuestionText::drill(kind, topicsOf(kind).back(), seed);
                collect(drill, stopsOf(drill)[askingStop(drill)]);
            }
        }
        for (const auto& [name, slip] : slips()) {
            QVERIFY2(slip > Slip::RedisIsARing || recognised.contains(slip), std::string(name).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(CurriculumTest)
#include "curriculum_test.moc"
