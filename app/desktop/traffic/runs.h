#pragma once

#include "app/desktop/session/job_runner.h"
#include "core/traffic/figures.h"

#include <memory>

namespace ringscope {

struct JudgedRun {
    explicit JudgedRun(Run played) : run(std::move(played)), figures(run) {}

    Run run;
    Figures figures;
};

// The run of the present scenario, simulated in the background, and an earlier one to hold it against.
class Runs : public QObject {
    Q_OBJECT

public:
    // Does nothing if that scenario is the one that was last asked for.
    // With `against`, that scenario's run is pinned, and arrives with it.
    void request(const Scenario& scenario, const std::optional<Scenario>& against = std::nullopt);
    void resume();
    // Forgets both runs, so that nothing of one document is shown with another.
    void clear();
    void setPinned(bool pinned);
    // Unless one is pinned. It lasts until something else changes, which the remedy would get the credit for.
    void pinForRemedies();
    // Takes both runs from another, so that neither is simulated again.
    void share(const Runs& other);

    // Either may be null.
    [[nodiscard]] const std::shared_ptr<const JudgedRun>& current() const { return current_; }
    [[nodiscard]] const std::shared_ptr<const JudgedRun>& pinned() const { return pinned_; }
    // The pinned run, unless it is the current one.
    [[nodiscard]] const JudgedRun* overlaid() const;

    JobRunner& jobs() { return jobs_; }

signals:
    void changed();

private:
    std::optional<Scenario> requested_;
    std::optional<Scenario> against_;
    std::shared_ptr<const JudgedRun> current_;
    std::shared_ptr<const JudgedRun> pinned_;
    bool pinIsForRemedies_ = false;
    JobRunner jobs_;
};

} // namespace ringscope
