#include "app/desktop/commands.h"

#include "app/common/text.h"
#include "app/desktop/dialogs/edit_dialogs.h"
#include "app/desktop/dialogs/numbers_dialog.h"
#include "app/desktop/widgets/described.h"
#include "core/scenario/hand_placed.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>

namespace ringscope {
namespace {

// Korean gives the access key in brackets, as in "재생(&P)", and Qt would leave "(P)" on a button.
void hideAccessKey(QAction* action) {
    static const QRegularExpression accessKey(R"(\(&\w\))");
    if (action->text().contains(accessKey)) {
        const QString plain = action->text().remove(accessKey);
        const bool hasOwnToolTip = action->toolTip() != action->iconText();
        action->setIconText(plain);
        if (!hasOwnToolTip) {
            action->setToolTip(plain);
        }
    }
}

} // namespace

QAction* makeAction(QObject* owner, const char* name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    QObject::connect(action, &QAction::changed, action, [action, last = text]() mutable {
        // Only for a new text, so that an icon text that is set on purpose stays.
        if (std::exchange(last, action->text()) != action->text()) {
            hideAccessKey(action);
        }
    });
    hideAccessKey(action);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

QMenu* makeChoiceMenu(QWidget* owner, const char* name, const QString& title, const QStringList& choices,
                      std::function<int()> current, const std::function<void(int)>& choose) {
    auto* menu = new QMenu(title, owner);
    menu->setObjectName(name);
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < choices.size(); ++index) {
        group->addAction(menu->addAction(choices[index], menu, [choose, index] { choose(index); }))
            ->setCheckable(true);
    }
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, current = std::move(current)] {
        if (QAction* ticked = menu->actions().value(current())) {
            ticked->setChecked(true);
        }
    });
    return menu;
}

Commands::Commands(Session& session, Editor& editor, QWidget* window)
    : QObject(window),
      player(new Player(session, &editor)),
      session_(session),
      editor_(editor),
      window_(window) {
    player->setParent(this);
    createClusterActions();
    createTimelineActions();
    createViewActions();
    connect(&session, &Session::clusterChanged, this, &Commands::updateAvailability);
    connect(&session, &Session::viewChanged, this, &Commands::updateAvailability);
    connect(&session, &Session::resultChanged, this, &Commands::updateAvailability);
    connect(player, &Player::guidingChanged, this, &Commands::updateAvailability);
    const auto showPlay = [this] {
        play->setText(session_.isPlaying() ? tr("&Pause") : tr("&Play"));
        play->setEnabled(session_.playback().stepCount() > 0 || session_.clock().isInUse());
    };
    connect(&session.playback(), &Playback::moved, this, showPlay);
    connect(&session.clock(), &RunClock::moved, this, showPlay);
    showPlay();
    updateAvailability();
}

void Commands::createClusterActions() {
    addNode =
        makeAction(this, "addNodeAction", tr("&Add node"), tr("Ctrl+Shift+A"), [this] { editor_.addNode(); });
    addNodes = makeAction(this, "addNodesAction", tr("Add a &list of nodes…"), tr("Ctrl+L"),
                          [this] { EditDialogs::addNodes(window_, editor_, {}); });
    pasteNodes =
        makeAction(this, "pasteNodesAction", tr("&Paste nodes or a configuration…"), QKeySequence::Paste,
                   [this] { emit textPasted(QApplication::clipboard()->text()); });
    nextNode = makeAction(this, "nextNodeAction", tr("Select the ne&xt node"), Qt::Key_BracketRight,
                          [this] { selectNeighbour(true); });
    previousNode = makeAction(this, "previousNodeAction", tr("Select the &previous node"),
                              Qt::Key_BracketLeft, [this] { selectNeighbour(false); });
    removeNodes = makeAction(this, "removeNodesAction", tr("&Remove"), QKeySequence::Delete,
                             [this] { editor_.removeNodes(std::vector(session_.view().selected)); });
    toggleFailed = makeAction(this, "toggleFailedAction", {}, tr("Ctrl+K"),
                              [this] { editor_.toggleFailed(std::vector(session_.view().selected)); });
    editNode = makeAction(this, "editNodeAction", tr("&Name, zone and colour…"), tr("Ctrl+I"), [this] {
        EditDialogs::describeNode(window_, editor_, session_.cluster(), session_.view().selected.back());
    });
    editStart = makeAction(this, "editStartAction", tr("Edit &start"), tr("Ctrl+E"),
                           [this] { editor_.setEditsStart(editStart->isChecked()); });
    editStart->setCheckable(true);
    editStart->setToolTip(tr("Change step 0 itself, and add no steps"));
    connect(&editor_, &Editor::editsStartChanged, editStart, &QAction::setChecked);
    useVirtualNodes = makeAction(this, "useVirtualNodesAction", tr("Use &virtual nodes"), {},
                                 [this] { editor_.useVirtualNodes(); });
    useVirtualNodes->setToolTip(
        tr("Move on to a real hash, several points for each node, and hundreds of keys"));
    typeKeys = makeAction(this, "typeKeysAction", tr("&Type your own keys…"), {},
                          [this] { EditDialogs::typeKeys(window_, editor_, session_.scenario().keys); });
}

