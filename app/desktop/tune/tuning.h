#pragma once

#include "app/common/step_result.h"
#include "app/desktop/session/job_runner.h"
#include "core/tune/advice.h"

#include <memory>

namespace ringscope {

// What Tune knows of a cluster, worked out in the background piece by piece. Trying a count is no edit.
class Tuning : public QObject {
    Q_OBJECT

public:
    struct Curve {
        std::vector<std::size_t> counts;
        std::vector<Balance> own;
        std::vector<Balance> reshuffled; // empty until the names are reshuffled
    };

    void setCluster(const Cluster& cluster);
    void tryCount(std::size_t vnodes);
    void setTarget(double peak);
    // 0 for the real names; any other number stands for another set of them.
    void setShuffle(int shuffle);
    // Starts whatever is missing.
    void resume();

    [[nodiscard]] const Cluster& cluster() const { return cluster_; }
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] double target() const { return target_; }
    [[nodiscard]] int shuffle() const { return shuffle_; }
    // The highest count that the curve and the slider cover.
    [[nodiscard]] std::size_t top() const { return top_; }

    // The ring at the count being tried, without keys. It lags behind count() during a drag.
    [[nodiscard]] const std::shared_ptr<const StepResult>& preview() const { return preview_; }
    [[nodiscard]] const std::optional<Curve>& curve() const { return curve_; }
    [[nodiscard]] const std::vector<std::pair<std::size_t, Luck>>& band() const { return band_; }
    [[nodiscard]] const std::optional<Advice>& advice() const { return advice_; }

    JobRunner& previews() { return previews_; }
    JobRunner& studies() { return studies_; }

signals:
    void previewChanged();
    void studyChanged();

private:
    void requestPreview();
    void restart();
    void fitTop();
    // Runs `compute` in the background and `keep` on its result, unless an input has changed since.
    template <typename Compute, typename Keep>
    void study(const Compute& compute, const Keep& keep);

    Cluster cluster_;
    std::size_t most_ = 0;
    std::size_t count_ = 0;
    std::size_t top_ = 0;
    double target_ = usualTargetPeak;
    int shuffle_ = 0;
    std::size_t inputs_ = 0; // counts their changes

    std::shared_ptr<const StepResult> preview_;
    std::optional<Curve> curve_;
    std::vector<std::pair<std::size_t, Luck>> band_;
    std::optional<Advice> advice_;

    Evaluator evaluator_;
    JobRunner previews_;
    JobRunner studies_;
};

} // namespace ringscope
