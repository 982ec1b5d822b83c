#include "app/common/arguments.h"

#include "app/common/problem_text.h"
#include "app/common/text.h"

#include <QTextStream>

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
    parser.addOptions({{{"h", "help"}, tr("Show this help.")}, {"version", tr("Show the version.")}});
    if (!parser.parse(arguments)) {
        throw UsageError(tr("%1 See --help.").arg(parser.errorText()));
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
    if (!parser.isSet(option)) {
        return std::nullopt;
    }
    bool whole = false;
    const std::size_t value = parser.value(option).toULongLong(&whole);
    if (!whole || value < least) {
        throw UsageError(tr("--%1 needs a whole number of at least %2, not \"%3\".")
                             .arg(option, QString::number(least), parser.value(option)));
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
        throw UsageError(tr("--%1 cannot be \"%2\". The choices are: %3.")
                             .arg(option, parser.value(option), choices.join(u", ")));
    }
    return index;
}

QCommandLineOption Arguments::fromOption() {
    return {"from", tr("Read SOURCE as this kind of file: %1.").arg(formatNames().join(u", ")), "KIND"};
}

const SourceFormat* Arguments::format(const QCommandLineParser& parser) {
    const auto index = choice(parser, "from", formatNames());
    return index ? &sourceFormats()[static_cast<std::size_t>(*index)] : nullptr;
}

int Arguments::reportingErrors(const std::function<int()>& body) {
    QString message;
    try {
        return body();
    } catch (const UsageError& error) {
        message = error.message;
    } catch (const std::exception& error) {
        message = ProblemText::message(error);
    }
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << message << '\n';
    return 2;
}

} // namespace ringscope
