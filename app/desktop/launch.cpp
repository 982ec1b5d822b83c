#include "app/desktop/launch.h"

#include "app/common/arguments.h"
#include "app/common/key_file.h"
#include "app/common/language.h"
#include "app/common/scenario_file.h"
#include "app/desktop/dialogs/recovery_offer.h"
#include "app/desktop/examples.h"
#include "app/desktop/export/formats.h"
#include "app/desktop/language_menu.h"
#include "app/desktop/main_window.h"
#include "app/desktop/widgets/flat_style.h"
#include "app/desktop/window_keeper.h"
#include "app/desktop/workspaces.h"

#include <QApplication>
#include <QFileInfo>
#include <QIcon>
#include <QRegularExpression>
#include <QScreen>

namespace ringscope {
namespace {

bool needsNoDisplay(std::span<char*> arguments) {
    return std::ranges::any_of(arguments.subspan(1), [](std::string_view argument) {
        return argument.starts_with("--export") || argument == "--help" || argument == "-h" ||
               argument == "--version";
    });
}

bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

// The layout is drawn for one size of type, so a large system font enlarges all of it, as far as the screen
// allows.
double scaleForSystemFont() {
    constexpr double usualPixels = 14;
    const QScreen* screen = QApplication::primaryScreen();
    if (screen == nullptr || QApplication::platformName() == u"offscreen" ||
        qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
        return 1;
    }
    const QSizeF room = screen->size();
    return std::floor(4 * std::min({QFontInfo(QApplication::font()).pixelSize() / usualPixels,
                                    room.width() / 1280, room.height() / 720})) /
           4;
}

void showOnlyErrors(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtWarningMsg) {
        QTextStream(stderr) << message << '\n';
    }
}

int workspaceOf(const QCommandLineParser& parser) {
    return static_cast<int>(Arguments::choice(parser, "workspace", Workspaces::names()).value_or(0));
}

std::optional<bool> wantsDark(const QCommandLineParser& parser) {
    const auto theme = Arguments::choice(parser, "theme", {"light", "dark"});
    return theme ? std::optional(*theme == 1) : std::nullopt;
}

} // namespace

int Launch::run(int argc, char** argv) {
    // Without a display Qt would abort, and it is better to get as far as saying so.
    const bool noDisplay = lacksDisplay();
    if (noDisplay || needsNoDisplay({argv, static_cast<std::size_t>(argc)})) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt would warn of desktop services and window features, none of which is needed here.
        qInstallMessageHandler(showOnlyErrors);
    }
    std::optional<QApplication> application(std::in_place, argc, argv);
    if (const double scale = scaleForSystemFont(); scale > 1) {
        // Qt reads its scale only as it starts.
        application.reset();
        qputenv("QT_SCALE_FACTOR", QByteArray::number(scale));
        application.emplace(argc, argv);
    }
    QApplication::setOrganizationName("ringscope");
    QApplication::setApplicationName("ringscope");
    Language::use(Language::askedIn(QApplication::arguments()));
    return Arguments::reportingErrors([&] {
        QCommandLineParser parser;
        describe(parser);
        if (!Arguments::parse(parser, QApplication::arguments())) {
            return 0;
        }
        if (parser.positionalArguments().size() > 1) {
            throw Refusal(tr("Give at most one SOURCE. See --help."));
        }

        Language::wrapAtSpaces();
        if (parser.isSet("export")) {
            exportImage(parser);
            return 0;
        }
        for (const char* option : {"step", "progress", "size", "window"}) {
            if (parser.isSet(option)) {
                throw Refusal(tr("--%1 goes with --export. See --help.").arg(option));
            }
        }
        if (noDisplay) {
            throw Refusal(
                tr("There is no display to open the window on. Without one, use --export or ringscope-cli."));
        }
        return openWindow(parser);
    });
}

void Launch::describe(QCommandLineParser& parser) {
    parser.setApplicationDescription(tr("Consistent hashing, made visible."));
    parser.addPositionalArgument(
        "SOURCE",
        tr("A scenario, a node list, or a real system's own file. The default is the first example."),
        "[SOURCE]");
    Arguments::addKeyOptions(parser);
    parser.addOptions(Arguments::sourceOptions());
    parser.addOptions(
        {{"theme", tr("light or dark."), "THEME"},
         {"workspace", tr("The workspace: %1.").arg(Workspaces::names().join(u", ")), "NAME"},
         {"export", tr("Write a .png, .svg, .pdf or .gif file and exit. Needs no display."), "OUT"},
         {"step", tr("Export step N. The default is the start, or for a PDF or a GIF every step."), "N"},
         {"progress", tr("How far into the step's animation, from 0 to 1. The default is 1."), "FRACTION"},
         {"size", tr("The image's size in pixels. The default is 1600x900."), "WxH"},
         {"window", tr("Export the whole window instead of the figure.")}});
}

