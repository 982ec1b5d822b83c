#pragma once

#include <QStringList>

namespace ringscope::testing {

struct Exit {
    int status;
    QString errors;
};

// Runs the real desktop program.
Exit runWithoutDisplay(const QStringList& arguments);

} // namespace ringscope::testing
