#pragma once

#include "core/analysis/evaluator.h"

#include <QCoreApplication>

namespace ringscope {

// The steps of a scenario after `first`, as files for other people and programs.
struct Plan {
    Scenario scenario;
    std::size_t first = 0;
    QString title;
};

// Each writes the whole file or leaves it as it was. They throw Problem or Refusal.
class PlanFiles {
    Q_DECLARE_TR_FUNCTIONS(PlanFiles)

public:
    // A .csv is a table for spreadsheets. Any other file has the keys alone, exact, one to a line.
    static void writeMovedKeys(const Plan& plan, const QString& path, const Work& work = {});
    static void writeMovedRanges(const Plan& plan, const QString& path, const Work& work = {});
    static void writeReport(const Plan& plan, const QString& path, const Work& work = {});
};

} // namespace ringscope
