#include "app/desktop/workspace.h"

#include "app/desktop/widgets/toast.h"

namespace ringscope {

Workspace::Workspace(Session& session) : session_(session) {
    setAutoFillBackground(true);
    connect(&session, &Session::clusterChanged, this, [this] {
        failure_.clear();
        behind_ = !isVisible();
        if (!behind_) {
            follow();
        }
    });
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(behind_, false)) {
        follow();
    }
}

void Workspace::watch(JobRunner& runner, const std::function<void()>& resume) {
    runners_.push_back(&runner);
    connect(&runner, &JobRunner::failed, this, [this](const QString& message) { failure_ = message; });
    (new Toast(this))->followComputation(runner, resume);
}

void Workspace::waitForResults() {
    while (std::ranges::any_of(runners_, &JobRunner::isBusy)) {
        std::ranges::for_each(runners_, &JobRunner::wait);
    }
}

std::optional<double> Workspace::progress() const {
    const auto busy = std::ranges::find_if(runners_, &JobRunner::isBusy);
    return busy != runners_.end() ? std::optional((*busy)->progress()) : std::nullopt;
}

std::size_t Workspace::pageCount() const {
    return session_.scenario().steps.size() + 1;
}

void Workspace::showPage(std::size_t page, double progress) {
    session_.playback().show(page, progress);
    session_.clock().seekInStep(progress);
}

Workspace::Pace Workspace::pace(std::size_t page) const {
    return {.moving = page == 0 ? 0 : Playback::secondsPerStep, .resting = 0.7};
}

QString Workspace::pageTitle(std::size_t page) const {
    const QString label = StepText::label(session_.scenario(), page);
    return page == 0
               ? label
               : tr("Step %1 of %2: %3").arg(QString::number(page), QString::number(pageCount() - 1), label);
}

Explanation Workspace::explanation() const {
    return session_.picture()->result->explanation;
}

} // namespace ringscope
