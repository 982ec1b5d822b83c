#include "app/desktop/learn/learn_workspace.h"

#include "app/common/text.h"
#include "app/desktop/learn/beat_editor.h"
#include "app/desktop/learn/beat_panel.h"
#include "app/desktop/learn/learn_home.h"
#include "app/desktop/learn/stage.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/transport.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedLayout>

namespace ringscope {

LearnWorkspace::LearnWorkspace(Session& session, Editor* editor, Commands* commands)
    : Workspace(session),
      editor_(editor),
      commands_(commands),
      ownPlayer_(commands == nullptr ? std::make_unique<Player>(session, nullptr) : nullptr),
      player_(commands == nullptr ? *ownPlayer_ : *commands->player),
      pages_(new QStackedLayout(this)) {
    if (commands != nullptr) {
        course_ = new Course(session, *editor, *commands);
        course_->setParent(this);
        home_ = new LearnHome(*course_, *commands);
        pages_->addWidget(home_);
    }
    play_ = playPage();
    pages_->addWidget(play_);
    emit player_.responseChanged();
    watch(player_.jobs(), [this] { player_.goTo(player_.stop(), false); });
    if (commands != nullptr) {
        connectCourse();
    }
    turnTo(commands == nullptr || hasBeats(session.scenario()) ? play_ : home_);
}

// Its widgets use the player to the last.
LearnWorkspace::~LearnWorkspace() {
    delete play_;
}

void LearnWorkspace::connectCourse() {
    connect(course_, &Course::opened, this, [this] { showBeats(false); });
    connect(course_, &Course::ended, this, [this] { turnTo(home_); });
    connect(course_, &Course::mockEnded, this, [this] {
        auto* summary = new MockSummary(*course_);
        connect(summary, &MockSummary::closed, this, [this] { turnTo(home_); });
        if (QWidget* old = std::exchange(summary_, summary)) {
            old->deleteLater();
        }
        pages_->addWidget(summary);
        turnTo(summary);
    });
    connect(home_, &LearnHome::playWanted, this, [this] {
        showBeats(false);
        player_.goTo(player_.isSingle() ? player_.stop() : 0, false);
    });
    connect(home_, &LearnHome::writeWanted, this, [this] { showBeats(true); });
    connect(&session().document(), &Document::titleChanged, this,
            [this, shown = session().document().openings()]() mutable {
                if (std::exchange(shown, session().document().openings()) != shown) {
                    hasBeats(session().scenario()) ? showBeats(false) : turnTo(home_);
                }
            });
}

void LearnWorkspace::turnTo(QWidget* page) {
    if (page != play_) {
        player_.setAuthoring(false);
    }
    pages_->setCurrentWidget(page);
    setFocusProxy(page == play_ ? side_->currentWidget() : page);
    if (isVisible()) {
        player_.setActive(page == play_);
        setFocus();
    }
}

void LearnWorkspace::showBeats(bool authoring) {
    if (authoring && side_->count() == 1) {
        side_->addWidget(new BeatEditor(session(), player_, *editor_));
    }
    side_->setCurrentIndex(authoring ? 1 : 0);
    transport_->setVisible(authoring);
    player_.setAuthoring(authoring);
    turnTo(play_);
    emit course_->headingChanged();
}

std::size_t LearnWorkspace::firstPageOf(std::size_t step) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(player_.stops(), step, {}, &Stop::step) -
                                    player_.stops().begin());
}

void LearnWorkspace::showPage(std::size_t page, double progress) {
    player_.hold(page, progress);
}

Workspace::Pace LearnWorkspace::pace(std::size_t page) const {
    const Stop& stop = player_.stops()[page];
    constexpr double readingSeconds = 5;
    return {.moving =
                stop.playsStep() || stop.beat.view == Beat::View::Traffic ? Playback::secondsPerStep : 0,
            .resting = stop.beat.text.empty() ? Workspace::pace(page).resting : readingSeconds};
}

QString LearnWorkspace::pageTitle(std::size_t /*page*/) const {
    return localised(session().scenario().title);
}

void LearnWorkspace::imitate(const Workspace& shown) {
    const Player& other = static_cast<const LearnWorkspace&>(shown).player_;
    if (!other.isTakenOver()) {
        showPage(other.stop(), other.isAsking() ? 0 : 1);
    }
}

void LearnWorkspace::showEvent(QShowEvent* event) {
    Workspace::showEvent(event);
    if (!event->spontaneous()) {
        player_.setAuthoring(side_->currentIndex() == 1 && pages_->currentWidget() == play_);
        player_.setPlainView(Beat::View::Ring);
        player_.setActive(pages_->currentWidget() == play_);
    }
}

void LearnWorkspace::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        player_.setActive(false);
    }
}

void LearnWorkspace::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && course_ != nullptr && pages_->currentWidget() != home_) {
        course_->leave();
    } else {
        Workspace::keyPressEvent(event);
    }
}

void LearnWorkspace::keepShowing(const std::function<void()>& show) {
    connect(&player_, &Player::changed, play_, show);
    connect(&player_, &Player::responseChanged, play_, show);
    if (course_ != nullptr) {
        connect(course_, &Course::headingChanged, play_, show);
    }
}

