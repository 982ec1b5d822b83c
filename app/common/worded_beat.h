#pragma once

#include "app/common/step_text.h"
#include "core/learn/lesson.h"
#include "core/learn/question.h"

#include <QStringList>

namespace ringscope {

// In the language that the program is speaking.
QString localised(const Text& text);

// Replaces the words that `localised` gives, and keeps those of other languages.
void setLocalised(Text& text, const QString& words);

QString factText(const Fact& fact);

// A beat with its question posed and every placeholder filled, ready to be shown.
struct WordedBeat {
    Stop stop;
    Question question;
    std::shared_ptr<const Roster> roster; // of the nodes in the question
    QString title;
    QString text;
    QString prompt;
    QString then;
    QStringList options;
    QStringList whys; // what to say of each option once it is picked
    Explanation explanation;
    // Names in braces that are not facts, which stay as they were written.
    QStringList unknown;

    // The true answer, in a few words.
    [[nodiscard]] QString answer() const { return wordsFor(question.answer); }
    [[nodiscard]] QString wordsFor(const Response& response) const;
    // Whether the response was right, and if not, why.
    [[nodiscard]] Explanation feedback(const Response& response) const;
};

// Throws Problem if the beat needs a simulation that cannot be run.
WordedBeat wordBeat(const Scenario& scenario, const Stop& stop, Evaluator& evaluator, const Work& work = {});

} // namespace ringscope
