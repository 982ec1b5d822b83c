#pragma once

#include "app/desktop/session/document.h"
#include "app/desktop/session/job_runner.h"
#include "app/desktop/session/picture.h"
#include "app/desktop/session/run_clock.h"

#include <memory>

namespace ringscope {

// Keeps the picture in line with the document, the timeline and the view.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    RunClock& clock() { return clock_; }
    // Of the run's clock while that is in use, and otherwise of the timeline.
    [[nodiscard]] bool isPlaying() const {
        return clock_.isInUse() ? clock_.isPlaying() : playback_.isPlaying();
    }
    void togglePlay();
    JobRunner& evaluations() { return evaluations_; }
    [[nodiscard]] const Scenario& scenario() const { return document_.scenario(); }
    // At the timeline's step. It is never behind, so controls read this and not the picture.
    [[nodiscard]] const Cluster& cluster() const { return cluster_; }

    // Null until the first result.
    [[nodiscard]] const Picture* picture() const { return picture_.get(); }
    [[nodiscard]] Moment moment() const { return moment_; }
    [[nodiscard]] bool isUpToDate() const { return shownRequest_ == request_; }
    // Runs the event loop until the picture is up to date. False if computing it failed.
    bool waitForPicture();
    void recompute();

    // While a control is being dragged, views hold still what they can.
    [[nodiscard]] bool isDragging() const { return dragging_; }
    void setDragging(bool dragging);

    [[nodiscard]] const ViewState& view() const { return view_; }
    [[nodiscard]] const Theme& theme() const { return Theme::of(view_.dark, view_.highContrast); }
    void setView(ViewState view);
    template <typename Value>
    void setView(Value ViewState::* field, std::type_identity_t<Value> value) {
        if (view_.*field != value) {
            view_.*field = std::move(value);
            restyle();
            emit viewChanged();
        }
    }

signals:
    void clusterChanged();
    void viewChanged();
    void resultChanged();
    // The result or the view.
    void pictureChanged();
    void momentChanged();
    void dragEnded();

private:
    void accept(std::size_t request, std::shared_ptr<const StepResult> result);
    void restyle();
    void followPlayback();

    Document document_;
    Playback playback_;
    RunClock clock_{playback_};
    ViewState view_;
    Cluster cluster_;
    std::shared_ptr<const StepResult> result_;
    std::unique_ptr<const Picture> picture_;
    Moment moment_;
    bool dragging_ = false;
    std::size_t request_ = 0;
    std::size_t shownRequest_ = 0;
    // Only jobs touch the evaluator, so the runner is declared after it, and stops first.
    Evaluator evaluator_;
    JobRunner evaluations_;
};

// Selects only that node; nothing, if it is not in the cluster.
void selectNode(Session& session, NodeId node);

} // namespace ringscope
