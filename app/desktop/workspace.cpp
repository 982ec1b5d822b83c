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

} // namespace ringscope
