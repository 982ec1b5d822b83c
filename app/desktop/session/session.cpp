#include "app/desktop/session/session.h"

#include <QEventLoop>

namespace ringscope {

Session::Session() {
    connect(&document_, &Document::replaced, this, [this] {
        ViewState fresh;
        fresh.dark = view_.dark;
        fresh.measure = view_.measure;
        view_ = fresh;
        restyle();
        emit viewChanged();
    });
    connect(&document_, &Document::changed, this, [this](std::size_t step, bool animated) {
        // The picture is out of date from here on, and must not follow the cursor to its new place.
        ++request_;
        playback_.reset(scenario().steps.size(), step, animated);
        recompute();
    });
    connect(&playback_, &Playback::stepChanged, this, &Session::recompute);
    connect(&playback_, &Playback::moved, this, &Session::followPlayback);
}

void Session::recompute() {
    playback_.setHeld(true);
    evaluations_.submit(
        [this, request = ++request_, scenario = scenario(), step = playback_.step()](const Work& work) {
            auto result = std::make_shared<const StepResult>(evaluateStep(evaluator_, scenario, step, work));
            return [this, request, result] { accept(request, result); };
        });
    cluster_ = clusterAt(scenario(), playback_.step());
    std::vector<NodeId> selected = view_.selected;
    if (!selected.empty()) {
        const PerNode<const Node*> members = cluster_.byId();
        std::erase_if(selected, [&](NodeId node) { return members.valueOr(node) == nullptr; });
    }
    emit clusterChanged();
    setView(&ViewState::selected, selected);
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
    std::optional<FoundKey> found;
    if (!view_.soughtKey.empty()) {
        const State& state = result_->after();
        found = {.text = view_.soughtKey,
                 .lookup = state.placement->lookUp(state.keys->hash()(view_.soughtKey),
                                                   state.cluster.placement.replicas)};
    }
    picture_ = std::make_unique<const Picture>(
        result_, NodeStyle(*result_, view_.colorBy, view_.measure, theme()), std::move(found));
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
    QEventLoop loop;
    connect(&evaluations_, &JobRunner::finished, &loop, &QEventLoop::quit);
    if (evaluations_.isBusy()) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return isUpToDate();
}

} // namespace ringscope