QWidget* LearnWorkspace::playPage() {
    play_ = new QWidget;
    panel_ = named(new BeatPanel(session(), player_, editor_, false), "beatPanel", tr("The lesson"));
    side_ = new QStackedWidget;
    side_->addWidget(panel_);
    auto* left = new QWidget;
    left->setFixedWidth(396);
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(18, 8, 16, 12);
    column->setSpacing(8);
    column->addLayout(header());
    column->addWidget(side_, 1);
    QWidget* right = canvasColumn();
    right->layout()->addWidget(new Stage(session(), player_, editor_, false));
    if (commands_ != nullptr) {
        column->addLayout(takeOverRow());
        column->addLayout(navigation());
        transport_ = new Transport(session(), *commands_);
        transport_->setContentsMargins(12, 4, 12, 0);
        transport_->setFixedHeight(58);
        transport_->hide();
        right->layout()->addWidget(transport_);
    }
    auto* layout = new QHBoxLayout(play_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(left);
    layout->addWidget(divider(Qt::Vertical));
    layout->addWidget(right, 1);
    return play_;
}

QLayout* LearnWorkspace::header() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    if (course_ != nullptr) {
        QToolButton* leave = named(flatButton(QStringLiteral("‹"), tr("Back to the list (Escape)")),
                                   "leaveLesson", tr("Back to the list"));
        leave->setFont(uiFont(18));
        connect(leave, &QToolButton::clicked, course_, &Course::leave);
        row->addWidget(leave);
    }
    QLabel* heading =
        named(plainLabel({}, uiFont(12, QFont::DemiBold), QPalette::PlaceholderText), "courseHeading");
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setMinimumHeight(28);
    QLabel* place = named(plainLabel({}, uiFont(12), QPalette::PlaceholderText), "beatPlace");
    row->addWidget(heading, 1);
    row->addWidget(place);
    keepShowing([this, heading, place] {
        const QString activity =
            course_ != nullptr && side_->currentIndex() == 0 ? course_->heading() : QString();
        const QString title = localised(session().scenario().title);
        heading->setText(activity.isEmpty() ? title : activity);
        place->setText(player_.isSingle()
                           ? QString()
                           : QStringLiteral("%1 / %2").arg(player_.stop() + 1).arg(player_.stops().size()));
    });
    return row;
}

// The same scenario, in the workspace that has all its controls. Learn keeps its place meanwhile.
void LearnWorkspace::takeOver() {
    const Beat::View view = player_.view();
    if (const WordedBeat* beat = player_.beat(); view == Beat::View::Traffic && beat != nullptr) {
        const std::set<Remedy> on = player_.isAsking() ? beat->stop.beat.against : beat->stop.beat.remedies;
        editor_->changeTraffic(tr("Take over"), [&](Traffic& traffic) {
            traffic = withRemedies(session().scenario(), on).traffic;
        });
    }
    emit commands_->takeOverWanted(fromUtf8(nameIn(beatViews(), view)));
}

QLayout* LearnWorkspace::takeOverRow() {
    QToolButton* replay =
        named(flatButton(tr("Show it again"), tr("Play this beat's picture again (R)")), "replay");
    connect(replay, &QToolButton::clicked, &player_, &Player::replay);
    QToolButton* take =
        named(flatButton(tr("Take over"),
                         tr("Try your own changes, with all the controls. Come back when you like.")),
              "takeOver");
    connect(take, &QToolButton::clicked, this, &LearnWorkspace::takeOver);
    QToolButton* back =
        named(flatButton(tr("Undo my changes"), tr("Go back to the lesson as it was")), "comeBack");
    connect(back, &QToolButton::clicked, &player_, &Player::comeBack);
    QToolButton* write = named(flatButton({}, tr("Change the words and the questions")), "toggleWriting");
    connect(write, &QToolButton::clicked, this, [this] { showBeats(side_->currentIndex() == 0); });
    QToolButton* present = flatButton({}, {});
    present->setDefaultAction(commands_->present);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QToolButton* button : {replay, take, back, write, present}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    row->addStretch();
    keepShowing([=, this] {
        const bool writing = side_->currentIndex() == 1;
        const WordedBeat* beat = player_.beat();
        const bool moves = beat != nullptr && (beat->stop.step > 0 || player_.view() == Beat::View::Traffic);
        replay->setVisible(!writing && moves && !player_.isAsking() && !player_.isTakenOver());
        replay->setText(beat != nullptr && beat->question.form == Question::Form::Checklist
                            ? tr("Show it live")
                            : tr("Show it again"));
        take->setVisible(!writing && course_->activity() != Course::Activity::Mock);
        back->setVisible(player_.isTakenOver());
        write->setVisible(!player_.isSingle() && !player_.isTakenOver());
        write->setText(writing ? tr("Done: play it") : tr("Edit"));
    });
    return row;
}

QString LearnWorkspace::nextLabel() const {
    const Question::Form form =
        player_.beat() != nullptr ? player_.beat()->question.form : Question::Form::None;
    if (form == Question::Form::Checklist && !player_.isMarked() &&
        (player_.isAsking() || player_.hasResponse() || player_.isSingle())) {
        return player_.isAsking() ? tr("Show a model answer") : tr("Mark my answer");
    }
    if (player_.isAsking() && !player_.hasResponse()) {
        return tr("Show me");
    }
    if (player_.isAsking()) {
        return form == Question::Form::Goal ? tr("Go on") : tr("Check");
    }
    return player_.isLast() ? course_->onward() : tr("Next");
}

QLayout* LearnWorkspace::navigation() {
    auto* back = named(new QPushButton(tr("Back")), "previousBeat");
    connect(back, &QPushButton::clicked, &player_, &Player::previous);
    auto* next = named(new QPushButton, "nextBeat");
    next->setDefault(true);
    next->setToolTip(tr("Enter, Space or Page Down. The number keys pick an answer."));
    connect(next, &QPushButton::clicked, &player_, &Player::next);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {back, next}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button, button == next ? 2 : 1);
    }
    keepShowing([this, back, next] {
        const bool playing = side_->currentIndex() == 0;
        back->setVisible(playing && !player_.isSingle());
        next->setVisible(playing);
        next->setText(nextLabel());
    });
    return row;
}

} // namespace ringscope
