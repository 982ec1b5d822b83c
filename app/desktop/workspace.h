#pragma once

#include "app/desktop/session/session.h"

#include <QWidget>

namespace ringscope {

// One tab of the window. What it computes beyond the session, it computes only while it is shown.
class Workspace : public QWidget {
    Q_OBJECT

public:
    // Runs the event loop until nothing is left to compute.
    void waitForResults();
    // Why something could not be computed for the scenario as it is now; empty if all could.
    [[nodiscard]] const QString& failure() const { return failure_; }
    // How far its present computation has come; nothing if there is none.
    [[nodiscard]] std::optional<double> progress() const;

    // Export sees a workspace as a row of pages. By default page N is step N.

    // How long a page moves in an animation, and then how long it rests, in seconds.
    struct Pace {
        double moving;
        double resting;
    };

    [[nodiscard]] virtual std::size_t pageCount() const;
    // A step's pages end where the next one's begin. For a step past the last, pageCount() or more.
    [[nodiscard]] virtual std::size_t firstPageOf(std::size_t step) const { return step; }
    // It need not wait: export waits for this workspace and those inside it, and for their sessions.
    virtual void showPage(std::size_t page, double progress);
    [[nodiscard]] virtual Pace pace(std::size_t page) const;
    [[nodiscard]] virtual QString pageTitle(std::size_t page) const;
    // Of the page that is shown. Empty if the figure has it already.
    [[nodiscard]] virtual Explanation explanation() const;
    // The step that the user is looking at.
    [[nodiscard]] virtual std::size_t shownStep() const { return session_.playback().step(); }
    // Takes the choices that no session holds from a workspace of the same class, to be exported in its
    // place.
    virtual void imitate(const Workspace& /*shown*/) {}

    [[nodiscard]] Session& session() const { return session_; }

protected:
    explicit Workspace(Session& session);

    // The cluster, the step or the keys have changed.
    virtual void follow() = 0;
    // Shows progress for the runner's slow jobs, and offers to `resume` one that was cancelled or failed.
    void watch(JobRunner& runner, const std::function<void()>& resume);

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
