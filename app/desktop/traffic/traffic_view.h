#pragma once

#include "app/desktop/traffic/runs.h"
#include "app/desktop/widgets/scene_view.h"

namespace ringscope {

// The ring as the clients see it at the run's present moment, with requests on their way.
class TrafficView : public SceneView {
    Q_OBJECT

public:
    TrafficView(Session& session, const Runs& runs);

    [[nodiscard]] const Picture* picture() const override { return picture_.get(); }
    JobRunner& jobs() { return jobs_; }
    // Asks for the ring again.
    void resume();

protected:
    [[nodiscard]] Moment moment() const override;
    void adjust(RingOptions& options) const override;
    [[nodiscard]] QString toolTipAt(QPointF point) override;

private:
    // A ring and the run that it belongs to. They are replaced together, since runs differ in their nodes.
    struct Shown {
        std::shared_ptr<const JudgedRun> run;
        std::shared_ptr<const StepResult> ring;
    };

    void follow();
    void repicture();

    const Runs& runs_;
    std::shared_ptr<const JudgedRun> wantedRun_;
    std::size_t wantedStep_ = 0;
    Shown shown_;
    std::size_t second_ = 0;
    std::unique_ptr<const Picture> picture_;
    Evaluator evaluator_;
    JobRunner jobs_;
};

} // namespace ringscope