void Commands::selectNeighbour(bool next) {
    const std::vector<Node>& nodes = session_.cluster().nodes;
    const std::vector<NodeId>& selected = session_.view().selected;
    if (nodes.empty()) {
        return;
    }
    auto place = next ? -1 : std::ssize(nodes);
    if (!selected.empty()) {
        place = std::ranges::find(nodes, selected.back(), &Node::id) - nodes.begin();
    }
    session_.setView(&ViewState::hovered, NodeId::None);
    selectNode(session_, nodes[(place + (next ? 1 : -1) + std::ssize(nodes)) % std::ssize(nodes)].id);
}

void Commands::createTimelineActions() {
    Playback& playback = session_.playback();
    play = makeAction(this, "playAction", tr("&Play"), tr("F5"), [this] {
        player->isGuiding() && !session_.clock().isInUse() ? player->replay() : session_.togglePlay();
    });
    nextStep = makeAction(this, "nextStepAction", tr("&Next step"), Qt::Key_PageDown, [this, &playback] {
        player->isGuiding() ? player->next() : playback.playNextStep();
    });
    previousStep =
        makeAction(this, "previousStepAction", tr("Pre&vious step"), Qt::Key_PageUp, [this, &playback] {
            player->isGuiding() ? player->previous() : playback.showPreviousStep();
        });
    renameStep = makeAction(this, "renameStepAction", tr("&Rename step…"), {}, [this] {
        EditDialogs::retitleStep(window_, editor_, session_.scenario(), session_.playback().step());
    });
    deleteStep = makeAction(this, "deleteStepAction", tr("&Delete step"), tr("Ctrl+Del"),
                            [this] { editor_.deleteStep(session_.playback().step()); });

    static const QList<double> speeds{0.1, 0.25, 0.5, 1, 2, 4};
    QStringList names;
    for (const double speed : speeds) {
        names << weightText(speed) + u'×';
    }
    speedMenu = makeChoiceMenu(
        window_, "speedMenu", tr("&Speed"), names, [&playback] { return speeds.indexOf(playback.speed()); },
        [&playback](int index) { playback.setSpeed(speeds[index]); });
}

void Commands::createViewActions() {
    present = makeAction(this, "presentAction", tr("&Present"), Qt::Key_F11, [this] {
        emit aboutToPresent();
        emit presentWanted();
    });
    present->setToolTip(tr("Full screen, in large type, for a projector (F11)"));
    lanes = makeAction(this, "lanesAction", tr("&Lanes"), tr("Ctrl+Shift+L"),
                       [this] { session_.setView(&ViewState::lanes, lanes->isChecked()); });
    lanes->setCheckable(true);
    lanes->setToolTip(tr("Pull the band apart into one lane for each node"));
    numbers = makeAction(this, "numbersAction", tr("Table of &numbers…"), tr("Ctrl+T"), [this] {
        auto* focused = dynamic_cast<Described*>(window_->focusWidget());
        focused != nullptr ? focused->showTable() : NumbersDialog::open(window_, session_.picture()->result);
    });
    colorMenu = makeChoiceMenu(
        window_, "colorMenu", tr("&Colour by"), {tr("&Node"), tr("&Zone"), tr("&Load")},
        [this] { return static_cast<int>(session_.view().colorBy); },
        [this](int index) { session_.setView(&ViewState::colorBy, static_cast<ColorBy>(index)); });
}

void Commands::updateAvailability() {
    const std::vector<NodeId>& selected = session_.view().selected;
    const Playback& playback = session_.playback();
    removeNodes->setEnabled(!selected.empty());
    toggleFailed->setEnabled(!selected.empty());
    toggleFailed->setText(editor_.allFailed(selected) ? tr("Re&cover") : tr("&Fail"));
    editNode->setEnabled(selected.size() == 1);
    useVirtualNodes->setVisible(hasHandPlacedPoints(session_.cluster()));

    nextStep->setEnabled(playback.stepCount() > 0 || player->isGuiding());
    previousStep->setEnabled(playback.step() > 0 || player->isGuiding());
    for (QAction* action : {renameStep, deleteStep}) {
        action->setEnabled(playback.step() > 0);
    }
    const Picture* picture = session_.picture();
    numbers->setEnabled(picture != nullptr);
    lanes->setVisible(picture != nullptr && canShowLanes(*picture->result));
    lanes->setChecked(session_.view().lanes);
}

} // namespace ringscope
