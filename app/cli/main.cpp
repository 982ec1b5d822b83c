#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/step_report.h"
#include "app/common/arguments.h"
#include "app/common/key_file.h"
#include "app/common/language.h"
#include "app/common/scenario_file.h"

#include <QStringDecoder>

#include <span>

namespace ringscope {
namespace {

class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    static int run(std::span<char*> rawArguments) {
        const QStringList arguments = decoded(rawArguments);
        Language::use(Language::askedIn(arguments));
        const std::vector<Command> commands{routeCommand(),   loadCommand(), planCommand(),
                                            compareCommand(), tuneCommand(), simulateCommand(),
                                            checkCommand()};
        // The first word that names a command, so that options may also come before it.
        const auto named = [&](const QString& word) {
            return std::ranges::find(commands, word, &Command::name);
        };
        const auto word = std::find_if(arguments.begin() + 1, arguments.end(),
                                       [&](const QString& each) { return named(each) != commands.end(); });
        int status = 0;
        if (word == arguments.end()) {
            explainCommands(commands, arguments);
        } else {
            status = runCommand(*named(*word), arguments);
        }
        finishOutput();
        return status;
    }

private:
    // A key is exact, so an argument must survive the trip through QString byte for byte.
    static QStringList decoded(std::span<char*> rawArguments) {
        QStringList arguments;
        for (const char* raw : rawArguments) {
            QStringDecoder decoder(QStringDecoder::Utf8,
                                   QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
            arguments << decoder(QByteArrayView(raw));
            if (decoder.hasError()) {
                Language::use(Language::askedIn(arguments));
                throw Refusal(tr("Argument %1 is not UTF-8 text.").arg(arguments.size() - 1));
            }
        }
        return arguments;
    }

    static void explainCommands(const std::vector<Command>& commands, const QStringList& arguments) {
        QCommandLineParser parser;
        parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
        parser.setApplicationDescription(
            tr("Routes keys, measures load and plans changes for consistent hashing.\n"
               "SOURCE is a scenario, a node list, or a real system's own file. COMMAND --help lists its "
               "options."));
        QStringList names;
        for (const Command& command : commands) {
            parser.addPositionalArgument(command.name, command.summary,
                                         names.isEmpty() ? "COMMAND SOURCE" : " ");
            names << command.name;
        }
        if (Arguments::parse(parser, arguments)) {
            const QStringList given = parser.positionalArguments();
            throw Refusal(given.isEmpty() ? tr("Give a command: %1. See --help.").arg(names.join(u", "))
                                          : tr("Unknown command \"%1\". The commands are: %2.")
                                                .arg(given.front(), names.join(u", ")));
        }
    }

    static int runCommand(const Command& command, const QStringList& arguments) {
        QCommandLineParser parser;
        parser.setApplicationDescription(command.summary);
        parser.addPositionalArgument("SOURCE", tr("A scenario, a node list, or a real system's own file."),
                                     command.name + " SOURCE " + command.operands);
        Arguments::addKeyOptions(parser);
        parser.addOptions({{"step", tr("Use the state after step N. The default is 0, the start."), "N"},
                           {"json", tr("Print JSON.")}});
        parser.addOptions(Arguments::sourceOptions());
        parser.addOptions(command.options);
        if (!Arguments::parse(parser, arguments)) {
            return 0;
        }
        const QStringList words = parser.positionalArguments();
        if (words.size() < 2 || words.front() != command.name || words.size() - 2 > command.mostOperands) {
            throw Refusal(
                tr("Usage: %1. See --help.").arg((command.name + " SOURCE " + command.operands).trimmed()));
        }
        const std::size_t step = Arguments::count(parser, "step", 0).value_or(0);
        Scenario scenario = loadSource(words[1], Arguments::sourceChoice(parser)).scenario;
        const Cluster cluster = clusterAt(scenario, step);
        if (parser.isSet("keys")) {
            scenario.keys = loadKeys(parser.value("keys"), Arguments::keyColumns(parser));
        }
        printCaveat(cluster);
        return command.run({.parser = parser,
                            .operands = words.mid(2),
                            .scenario = std::move(scenario),
                            .step = step,
                            .cluster = cluster,
                            .json = parser.isSet("json")});
    }
};

} // namespace
} // namespace ringscope

int main(int argc, char** argv) {
    // Qt is shown only the program's name, or it would act on keys that look like its own options.
    int nameOnly = 1;
    const QCoreApplication application(nameOnly, argv);
    QCoreApplication::setApplicationName("ringscope-cli");
    return ringscope::Arguments::reportingErrors(
        [&] { return ringscope::Program::run({argv, static_cast<std::size_t>(argc)}); });
}
