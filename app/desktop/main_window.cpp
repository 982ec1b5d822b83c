#include "app/desktop/main_window.h"

#include "app/desktop/dialogs/edit_dialogs.h"
#include "app/desktop/dialogs/help_dialogs.h"
#include "app/desktop/language_menu.h"
#include "app/desktop/learn/glossary_links.h"
#include "app/desktop/learn/presenter.h"
#include "app/desktop/ring/ring_view.h"
#include "app/desktop/ring/ring_workspace.h"
#include "app/desktop/widgets/flat_style.h"
#include "app/desktop/widgets/focus_mark.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/toast.h"
#include "app/desktop/workspaces.h"
#include "core/base/named_table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>

namespace ringscope {
namespace {

enum ThemeChoice : std::uint8_t { LikeDesktop, Light, Dark };

constexpr auto geometryKey = "geometry";
constexpr auto themeKey = "theme";
constexpr auto motionKey = "reducedMotion";

bool isDark(int choice) {
    return choice == Dark || (choice != Light && FlatStyle::desktopIsDark());
}

} // namespace

MainWindow::MainWindow(Session& session)
    : session_(session),
      editor_(session,
              [this](const QStringList& steps) { return EditDialogs::confirmDeletion(this, steps); }),
      commands_(new Commands(session, editor_, this)),
      files_(session, editor_, this),
      workspace_(new RingWorkspace(session, editor_, *commands_)),
      pages_(new QStackedWidget),
      tabs_(named(new QTabBar, "workspaces", tr("Workspaces"))),
      made_{{0, workspace_}},
      find_(named(new QLineEdit, "findKey", tr("Find a key"))) {
    setAcceptDrops(true);
    FocusMark::followFocus(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    header_ = new QWidget;
    auto* rows = new QVBoxLayout(header_);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(0);
    rows->addWidget(header());
    rows->addWidget(divider(Qt::Horizontal));
    layout->addWidget(header_);
    layout->addWidget(pages_, 1);
    pages_->addWidget(workspace_);
    files_.exports().setExported(workspace_, 0);
    addNotices();
    workspace_->ringView()->setFocus();
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(10, 44)));

    connect(workspace_, &RingWorkspace::keyFileWanted, &files_, &FileCommands::chooseKeyFile);
    connect(commands_, &Commands::textPasted, &files_, &FileCommands::takeText);
    connect(commands_, &Commands::exampleWanted, &files_, &FileCommands::openExample);
    connect(commands_, &Commands::exportWanted, &files_.exports(), &ExportCommands::exportBytes);
    connect(&files_, &FileCommands::workspaceWanted, this, &MainWindow::showNamedWorkspace);
    // The list of lessons would show nothing of what was opened.
    connect(&files_, &FileCommands::clusterOpened, this, [this] {
        if (Workspaces::names()[tabs_->currentIndex()] == u"learn") {
            showNamedWorkspace("ring");
        }
    });
    connect(commands_, &Commands::presentWanted, this, &MainWindow::togglePresenting);
    commands_->open = [this](Scenario scenario, const QString& title) {
        return files_.start(std::move(scenario), title);
    };
    connect(&session.document(), &Document::titleChanged, this, &MainWindow::showTitle);
    connect(&session.document(), &Document::replaced, find_, &QLineEdit::clear);
    connect(&session, &Session::viewChanged, this, [this] { FlatStyle::apply(session_.theme()); });
    showTitle();
}

// The widgets use the editor to the last, so they go first.
MainWindow::~MainWindow() {
    delete pages_;
    delete commands_->player;
}

void MainWindow::showNamedWorkspace(const QString& name) {
    showWorkspace(static_cast<int>(Workspaces::names().indexOf(name)));
}

