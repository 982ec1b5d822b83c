#pragma once

#include "core/scenario/scenario.h"

#include <QCommandLineParser>

namespace ringscope {

// What every command starts from: its validated source, with --keys and --step applied.
struct Invocation {
    const QCommandLineParser& parser;
    QStringList operands; // those after SOURCE
    Scenario scenario;
    std::size_t step;
    Cluster cluster; // at `step`
    bool json;
};

struct Command {
    QString name;
    QString operands; // as shown in the help
    qsizetype mostOperands;
    QString summary;
    QList<QCommandLineOption> options;
    int (*run)(const Invocation& invocation); // returns the exit status
};

Command routeCommand();
Command loadCommand();
Command planCommand();
Command compareCommand();
Command tuneCommand();
Command simulateCommand();
Command checkCommand();

} // namespace ringscope
