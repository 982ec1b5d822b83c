#include "app/desktop/file_commands.h"

#include "app/common/key_file.h"
#include "app/common/problem_text.h"
#include "app/common/scenario_file.h"
#include "app/common/text_file.h"
#include "app/desktop/commands.h"
#include "app/desktop/dialogs/edit_dialogs.h"
#include "app/desktop/dialogs/key_table_dialog.h"
#include "app/desktop/dialogs/message_box.h"
#include "app/desktop/examples.h"
#include "app/desktop/export/export_dialog.h"
#include "app/desktop/export/snapshot.h"
#include "core/learn/lesson.h"
#include "core/scenario/edits.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QSettings>

namespace ringscope {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr qsizetype mostRecent = 8;

bool sharesNodes(const Cluster& first, const Cluster& second) {
    return std::ranges::any_of(first.nodes, [&](const Node& node) {
        return second.roster->find(first.name(node.id)) != NodeId::None;
    });
}

SourceReader::Load fileLoader(const QString& path) {
    return [path](const SourceChoice& choice, const Work& work) { return loadSource(path, choice, work); };
}

QString lastFolder() {
    const QString last = QSettings().value(recentKey).toStringList().value(0);
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path();
}

Scenario threeNodes() {
    Scenario scenario;
    changeRoster(scenario, [&](Roster& roster) {
        for (const char* name : {"cache-a", "cache-b", "cache-c"}) {
            scenario.start.nodes.push_back({.id = roster.enrol(name)});
        }
    });
    return scenario;
}

} // namespace

FileCommands::FileCommands(Session& session, Editor& editor, QWidget* window)
    : session_(session),
      editor_(editor),
      window_(window),
      menu_(new QMenu(tr("&File"), window)),
      reader_(window) {
    connect(&writings_, &JobRunner::failed, this, &FileCommands::report);
    connect(&readings(), &JobRunner::failed, this, &FileCommands::report);
    buildMenu();
}

