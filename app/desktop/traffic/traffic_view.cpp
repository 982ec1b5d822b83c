#include "app/desktop/traffic/traffic_view.h"

#include "app/common/text.h"

namespace ringscope {

TrafficView::TrafficView(Session& session, const Runs& runs) : SceneView(session), runs_(runs) {
    setMinimumSize(280, 240);
    setFocusPolicy(Qt::StrongFocus);
    connect(&runs, &Runs::changed, this, &TrafficView::follow);
    connect(&session.clock(), &RunClock::moved, this, &TrafficView::follow);
    connect(&session, &Session::viewChanged, this, &TrafficView::repicture);
}

void TrafficView::follow() {
    const std::shared_ptr<const JudgedRun>& current = runs_.current();
    if (!current || !isVisible()) {
        return;
    }
    const RunClock& clock = session().clock();
    const std::size_t second = current->run.secondAt(clock.time()) / clock.beat() * clock.beat();
    const std::vector<Step>& steps = current->run.routing.steps;
    const auto step = static_cast<std::size_t>(
        std::ranges::upper_bound(steps, std::optional(clock.time()), {}, &Step::at) - steps.begin());
    if (wantedRun_ != current || wantedStep_ != step) {
        wantedRun_ = current;
        wantedStep_ = step;
        resume();
    }
    if (std::exchange(second_, second) != second) {
        repicture();
    }
    update();
}

void TrafficView::resume() {
    jobs_.submit([this, run = wantedRun_, step = wantedStep_](const Work& work) {
        const State state = evaluator_.state(run->run.routing, step, work);
        const Shown shown{.run = run, .ring = std::make_shared<const StepResult>(stillResult(state))};
        return [this, shown] {
            shown_ = shown;
            repicture();
        };
    });
}

void TrafficView::repicture() {
    if (!shown_.run) {
        return;
    }
    const Frame& frame = shown_.run->run.frameAt(static_cast<double>(second_));
    auto result = std::make_shared<StepResult>(*shown_.ring);
    Load& load = result->transition.after.load;
    load.requests = 0;
    for (std::size_t index = 0; index < load.nodes.size(); ++index) {
        load.nodes[ringscope::nodeAt(index)].requests =
            frame.nodes.valueOr(ringscope::nodeAt(index)).requests;
        load.requests += load.nodes[ringscope::nodeAt(index)].requests;
    }
    result->transition.before.load = load;
    ViewState view = session().view();
    view.measure = Measure::Requests;
    picture_ = std::make_unique<const Picture>(std::move(result), view);
    invalidate();
}

Moment TrafficView::moment() const {
    const RunClock& clock = session().clock();
    const double beat = (clock.time() - static_cast<double>(second_)) / static_cast<double>(clock.beat());
    const bool hidesFlights = clock.isPlaying() && session().playback().reducesMotion();
    return {.beat = hidesFlights ? unlimited : beat};
}

void TrafficView::adjust(RingOptions& options) const {
    const Run& run = shown_.run->run;
    options.traffic = {
        .run = &run, .second = run.secondAt(static_cast<double>(second_)), .beat = session().clock().beat()};
}

QString TrafficView::toolTipAt(QPointF point) {
    const NodeId node = nodeAt(point);
    if (node == NodeId::None) {
        return {};
    }
    const Run& run = shown_.run->run;
    const NodeSecond load = run.frameAt(static_cast<double>(second_)).nodes.valueOr(node);
    const QString text =
        tr("%1: %2 requests a second").arg(brief(run.scenario.start.name(node)), countText(load.requests));
    return load.use() > 0 ? tr("%1, %2 of its capacity").arg(text, percentText(load.use())) : text;
}

} // namespace ringscope