void MainWindow::togglePresenting() {
    Player& player = *commands_->player;
    const bool starts = presenter_ == nullptr;
    header_->setVisible(!starts);
    session_.setView(&ViewState::highContrast, starts);
    if (starts) {
        const auto* view = findNamed(beatViews(), Workspaces::names()[tabs_->currentIndex()].toStdString());
        player.setPlainView(view != nullptr ? view->value : Beat::View::Ring);
        player.setAuthoring(false);
        presenter_ = new Presenter(session_, editor_, *commands_);
        pages_->setCurrentIndex(pages_->addWidget(presenter_));
        player.setActive(true);
        presenter_->setFocus();
        unpresented_ = windowState();
        setWindowState(unpresented_ | Qt::WindowFullScreen);
    } else {
        player.setActive(false);
        // It may be handling the key that led here.
        std::exchange(presenter_, nullptr)->deleteLater();
        setWindowState(unpresented_);
        showWorkspace(tabs_->currentIndex());
    }
    files_.exports().setPresentation(presenter_);
}

void MainWindow::showWorkspace(int index) {
    if (presenter_ != nullptr) {
        togglePresenting();
    }
    QWidget*& page = made_[index];
    if (page == nullptr) {
        page = Workspaces::create(index, session_, &editor_, commands_);
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    tabs_->setCurrentIndex(index);
    files_.exports().setExported(static_cast<Workspace*>(page), index);
    // So that Space plays, and does not press whichever control came first.
    (index == 0 ? workspace_->ringView() : page)->setFocus();
}

void MainWindow::restoreSettings() {
    const QSettings settings;
    restoreGeometry(settings.value(geometryKey).toByteArray());
    session_.setView(&ViewState::dark, isDark(settings.value(themeKey).toInt()));
    reducedMotion_->setChecked(settings.value(motionKey).toBool());
}

QWidget* MainWindow::header() {
    tabs_->setFont(uiFont(14, QFont::DemiBold));
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->setUsesScrollButtons(false);
    for (const QString& title : Workspaces::titles()) {
        tabs_->addTab(title);
    }
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::showWorkspace);
    find_->setPlaceholderText(tr("Find a key…"));
    find_->setText(QString::fromStdString(session_.view().soughtKey));
    find_->setClearButtonEnabled(true);
    find_->setTextMargins(6, 0, 0, 0);
    find_->setFixedWidth(316);
    connect(find_, &QLineEdit::textChanged, this,
            [this](const QString& key) { session_.setView(&ViewState::soughtKey, key.toStdString()); });

    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(6, 0, 14, 0);
    layout->addWidget(menuBar(), 0, Qt::AlignVCenter);
    layout->addStretch();
    layout->addWidget(tabs_, 0, Qt::AlignBottom);
    layout->addStretch();
    layout->addWidget(find_);
    return header;
}

QMenuBar* MainWindow::menuBar() {
    auto* bar = new QMenuBar;
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bar->addMenu(files_.menu());

    QMenu* edit = bar->addMenu(tr("&Edit"));
    QAction* undo = session_.document().history().createUndoAction(this, tr("&Undo"));
    QAction* redo = session_.document().history().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions({commands_->pasteNodes, commands_->typeKeys});
    edit->addAction(makeAction(this, "findAction", tr("&Find a key"), QKeySequence::Find, [this] {
        find_->setFocus();
        find_->selectAll();
    }));

    QMenu* cluster = bar->addMenu(tr("&Cluster"));
    cluster->addActions({commands_->addNode, commands_->addNodes, commands_->editNode,
                         commands_->toggleFailed, commands_->removeNodes});
    cluster->addSeparator();
    cluster->addActions({commands_->nextNode, commands_->previousNode});
    cluster->addSeparator();
    cluster->addActions({commands_->useVirtualNodes, commands_->editStart});

    QMenu* steps = bar->addMenu(tr("&Steps"));
    steps->addActions(
        {commands_->play, commands_->nextStep, commands_->previousStep, commands_->speedMenu->menuAction()});
    steps->addSeparator();
    steps->addActions({commands_->renameStep, commands_->deleteStep});

    fillViewMenu(*bar->addMenu(tr("&View")));

    QMenu* help = bar->addMenu(tr("&Help"));
    help->addAction(makeAction(this, "guideAction", tr("&Mouse and keyboard"), QKeySequence::HelpContents,
                               [this] { HelpDialogs::showGuide(this); }));
    help->addAction(makeAction(this, "glossaryAction", tr("&Glossary"), tr("Ctrl+G"),
                               [this] { GlossaryLinks::open(this); }));
    help->addAction(makeAction(this, "aboutAction", tr("&About Ringscope"), {},
                               [this] { HelpDialogs::showAbout(this); }));
    // So that the shortcuts also work while the bar is hidden.
    addActions(bar->actions());
    return bar;
}