void FileCommands::buildMenu() {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& shortcut,
                         std::function<void()> run) {
        menu_->addAction(makeAction(menu_, name, text, shortcut, std::move(run)));
    };
    add("newAction", tr("&New"), QKeySequence::New, [this] { start(threeNodes(), tr("Untitled")); });
    add("openAction", tr("&Open…"), QKeySequence::Open, [this] {
        const QString path = chooseSource(tr("Open a scenario, a node list or a configuration"));
        if (!path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = menu_->addMenu(tr("Open &recent"));
    recent->setObjectName("recentMenu");
    connect(menu_, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QMenu* examples = menu_->addMenu(tr("Open an &example"));
    examples->setObjectName("examplesMenu");
    for (const Example& example : Examples::all()) {
        examples->addAction(example.title, this, [this, example] { openExample(example); });
    }
    add("keyFileAction", tr("Use a &key file…"), {}, [this] { chooseKeyFile(); });
    add("planAction", tr("&Plan a change to…"), tr("Ctrl+Shift+O"), [this] {
        if (const QString path = chooseSource(tr("Open the configuration to change to")); !path.isEmpty()) {
            planChangeTo(path);
        }
    });
    menu_->addSeparator();
    add("saveAction", tr("&Save"), QKeySequence::Save, [this] { save(); });
    add("saveAsAction", tr("Save &as…"), tr("Ctrl+Shift+S"), [this] { chooseAndSave(); });
    add("exportAction", tr("E&xport…"), tr("Ctrl+Shift+E"), [this] { chooseAndExport(); });
    add("copyFigureAction", tr("&Copy the figure"), tr("Ctrl+Shift+C"), [this] { copyFigure(); });
    addPlanMenu();
    menu_->addSeparator();
    add("quitAction", tr("&Quit"), tr("Ctrl+Q"), [this] { window_->close(); });
}

void FileCommands::addPlanMenu() {
    QMenu* plan = menu_->addMenu(tr("Export the p&lan"));
    const auto add = [&](const QString& text, const QString& filter, const QString& suffix, WritePlan write) {
        plan->addAction(text, this, [=, this] {
            if (const QString path = chooseTarget(tr("Export"), filter, suffix); !path.isEmpty()) {
                exportPlan(write, path);
            }
        });
    };
    add(tr("A &report for review…"), tr("Web pages (*.html)"), "html", &PlanFiles::writeReport);
    add(tr("The moved &keys, as a table…"), tr("Tables (*.csv)"), "csv", &PlanFiles::writeMovedKeys);
    add(tr("The moved keys, one per &line…"), tr("Text (*.txt)"), "txt", &PlanFiles::writeMovedKeys);
    add(tr("The moved ran&ges…"), tr("Tables (*.csv)"), "csv", &PlanFiles::writeMovedRanges);
    connect(menu_, &QMenu::aboutToShow, this,
            [this, plan] { plan->setEnabled(!session_.scenario().steps.empty()); });
}

void FileCommands::exportPlan(WritePlan write, const QString& path) {
    writings_.submit([this, write, path,
                      plan = Plan{.scenario = session_.scenario(), .title = session_.document().title()}](
                         const Work& work) {
        write(plan, path, work);
        return [this, path] { emit editor_.noted(tr("Written: %1").arg(QDir::toNativeSeparators(path))); };
    });
}

// No filter, since a configuration may have any name.
QString FileCommands::chooseSource(const QString& title) {
    return QFileDialog::getOpenFileName(window_, title, lastFolder());
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                       [this, path] { open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void FileCommands::remember(const QString& path) {
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    settings.setValue(recentKey, recent.mid(0, mostRecent));
}

bool FileCommands::start(Scenario scenario, const QString& title) {
    if (!mayDiscard()) {
        return false;
    }
    readings().cancel();
    session_.document().replace(std::move(scenario), title);
    return true;
}

void FileCommands::openExample(const Example& example) {
    if (start(example.load(), example.title) && !example.workspace.isEmpty()) {
        emit workspaceWanted(example.workspace);
    }
}

void FileCommands::exportBytes(const QString& filter, const QString& suffix, const QByteArray& bytes) {
    if (const QString path = chooseTarget(tr("Export"), filter, suffix); !path.isEmpty()) {
        reporting([&] { writeAtomically(path, bytes); });
    }
}

void FileCommands::open(const QString& path, const SourceChoice& choice, const QString& keyFile,
                        const KeyColumns& columns) {
    const auto load = [=](const SourceChoice& chosen, const Work& work) {
        Source source = loadSource(path, chosen, work);
        if (!keyFile.isEmpty()) {
            source.scenario.keys = loadKeys(keyFile, columns, work);
        }
        return source;
    };
    reader_.read(
        QFileInfo(path).fileName(), choice, load,
        [this, path](const Source& source, const QString& title) { replaceWith(source, title, path); });
}

void FileCommands::replaceWith(const Source& source, const QString& title, const QString& path) {
    // Asked only now, since the user may have gone on editing while the file was read.
    if (!mayDiscard()) {
        return;
    }
    // Saving must never overwrite a file of another format.
    const bool ours = source.format == &sourceFormats().front();
    session_.document().replace(source.scenario, title,
                                ours ? QFileInfo(path).absoluteFilePath() : QString());
    if (!path.isEmpty()) {
        remember(path);
    }
    if (hasBeats(source.scenario)) {
        emit workspaceWanted("learn");
    } else if (source.format->isSystem) {
        emit workspaceWanted("ring");
    }
}

void FileCommands::planChangeTo(const QString& path) {
    reader_.read(QFileInfo(path).fileName(), {}, fileLoader(path),
                 [this](const Source& source, const QString& title) {
                     editor_.changeTo(source.scenario.start, title);
                 });
}

void FileCommands::openOrPlan(const Source& source, const QString& title, const QString& path) {
    if (!source.format->isSystem || !sharesNodes(session_.cluster(), source.scenario.start)) {
        replaceWith(source, title, path);
        return;
    }
    QMessageBox* box = messageBox(
        window_,
        tr("Open \"%1\" on its own, or plan the change to it from the cluster that is shown?").arg(title),
        QMessageBox::Cancel);
    box->setObjectName("openOrPlan");
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(tr("Plan the change"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [=, this] { editor_.changeTo(source.scenario.start, title); });
    connect(box->addButton(tr("Open it"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [=, this] { replaceWith(source, title, path); });
    box->open();
}

void FileCommands::takeText(const QString& text) {
    // A configuration may hold passwords, so it is never put in the dialog.
    if (!recogniseSource(text.toStdString()).isSystem) {
        EditDialogs::addNodes(window_, editor_, text);
        return;
    }
    reader_.read(
        tr("Pasted text"), {},
        [text](const SourceChoice& choice, const Work& /*work*/) {
            return readSource(text.toStdString(), choice);
        },
        [this](const Source& source, const QString& title) { openOrPlan(source, title, {}); });
}

void FileCommands::useKeyFile(const QString& path, const KeyColumns& columns) {
    readings().submit([this, path, columns](const Work& work) {
        return [this, keys = loadKeys(path, columns, work)] { editor_.setKeys([&] { return keys; }); };
    });
}

void FileCommands::offerKeyFile(const QString& path) {
    if (!isKeyTable(path)) {
        useKeyFile(path);
        return;
    }
    readings().submit([this, path](const Work& work) {
        return [this, path, table = previewKeyTable(path, work)] {
            (new KeyTableDialog(window_, QFileInfo(path).fileName(), table,
                                [this, path](const KeyColumns& columns) { useKeyFile(path, columns); }))
                ->open();
        };
    });
}

void FileCommands::chooseKeyFile() {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open a list or a table of keys"), lastFolder());
    if (!path.isEmpty()) {
        offerKeyFile(path);
    }
}

void FileCommands::openDropped(const QString& path) {
    readings().submit([this, path](const Work& work) {
        const SourceFormat& format = recogniseFile(path, work);
        // Keys such as user:1:2 look like libmemcached's list.
        const bool isClear = path.endsWith(u".json", Qt::CaseInsensitive) ||
                             (format.isSystem && format.name != "libmemcached");
        return [this, path, isClear] {
            if (!isClear) {
                askWhatItHolds(path);
                return;
            }
            reader_.read(QFileInfo(path).fileName(), {}, fileLoader(path),
                         [this, path](const Source& source, const QString& title) {
                             openOrPlan(source, title, path);
                         });
        };
    });
}

void FileCommands::askWhatItHolds(const QString& path) {
    QMessageBox* box =
        messageBox(window_, tr("What does %1 hold?").arg(QFileInfo(path).fileName()), QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->addButton(tr("Keys"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, path] { offerKeyFile(path); });
    connect(box->addButton(tr("Nodes or a scenario"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, path] { open(path); });
    box->open();
}

bool FileCommands::mayDiscard() {
    if (!session_.document().isModified()) {
        return true;
    }
    const std::unique_ptr<QMessageBox> box(
        messageBox(window_, tr("Save your changes to \"%1\"?").arg(session_.document().title()),
                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel));
    box->setDefaultButton(QMessageBox::Save);
    // Qt's own Korean for it means "ignore".
    box->button(QMessageBox::Discard)->setText(tr("Discard"));
    const int answer = box->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::save() {
    const QString path = session_.document().path();
    return path.isEmpty() ? chooseAndSave() : saveAs(path);
}

bool FileCommands::saveAs(const QString& path) {
    return reporting([&] {
        session_.document().saveAs(path);
        remember(path);
    });
}

QString FileCommands::chooseTarget(const QString& title, const QString& filter, const QString& suffix) {
    const QFileInfo current(session_.document().path());
    QFileDialog dialog(window_, title, current.exists() ? current.path() : lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Added by the dialog, so that it asks before replacing the file that will really be written.
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile((current.exists() ? current.completeBaseName() : tr("scenario")) + u'.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool FileCommands::chooseAndSave() {
    const QString path = chooseTarget(tr("Save the scenario"), tr("Scenarios (*.json)"), "json");
    return !path.isEmpty() && saveAs(path);
}

void FileCommands::setExported(Workspace* workspace, int index) {
    shown_ = workspace;
    shownIndex_ = index;
}

void FileCommands::chooseAndExport() {
    // Taken first, so that the export is of the moment at which it was asked for.
    Snapshot snapshot(*shown_, shownIndex_);
    if (exportDialog_ == nullptr) {
        exportDialog_ = new ExportDialog(window_);
    }
    if (!exportDialog_->ask(shown_->shownStep())) {
        return;
    }
    const ExportFormat format = exportDialog_->format();
    const QString path = chooseTarget(
        tr("Export the figure"), QStringLiteral("%1 (*.%2)").arg(format.title, format.suffix), format.suffix);
    if (path.isEmpty()) {
        return;
    }
    reporting([&] {
        snapshot.draw(exportDialog_->pixels(), [&](ExportFigure& figure) {
            ExportFormats::write(path, figure, PageRange(figure.workspace(), exportDialog_->step()));
        });
    });
}

void FileCommands::copyFigure() {
    reporting([&] {
        Snapshot(*shown_, shownIndex_)
            .draw(exportDialog_ != nullptr ? exportDialog_->pixels() : defaultImageSize,
                  [](ExportFigure& figure) { QGuiApplication::clipboard()->setImage(figure.image()); });
    });
}

bool FileCommands::reporting(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        report(ProblemText::message(error));
        return false;
    }
}

void FileCommands::report(const QString& message) {
    QMessageBox* box = messageBox(window_, message, QMessageBox::Close);
    box->setObjectName("fileError");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->open();
}

} // namespace ringscope
