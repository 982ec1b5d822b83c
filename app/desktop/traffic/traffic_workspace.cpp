#include "app/desktop/traffic/traffic_workspace.h"

#include "app/common/run_series.h"
#include "app/common/run_text.h"
#include "app/desktop/dialogs/help_dialogs.h"
#include "app/desktop/traffic/run_charts.h"
#include "app/desktop/traffic/run_table.h"
#include "app/desktop/traffic/time_ruler.h"
#include "app/desktop/traffic/traffic_controls.h"
#include "app/desktop/traffic/traffic_view.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/transport.h"
#include "core/learn/lesson.h"

#include <QBoxLayout>

namespace ringscope {

TrafficWorkspace::TrafficWorkspace(Session& session, Editor* editor, Commands* commands)
    : Workspace(session),
      hasControls_(editor != nullptr),
      content_(new QWidget),
      view_(named(new TrafficView(session, runs_), "trafficView", tr("Requests on the ring"))),
      headline_(named(plainLabel({}, uiFont(14, QFont::DemiBold)), "verdict")),
      detail_(named(plainLabel({}, uiFont(12), QPalette::PlaceholderText), "runDetail")) {
    auto* columns = new QHBoxLayout(content_);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(0);
    columns->addWidget(stage(commands), 4);
    columns->addWidget(divider(Qt::Vertical));
    QWidget* side = results(commands);
    side->setMinimumWidth(editor != nullptr ? 440 : 300);
    columns->addWidget(side, 5);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    if (editor != nullptr) {
        auto* controls = new TrafficControls(session, *editor, *commands);
        // The point of a switch is the comparison, so the run before the first one is kept unasked.
        connect(controls, &TrafficControls::switchingRemedy, &runs_, &Runs::pinForRemedies);
        layout->addWidget(controls);
        layout->addWidget(divider(Qt::Vertical));
    }
    layout->addWidget(content_, 1);

    connect(&runs_, &Runs::changed, this, &TrafficWorkspace::showRun);
    connect(&session.document(), &Document::replaced, &runs_, &Runs::clear);
    watch(runs_.jobs(), [this] { runs_.resume(); });
    watch(view_->jobs(), [this] { view_->resume(); });
}

// Its widgets read the runs to the last.
TrafficWorkspace::~TrafficWorkspace() {
    delete content_;
}

QWidget* TrafficWorkspace::stage(Commands* commands) {
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(12, 4, 12, 10);
    foot->setSpacing(8);
    if (commands != nullptr) {
        auto* buttons = new QHBoxLayout;
        buttons->setSpacing(5);
        buttons->addWidget(buttonFor(commands->addNode, "addNodeNow"));
        buttons->addWidget(buttonFor(commands->toggleFailed, "failNodeNow"));
        buttons->addWidget(buttonFor(commands->removeNodes, "removeNodeNow"));
        QLabel* hint = plainLabel({}, uiFont(11), QPalette::PlaceholderText);
        hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto showHint = [this, hint] {
            hint->setText(session().view().selected.empty() ? tr("Select a node first")
                                                            : tr("at the cursor's time"));
        };
        connect(&session(), &Session::viewChanged, hint, showHint);
        showHint();
        buttons->addSpacing(4);
        buttons->addWidget(hint, 1);
        foot->addLayout(buttons);
        view_->setContextMenuPolicy(Qt::ActionsContextMenu);
        view_->addActions({commands->addNode, commands->toggleFailed, commands->removeNodes});
    }
    QFrame* table = cardAround(named(new RunTable(session(), runs_), "runTable", tr("Hottest keys")));
    table->setFixedHeight(144);
    foot->addWidget(table);
    QWidget* stage = canvasColumn();
    auto* layout = static_cast<QBoxLayout*>(stage->layout());
    layout->addWidget(view_, 1);
    layout->addLayout(foot);
    return stage;
}

QWidget* TrafficWorkspace::results(Commands* commands) {
    QFrame* summary = card(QPalette::Window);
    summary->setFixedHeight(98);
    auto* text = new QVBoxLayout(summary);
    text->setContentsMargins(12, 4, 12, 4);
    text->setSpacing(2);
    text->addStretch();
    for (QLabel* label : {headline_, detail_}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        text->addWidget(label);
    }
    text->addStretch();
    auto* head = new QVBoxLayout;
    head->setContentsMargins(10, 10, 12, 0);
    head->setSpacing(4);
    head->addWidget(summary);
    auto* ruler = named(new TimeRuler(session(), runs_), "timeRuler", tr("Time in the run"));
    if (commands != nullptr) {
        head->addLayout(toolRow(*commands));
        QToolButton* play = named(playButton(session(), *commands), "playRun");
        play->setParent(ruler);
        play->move(4, 0);
        ruler->setContextMenuPolicy(Qt::ActionsContextMenu);
        ruler->addActions({commands->renameStep, commands->deleteStep});
    }
    QWidget* side = canvasColumn();

    auto* layout = static_cast<QBoxLayout*>(side->layout());
    layout->addLayout(head);
    layout->addWidget(new RunCharts(session(), runs_), 1);
    layout->addWidget(ruler);
    return side;
}

QLayout* TrafficWorkspace::toolRow(Commands& commands) {
    QLabel* time = named(plainLabel({}, uiFont(12, QFont::DemiBold)), "runTime");
    time->setFixedWidth(64);
    connect(&session().clock(), &RunClock::moved, time,
            [this, time] { time->setText(RunText::seconds(std::floor(session().clock().time()))); });
    QToolButton* pin =
        named(flatButton(tr("Pin this run"),
                         tr("Keep this run in grey behind the next ones, and compare them with it")),
              "pinRun");
    connect(pin, &QToolButton::clicked, this, [this] { runs_.setPinned(true); });
    QToolButton* unpin = named(flatButton(tr("Unpin"), tr("Drop the pinned run")), "unpinRun");
    connect(unpin, &QToolButton::clicked, this, [this] { runs_.setPinned(false); });

    QToolButton* csv = named(flatButton(tr("Export CSV…"), tr("Save every second's counts")), "exportCsv");
    connect(csv, &QToolButton::clicked, this, [this, &commands] {
        emit commands.exportWanted(tr("CSV tables (*.csv)"), "csv",
                                   QByteArray::fromStdString(seriesCsv(runs_.current()->run)));
    });
    const auto show = [this, pin, unpin, csv] {
        pin->setVisible(!runs_.pinned() || runs_.overlaid() != nullptr);
        pin->setEnabled(runs_.current() != nullptr);
        unpin->setVisible(runs_.pinned() != nullptr);
        csv->setEnabled(runs_.current() != nullptr);
    };
    connect(&runs_, &Runs::changed, pin, show);
    QToolButton* assumptions =
        named(flatButton(tr("Assumptions"), tr("What the model takes for granted")), "assumptions");
    connect(assumptions, &QToolButton::clicked, this, [this] { HelpDialogs::showAssumptions(window()); });

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(time);
    row->addWidget(speedButton(session(), commands));
    row->addStretch();
    for (QToolButton* button : {pin, unpin, csv, assumptions}) {
        row->addWidget(button);
    }
    // There is no run yet.
    pin->setEnabled(false);
    csv->setEnabled(false);
    unpin->hide();
    return row;
}

void TrafficWorkspace::follow() {
    const Scenario& scenario = session().scenario();
    runs_.request(withRemedies(scenario, overlay_),
                  against_ ? std::optional(withRemedies(scenario, *against_)) : std::nullopt);
}

void TrafficWorkspace::setOverlay(const std::set<Remedy>& remedies,
                                  const std::optional<std::set<Remedy>>& against) {
    overlay_ = remedies;
    against_ = against;
    follow();
}

void TrafficWorkspace::concentrateOn(const QString& name) {
    headline_->parentWidget()->hide();
    findChild<RunTable*>()->parentWidget()->setVisible(name == u"runTable");
    findChild<RunCharts*>()->showOnly(name);
}

// Each step gets its share of the time, so that the run's clock goes evenly.
Workspace::Pace TrafficWorkspace::pace(std::size_t page) const {
    constexpr double secondsPerPage = 4;
    const Schedule& schedule = session().clock().schedule();
    const double next = page + 1 < schedule.times.size() ? schedule.times[page + 1] : schedule.end;
    const double share = (std::min(next, schedule.end) - schedule.times[page]) / std::max(schedule.end, 1e-9);
    return {.moving = std::max(0.0, share) * secondsPerPage * static_cast<double>(pageCount()), .resting = 0};
}

void TrafficWorkspace::imitate(const Workspace& shown) {
    runs_.share(static_cast<const TrafficWorkspace&>(shown).runs_);
}

void TrafficWorkspace::showEvent(QShowEvent* event) {
    Workspace::showEvent(event);
    RunClock& clock = session().clock();
    if (hasControls_ && !event->spontaneous()) {
        clock.setInUse(true);
    }
    emit clock.moved();
}

void TrafficWorkspace::hideEvent(QHideEvent* event) {
    if (hasControls_ && !event->spontaneous()) {
        session().clock().setInUse(false);
    }
}

void TrafficWorkspace::showRun() {
    const JudgedRun* current = runs_.current().get();
    Explanation text = current != nullptr ? RunText::describe(current->run, current->figures) : Explanation{};
    if (const JudgedRun* overlaid = runs_.overlaid()) {
        text = RunText::contrast(overlaid->figures, current->figures);
        const bool sameSteps = overlaid->run.scenario.steps == current->run.scenario.steps;
        text.detail =
            (RunText::reservations(current->run, current->figures) + u' ' + text.detail + u' ' +
             (sameSteps ? tr("The pinned run is in grey.") : tr("The pinned run, in grey, has other steps.")))
                .simplified();
    }
    headline_->setText(text.headline);
    detail_->setText(text.detail);
    detail_->parentWidget()->setToolTip(
        QStringLiteral("<p>%1</p>").arg((text.headline + u' ' + text.detail).toHtmlEscaped()));
}

} // namespace ringscope
