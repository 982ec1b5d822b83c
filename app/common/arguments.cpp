#include "app/common/arguments.h"

#include "app/common/language.h"
#include "app/common/text.h"
#include "app/common/word_joiner.h"

#include <QTextStream>

#include <cmath>

namespace ringscope {
namespace {

QStringList formatNames() {
    QStringList names;
    for (const SourceFormat& format : sourceFormats()) {
        names << fromUtf8(format.name);
    }
    return names;
}

} // namespace

bool Arguments::parse(QCommandLineParser& parser, const QStringList& arguments) {
    parser.addOption({"lang",
                      tr("The language: %1. The default is the system's.").arg(Language::codes().join(u", ")),
                      "CODE"});
    parser.addOptions({{{"h", "help"}, tr("Show this help.")}, {"version", tr("Show the version.")}});
    if (!parser.parse(arguments)) {
        throw Refusal(tr("%1 See --help.").arg(parser.errorText()));
    }
    choice(parser, "lang", Language::codes());
    const QStringList given = parser.optionNames();
    for (const char* option : {"key-column", "count-column"}) {
        if (given.contains(option) && !given.contains("keys") && !given.contains("trace")) {
            throw Refusal(tr("--%1 goes with --keys or --trace. See --help.").arg(option));
        }
    }
    if (parser.isSet("help")) {
        QTextStream(stdout) << parser.helpText();
    } else if (parser.isSet("version")) {
        QTextStream(stdout) << QCoreApplication::applicationName() << ' ' << RINGSCOPE_VERSION << '\n';
    }
    return !parser.isSet("help") && !parser.isSet("version");
}

std::optional<std::size_t> Arguments::count(const QCommandLineParser& parser, const QString& option,
                                            std::size_t least) {
    return parser.isSet(option) ? std::optional(wholeNumber(option, parser.value(option), least))
                                : std::nullopt;
}

std::size_t Arguments::wholeNumber(const QString& option, const QString& text, std::size_t least) {
    bool whole = false;
    const std::size_t value = text.toULongLong(&whole);
    if (!whole || value < least) {
        throw Refusal(tr("--%1 needs a whole number of at least %2, not \"%3\".")
                          .arg(option, QString::number(least), text));
    }
    return value;
}

std::optional<double> Arguments::number(const QCommandLineParser& parser, const QString& option, double least,
                                        double most) {
    if (!parser.isSet(option)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double value = parser.value(option).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < least || value > most) {
        throw Refusal(tr("--%1 needs a number from %2 to %3, not \"%4\".")
                          .arg(option, weightText(least), weightText(most), parser.value(option)));
    }
    return value;
}

std::optional<qsizetype> Arguments::choice(const QCommandLineParser& parser, const QString& option,
                                           const QStringList& choices) {
    if (!parser.isSet(option)) {
        return std::nullopt;
    }
    const qsizetype index = choices.indexOf(parser.value(option));
    if (index < 0) {
        throw Refusal(tr("--%1 cannot be \"%2\". The choices are: %3.")
                          .arg(option, parser.value(option), choices.join(u", ")));
    }
    return index;
}

QList<QCommandLineOption> Arguments::sourceOptions() {
    return {{"from", tr("Read SOURCE as this kind of file: %1.").arg(formatNames().join(u", ")), "KIND"},
            {"pool", tr("Use this one of SOURCE's pools, upstreams, backends, clusters or datacenters."),
             "NAME"}};
}

SourceChoice Arguments::sourceChoice(const QCommandLineParser& parser, const QString& prefix) {
    const auto option = [&](const QString& name) {
        return parser.isSet(prefix + name) ? prefix + name : name;
    };
    const auto index = choice(parser, option("from"), formatNames());
    return {.format = index ? &sourceFormats()[static_cast<std::size_t>(*index)] : nullptr,
            .pool = parser.value(option("pool"))};
}

void Arguments::addKeyOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"keys", tr("Use the keys in FILE: one per line, or a .csv or .tsv table."), "FILE"},
         {"key-column", tr("The table's column of keys: its name, or its number from 1."), "COLUMN"},
         {"count-column", tr("The table's column of request counts: its name, its number, or 0 for none."),
          "COLUMN"}});
}

KeyColumns Arguments::keyColumns(const QCommandLineParser& parser) {
    return {.key = parser.value("key-column").toStdString(),
            .count = parser.value("count-column").toStdString()};
}

int Arguments::reportingErrors(const std::function<int()>& body) {
    QString message;
    try {
        return body();
    } catch (const std::exception& error) {
        message = ProblemText::message(error);
    }
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << withoutJoiners(message) << '\n';
    return 2;
}

} // namespace ringscope
