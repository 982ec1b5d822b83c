#pragma once

#include "core/base/problem.h"

#include <QCoreApplication>
#include <QString>

namespace ringscope {

class ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)

public:
    // "place: cause", on one line.
    static QString message(const Problem& problem);
    static QString cause(const Problem& problem);

private:
    static QString place(const Place& place);
};

} // namespace ringscope
