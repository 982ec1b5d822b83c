#include "app/common/worded_beat.h"

#include "app/common/language.h"
#include "app/common/question_text.h"
#include "app/common/run_text.h"
#include "app/common/text.h"
#include "app/common/traffic_text.h"

#include <QRegularExpression>

namespace ringscope {
namespace {

// Fills the placeholders of one beat's texts.
class Filler {
public:
    Filler(Facts& facts, QStringList& unknown) : facts_(facts), unknown_(unknown) {}

    QString operator()(const Text& text, const QString& otherwise = {}) const {
        static const QRegularExpression placeholder(QStringLiteral("\\{([a-z_]+(?::[^{}]+)?)\\}"));
        const QString source = text.empty() ? otherwise : localised(text);
        QString filled;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(source)) {
            const std::optional<Fact> fact = facts_.find(match.captured(1).toStdString());
            if (!fact) {
                unknown_ << match.captured();
            }
            filled += source.mid(copied, match.capturedStart() - copied) +
                      (fact ? factText(*fact) : match.captured());
            copied = match.capturedEnd();
        }
        return filled + source.mid(copied);
    }

private:
    Facts& facts_;
    QStringList& unknown_;
};

void wordOptions(WordedBeat& worded, Facts& facts, const Filler& fill) {
    const Ask& ask = worded.stop.beat.ask;
    const State& state = facts.transition().after;
    for (std::size_t index = 0; index < worded.question.options.size(); ++index) {
        const Option& option = worded.question.options[index];
        QString why;
        if (option.node != NodeId::None) {
            worded.options << brief(state.cluster.name(option.node), 40);
        } else if (ask.kind == Ask::Kind::Range) {
            worded.options << QuestionText::range(option.from, option.to, state.keys->hash().space);
        } else if (option.outcome) {
            const TrafficText::Described remedy = TrafficText::remedy(ask.remedies[index]);
            worded.options << remedy.title;
            const Fact plain = facts.ofRun(ask.of, worded.stop.beat.against).value_or(*option.outcome);
            why = QuestionText::outcome(ask.of, factText(plain), factText(*option.outcome)) + u' ' +
                  remedy.about;
        } else {
            worded.options << fill(ask.options[index].text);
            why = fill(ask.options[index].why);
        }
        worded.whys << why;
    }
}

} // namespace

QString localised(const Text& text) {
    return fromUtf8(textIn(text, Language::code().toStdString()));
}

void setLocalised(Text& text, const QString& words) {
    const std::string own = Language::code().toStdString();
    const std::string language = text.empty() || (text.contains("") && !text.contains(own)) ? "" : own;
    text[language] = words.toStdString();
    if (words.isEmpty() && text.size() == 1) {
        text.clear();
    }
}

QString factText(const Fact& fact) {
    if (fact.number == unlimited) {
        return QStringLiteral("∞");
    }
    switch (fact.kind) {
    case Fact::Kind::Count:
        return countText(static_cast<std::size_t>(std::round(fact.number)));
    case Fact::Kind::Number:
        return weightText(fact.number);
    case Fact::Kind::Share:
        return percentText(fact.number);
    case Fact::Kind::Ratio:
        return ratioText(fact.number);
    case Fact::Kind::Seconds:
        return RunText::seconds(fact.number);
    case Fact::Kind::Bytes:
        return bytesText(static_cast<std::size_t>(fact.number));
    case Fact::Kind::Words:
        break;
    }
    return fact.text.empty() ? QStringLiteral("–") : brief(fact.text, 160);
}

QString WordedBeat::wordsFor(const Response& response) const {
    if (question.form == Question::Form::Number) {
        return factText({.kind = question.unit, .number = response.number});
    }
    QStringList picked;
    for (const std::size_t pick : response.picks) {
        picked << options[static_cast<qsizetype>(pick)];
    }
    return picked.join(u", ");
}

Explanation WordedBeat::feedback(const Response& response) const {
    const Marking marking = question.mark(response);
    QStringList detail;
    if (question.form == Question::Form::One) {
        detail << whys.value(static_cast<qsizetype>(response.picks.at(0)));
    }
    // An author's own words for an option take the place of ours.
    if (stop.beat.ask.kind != Ask::Kind::Choice || detail.front().isEmpty()) {
        detail.prepend(QuestionText::slip(marking.slip));
    }
    // What follows is about the learner's answer, and the headline has just named the right one.
    if (question.form == Question::Form::Number ||
        (!marking.right && question.form != Question::Form::Checklist)) {
        detail.prepend(QuestionText::said(wordsFor(response)));
    }
    detail.removeAll(QString());
    return {.headline = QuestionText::judgement(question, response, answer()), .detail = detail.join(u' ')};
}

WordedBeat wordBeat(const Scenario& scenario, const Stop& stop, Evaluator& evaluator, const Work& work) {
    const Transition transition = evaluator.step(scenario, stop.step, work);
    const Beat& beat = stop.beat;
    Facts facts(scenario, transition, beat, work);
    WordedBeat worded;
    const Filler fill(facts, worded.unknown);
    worded.stop = stop;
    worded.roster = scenario.start.roster;
    worded.question = pose(facts);
    worded.title = beat.title.empty() ? StepText::label(scenario, stop.step) : fill(beat.title);
    worded.text = fill(beat.text);
    worded.then = fill(beat.then);
    if (worded.question.form != Question::Form::None) {
        worded.prompt = beat.ask.prompt.empty() ? QuestionText::prompt(beat.ask, transition.after)
                                                : fill(beat.ask.prompt);
    }
    wordOptions(worded, facts, fill);
    worded.explanation =
        stop.step == 0 ? StepText::explainStart(transition.after) : StepText::explain(transition);
    return worded;
}

} // namespace ringscope