int Launch::openWindow(const QCommandLineParser& parser) {
    Language::use(parser.isSet("lang") ? parser.value("lang") : LanguageMenu::remembered());
    Session session;
    FlatStyle::apply(session.theme());
    QApplication::setWindowIcon(QIcon(":/ringscope.svg"));
    WindowKeeper keeper(session);
    MainWindow& window = keeper.window();
    session.setView(&ViewState::dark, wantsDark(parser).value_or(session.view().dark));
    const QString source = parser.positionalArguments().value(0);
    if (!source.isEmpty()) {
        window.files().open(source, Arguments::sourceChoice(parser), parser.value("keys"),
                            Arguments::keyColumns(parser));
        // So that a quick file is the first thing seen, and a slow one still has a window to show progress
        // in.
        QEventLoop loop;
        QObject::connect(&window.files().readings(), &JobRunner::finished, &loop, &QEventLoop::quit);
        QObject::connect(&window.files().readings(), &JobRunner::stillWorking, &loop, &QEventLoop::quit);
        loop.exec();
    }
    if (session.document().revision() == 0) {
        const Example first = Examples::all().front();
        session.document().replace(first.load(), first.title);
    }
    if (source.isEmpty() && parser.isSet("keys")) {
        window.files().useKeyFile(parser.value("keys"), Arguments::keyColumns(parser));
    }
    if (parser.isSet("workspace")) {
        window.showWorkspace(workspaceOf(parser));
    }
    window.show();
    Recovery recovery(session.document(), Recovery::usualRoot());
    const std::size_t openings = session.document().openings();
    RecoveryOffer::ask(&window, recovery);
    // At the start, the steps that came back would not be seen.
    if (session.document().openings() != openings) {
        session.playback().show(session.playback().stepCount());
    }
    return QApplication::exec();
}

void Launch::exportImage(const QCommandLineParser& parser) {
    const QString target = parser.value("export");
    const ExportFormat format = ExportFormats::of(target);
    const QSize size = imageSize(parser);
    const double fraction = Arguments::number(parser, "progress", 0, 1).value_or(1);
    std::optional<std::size_t> step = Arguments::count(parser, "step", 0);
    // The start has no animation of its own.
    if (format.suffix == u"gif" && step == 0) {
        step.reset();
    }
    Session session;
    session.setView(&ViewState::dark, wantsDark(parser).value_or(false));
    FlatStyle::apply(session.theme());

    const QStringList sources = parser.positionalArguments();
    Scenario scenario = sources.isEmpty()
                            ? Examples::all().front().load()
                            : loadSource(sources.front(), Arguments::sourceChoice(parser)).scenario;
    if (parser.isSet("keys")) {
        scenario.keys = loadKeys(parser.value("keys"), Arguments::keyColumns(parser));
    }
    clusterAt(scenario, step.value_or(0));
    session.document().replace(std::move(scenario), QFileInfo(sources.value(0)).fileName());

    ExportProgress progress;
    ExportFigure figure(session, workspaceOf(parser),
                        parser.isSet("window") ? ExportFigure::Extent::WholeWindow
                                               : ExportFigure::Extent::WithoutControls,
                        size, progress);
    PageRange pages(figure.workspace(), step);
    pages.progress = fraction;
    figure.workspace().showPage(pages.first, fraction);
    ExportFormats::write(target, figure, pages);
}

QSize Launch::imageSize(const QCommandLineParser& parser) {
    if (!parser.isSet("size")) {
        return defaultImageSize;
    }
    const QRegularExpressionMatch match =
        QRegularExpression("^(\\d+)[xX](\\d+)$").match(parser.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < leastImageSide ||
        std::max(size.width(), size.height()) > mostImageSide) {
        throw Refusal(
            tr("--size needs WxH, such as 1280x720, with each side within the limits of %1 to "
               "%2, not \"%3\".")
                .arg(QString::number(leastImageSide), QString::number(mostImageSide), parser.value("size")));
    }
    return size;
}

} // namespace ringscope
