#pragma once

#include "core/base/problem.h"

#include <QCoreApplication>
#include <QString>

namespace ringscope {

// An error that is already in words.
struct Refusal : std::exception {
    explicit Refusal(QString text) : message(std::move(text)) {}
    QString message;
};

class ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)

public:
    // "place: cause", on one line.
    static QString message(const std::exception& error);

private:
    static QString place(const Place& place);
    static QString cause(const Problem& problem);
};

} // namespace ringscope
