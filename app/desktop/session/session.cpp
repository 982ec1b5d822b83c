#include "app/desktop/session/session.h"

#include "core/systems/system.h"

namespace ringscope {

Session::Session() {
    connect(&document_, &Document::replaced, this, [this] {
        ViewState fresh;
        fresh.dark = view_.dark;
        fresh.highContrast = view_.highContrast;
        fresh.measure = view_.measure;
        clock_.rewind();
        setView(fresh);
    });
    connect(&document_, &Document::changed, this, [this](std::size_t step, bool animated) {
        // The picture is out of date from here on, and must not follow the cursor to its new place.
        ++request_;
        clock_.setSchedule(Schedule(scenario()));
        playback_.reset(scenario().steps.size(), step, animated && !clock_.isInUse());
        recompute();
    });
    connect(&playback_, &Playback::stepChanged, this, &Session::recompute);
    connect(&playback_, &Playback::moved, this, &Session::followPlayback);
}

void Session::recompute() {
    playback_.setHeld(true);
    cluster_ = clusterAt(scenario(), playback_.step());
    const auto job = [this, request = ++request_](bool sampled) -> JobRunner::Job {
        return [this, request, sampled, scenario = scenario(),
                step = playback_.step()](const Work& work) mutable {
            // The sample has its own, or it would push the sorted keys out of the one that is kept.
            Evaluator forSample;
            const std::size_t sampledFrom = sampled ? takeSample(scenario) : 0;
            auto result = std::make_shared<const StepResult>(
                resultOf((sampled ? forSample : evaluator_).step(scenario, step, work), step, sampledFrom));
            return [this, request, result] { accept(request, result); };
        };
    };
    const bool switches = playback_.step() > 0 && scenario().steps[playback_.step() - 1].placement.scheme;
    const Scheme* scheme = cluster_.placement.scheme;
    const bool routesEveryKey =
        switches || (scheme->system != nullptr ? !scheme->system->hasRing : scheme != &schemeNamed("ring"));
    evaluations_.submit(job(false), routesEveryKey && needsSample(scenario()) ? job(true) : nullptr);
    std::vector<NodeId> selected = view_.selected;
    if (!selected.empty()) {
        const PerNode<const Node*> members = cluster_.byId();
        std::erase_if(selected, [&](NodeId node) { return members.valueOr(node) == nullptr; });
    }
    clock_.followStep();
    emit clusterChanged();
    setView(&ViewState::selected, selected);
    evaluations_.linger();
}

void Session::setView(ViewState view) {
    view_ = std::move(view);
    restyle();
    emit viewChanged();
}

void Session::setDragging(bool dragging) {
    if (std::exchange(dragging_, dragging) && !dragging) {
        emit dragEnded();
    }
}

void Session::togglePlay() {
    if (clock_.isInUse()) {
        clock_.togglePlay();
    } else {
        playback_.togglePlay();
    }
}

void Session::accept(std::size_t request, std::shared_ptr<const StepResult> result) {
    shownRequest_ = request;
    result_ = std::move(result);
    // A result that has been overtaken is still true of its own step, and is shown as that step ends.
    moment_ = isUpToDate() ? playback_.moment() : Moment{};
    playback_.setHeld(!isUpToDate());
    restyle();
    emit resultChanged();
    emit momentChanged();
}

void Session::restyle() {
    if (!result_) {
        return;
    }
    picture_ = std::make_unique<const Picture>(result_, view_);
    emit pictureChanged();
}

void Session::followPlayback() {
    if (isUpToDate() && moment_ != playback_.moment()) {
        moment_ = playback_.moment();
        emit momentChanged();
    }
}

void selectNode(Session& session, NodeId node) {
    session.setView(&ViewState::selected,
                    session.cluster().find(node) != nullptr ? std::vector{node} : std::vector<NodeId>{});
}

bool Session::waitForPicture() {
    evaluations_.wait();
    return isUpToDate();
}

} // namespace ringscope
