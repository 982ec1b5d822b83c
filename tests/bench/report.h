#pragma once

#include "tests/bench/timing.h"

#include <QStringList>

#include <string>

namespace ringscope::bench {

// Prints one line of the Markdown table.
void row(const std::string& work, const Size& size, double baseline, double ours, const char* unit);

// Ends the program unless the fast path and the baseline agree.
void expectSame(bool same);

// The least of `runs`, in milliseconds.
double timeProcess(const QString& program, const QStringList& arguments, int runs);

} // namespace ringscope::bench