void MainWindow::fillViewMenu(QMenu& menu) {
    for (int index = 0; index < tabs_->count(); ++index) {
        menu.addAction(makeAction(this, "workspaceAction", tabs_->tabText(index),
                                  tr("Ctrl+%1").arg(index + 1), [this, index] { showWorkspace(index); }));
    }
    menu.addAction(commands_->present);
    menu.addSeparator();
    menu.addActions(workspace_->zoomActions());
    menu.addSeparator();
    menu.addActions({commands_->lanes, commands_->colorMenu->menuAction(), commands_->numbers});
    menu.addSeparator();
    menu.addMenu(makeChoiceMenu(
        this, "themeMenu", tr("&Theme"), {tr("Like the &desktop"), tr("&Light"), tr("Dar&k")},
        [] { return QSettings().value(themeKey).toInt(); },
        [this](int choice) {
            QSettings().setValue(themeKey, choice);
            session_.setView(&ViewState::dark, isDark(choice));
        }));
    menu.addMenu(LanguageMenu::create(this, [this] { emit languageChosen(); }));
    reducedMotion_ = makeAction(this, "reducedMotionAction", tr("Reduce &motion"), {},
                                [this] { QSettings().setValue(motionKey, reducedMotion_->isChecked()); });
    reducedMotion_->setCheckable(true);
    connect(reducedMotion_, &QAction::toggled, &session_.playback(), &Playback::setReducedMotion);
    menu.addAction(reducedMotion_);
}

void MainWindow::addNotices() {
    auto* reading = named(new Toast(this), "readingNotice");
    reading->follow(files_.readings(), tr("Reading the file…"));
    named(new Toast(this), "writingNotice")->follow(files_.exports().writings(), tr("Writing the file…"));

    named(new Toast(workspace_), "computingNotice")->followComputation(session_.evaluations(), [this] {
        session_.recompute();
    });

    auto* lesson = named(new Toast(this), "lessonNotice");
    connect(commands_, &Commands::takeOverWanted, lesson, [this, lesson](const QString& workspace) {
        showNamedWorkspace(workspace);
        lesson->showMessage(
            tr("Change whatever you like. The Learn tab (Ctrl+5) takes you back to where you were."));
    });
    connect(tabs_, &QTabBar::currentChanged, lesson, &QWidget::hide);

    auto* refusal = named(new Toast(this), "refusalNotice");
    connect(&editor_, &Editor::refused, refusal, [refusal](const QString& reason) {
        // A dialog shows the reason itself.
        if (QApplication::activeModalWidget() == nullptr) {
            refusal->showMessage(reason);
        }
    });
    connect(&editor_, &Editor::noted, refusal, &Toast::showMessage);
    connect(&session_.document(), &Document::changed, refusal, &QWidget::hide);
}

void MainWindow::showTitle() {
    // Qt reads [*] as the place of the modified mark, and a doubled one as itself.
    const QString name =
        QString(session_.document().title()).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(tr("%1[*] — Ringscope").arg(name));
    setWindowModified(session_.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard());
    if (event->isAccepted()) {
        if (presenter_ != nullptr) {
            togglePresenting();
        }
        QSettings().setValue(geometryKey, saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.isEmpty() ? event->mimeData()->hasText() : urls.size() == 1 && urls.front().isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (event->mimeData()->hasUrls()) {
        files_.openDropped(event->mimeData()->urls().front().toLocalFile());
    } else {
        files_.takeText(event->mimeData()->text());
    }
}

// Keys that no focused widget wanted.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        commands_->play->trigger();
    } else if (event->key() == Qt::Key_Escape) {
        find_->clear();
        selectNode(session_, NodeId::None);
        showWorkspace(tabs_->currentIndex());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace ringscope
