#include "app/desktop/files/file_commands.h"

#include "app/common/key_file.h"
#include "app/common/scenario_file.h"
#include "app/desktop/commands.h"
#include "app/desktop/dialogs/edit_dialogs.h"
#include "app/desktop/dialogs/key_table_dialog.h"
#include "app/desktop/dialogs/message_box.h"
#include "app/desktop/examples.h"
#include "core/learn/lesson.h"
#include "core/scenario/edits.h"

#include <QDir>
#include <QPushButton>

namespace ringscope {
namespace {

bool sharesNodes(const Cluster& first, const Cluster& second) {
    return std::ranges::any_of(first.nodes, [&](const Node& node) {
        return second.roster->find(first.name(node.id)) != NodeId::None;
    });
}

SourceReader::Load fileLoader(const QString& path) {
    return [path](const SourceChoice& choice, const Work& work) { return loadSource(path, choice, work); };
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
      dialogs_(session.document(), window),
      exports_(session, editor, dialogs_, window),
      reader_(window) {
    connect(&readings(), &JobRunner::failed, this,
            [this](const QString& message) { dialogs_.report(message); });
    buildMenu();
}

void FileCommands::buildMenu() {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& shortcut,
                         std::function<void()> run) {
        menu_->addAction(makeAction(menu_, name, text, shortcut, std::move(run)));
    };
    add("newAction", tr("&New"), QKeySequence::New, [this] { start(threeNodes(), tr("Untitled")); });
    add("openAction", tr("&Open…"), QKeySequence::Open, [this] {
        const QString path = dialogs_.chooseSource(tr("Open a scenario, a node list or a configuration"));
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
        if (const QString path = dialogs_.chooseSource(tr("Open the configuration to change to"));
            !path.isEmpty()) {
            planChangeTo(path);
        }
    });
    menu_->addSeparator();
    add("saveAction", tr("&Save"), QKeySequence::Save, [this] { save(); });
    add("saveAsAction", tr("Save &as…"), tr("Ctrl+Shift+S"), [this] { chooseAndSave(); });
    exports_.addTo(*menu_);
    menu_->addSeparator();
    add("quitAction", tr("&Quit"), tr("Ctrl+Q"), [this] { window_->close(); });
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : FileDialogs::recent()) {
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                       [this, path] { open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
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
        FileDialogs::remember(path);
    }
    if (hasBeats(source.scenario)) {
        emit workspaceWanted("learn");
    } else {
        emit clusterOpened();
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
    const QString path = dialogs_.chooseSource(tr("Open a list or a table of keys"));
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
    return dialogs_.reporting([&] {
        session_.document().saveAs(path);
        FileDialogs::remember(path);
    });
}

bool FileCommands::chooseAndSave() {
    const QString path = dialogs_.chooseTarget(tr("Save the scenario"), tr("Scenarios (*.json)"), "json");
    return !path.isEmpty() && saveAs(path);
}

} // namespace ringscope
