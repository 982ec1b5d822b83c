#pragma once

#include "app/common/problem_text.h"
#include "app/common/scenario_file.h"
#include "core/base/named_table.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <functional>
#include <optional>

namespace ringscope {

// Reading a command line, for both programs. Everything here throws Refusal.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    // Adds --lang, --help and --version. False if one of the last two was given, and has been answered.
    static bool parse(QCommandLineParser& parser, const QStringList& arguments);

    static std::optional<std::size_t> count(const QCommandLineParser& parser, const QString& option,
                                            std::size_t least);
    static std::size_t wholeNumber(const QString& option, const QString& text, std::size_t least);
    static std::optional<double> number(const QCommandLineParser& parser, const QString& option, double least,
                                        double most);
    // The index of the option's value among `choices`.
    static std::optional<qsizetype> choice(const QCommandLineParser& parser, const QString& option,
                                           const QStringList& choices);

    // --from and --pool.
    static QList<QCommandLineOption> sourceOptions();
    // Where an option with the `prefix` is given, it counts instead.
    static SourceChoice sourceChoice(const QCommandLineParser& parser, const QString& prefix = {});

    // --keys, --key-column and --count-column, and the columns that the last two choose.
    static void addKeyOptions(QCommandLineParser& parser);
    static KeyColumns keyColumns(const QCommandLineParser& parser);

    // Runs a program's body. Bad usage or input becomes one line on standard error, and status 2.
    static int reportingErrors(const std::function<int()>& body);
};

} // namespace ringscope
