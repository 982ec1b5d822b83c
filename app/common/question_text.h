#pragma once

#include "core/learn/drills.h"
#include "core/learn/question.h"

#include <QCoreApplication>

namespace ringscope {

// Questions, drills and their marking in words.
class QuestionText {
    Q_DECLARE_TR_FUNCTIONS(QuestionText)

public:
    // For a question whose author gave none.
    static QString prompt(const Ask& ask, const State& state);
    static QString range(Hash from, Hash to, HashSpace space);
    static QString outcome(const std::string& figure, const QString& before, const QString& after);
    static QString judgement(const Question& question, const Response& response, const QString& answer);
    static QString said(const QString& answer);
    static QString slip(Slip slip);

    static QString drillTitle(DrillKind kind);
    // The drill with its words, in the present language.
    static Scenario drill(DrillKind kind, std::string_view topic, std::uint64_t seed);

private:
    // What is said before the question, and after the answer.
    static std::pair<QString, QString> drillWords(DrillKind kind, const Scenario& scenario);
};

} // namespace ringscope
