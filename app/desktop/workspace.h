#pragma once

#include "app/desktop/session/session.h"

#include <QWidget>

namespace ringscope {

// A workspace that computes more than the session does. It works only while it is shown.
class Workspace : public QWidget {
    Q_OBJECT

public:
    // Runs the event loop until nothing is left to compute.
    void waitForResults();
    // Why something could not be computed for the scenario as it is now; empty if all could.
    [[nodiscard]] const QString& failure() const { return failure_; }

protected:
    explicit Workspace(Session& session);

    // The cluster, the step or the keys have changed.
    virtual void follow() = 0;
    // Shows progress for the runner's slow jobs, and offers to `resume` one that was cancelled or failed.
    void watch(JobRunner& runner, const std::function<void()>& resume);
    [[nodiscard]] Session& session() const { return session_; }

    // The scenario has changed while this was hidden.
    [[nodiscard]] bool isBehind() const { return behind_; }

    void showEvent(QShowEvent* event) override;

private:
    Session& session_;
    std::vector<JobRunner*> runners_;
    bool behind_ = true;
    QString failure_;
};

} // namespace ringscope
