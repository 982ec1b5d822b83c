#include "app/desktop/session/job_runner.h"

#include "app/common/problem_text.h"

#include <QEventLoop>

#include <utility>

namespace ringscope {

JobRunner::JobRunner() {
    thread_.setMaxThreadCount(1);
    draftDelay_.setSingleShot(true);
    draftDelay_.setInterval(50);
    connect(&draftDelay_, &QTimer::timeout, this, &JobRunner::deliverDraft);
    patience_.setInterval(200);
    connect(&patience_, &QTimer::timeout, this, [this] {
        if (waiting_) {
            stop_.request_stop();
        }
        emit stillWorking();
    });
}

JobRunner::~JobRunner() {
    stop_.request_stop();
    thread_.waitForDone();
}

void JobRunner::submit(Job job, Job draft) {
    waiting_ = std::move(job);
    waitingDraft_ = std::move(draft);
    if (!running_) {
        startWaiting();
    } else if (drafted_) {
        stop_.request_stop();
    }
}

void JobRunner::cancel() {
    waiting_ = nullptr;
    stop_.request_stop();
}

void JobRunner::wait() const {
    QEventLoop loop;
    connect(this, &JobRunner::finished, &loop, &QEventLoop::quit);
    while (running_) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

void JobRunner::holdDraft(Delivery draft) {
    draft_ = std::move(draft);
    drafted_ = true;
    draftDelay_.start();
    if (waiting_) {
        stop_.request_stop();
    }
}

void JobRunner::deliverDraft() {
    if (const Delivery draft = std::exchange(draft_, nullptr)) {
        draft();
    }
}

JobRunner::Delivery JobRunner::run(const Job& job, const Work& work) {
    QString message;
    try {
        return job(work);
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const std::exception& error) {
        message = ProblemText::message(error);
    }
    return [this, message] { emit failed(message); };
}

void JobRunner::startWaiting() {
    running_ = true;
    stop_ = {};
    progress_ = 0;
    patience_.start();
    drafted_ = false;
    thread_.start([this, job = std::exchange(waiting_, nullptr),
                   draft = std::exchange(waitingDraft_, nullptr), work = Work(stop_.get_token(), progress_)] {
        if (draft) {
            QMetaObject::invokeMethod(
                this, [this, deliver = run(draft, work.part(0, 0))] { holdDraft(deliver); },
                Qt::QueuedConnection);
        }
        QMetaObject::invokeMethod(
            this, [this, deliver = run(job, work)] { finish(deliver); }, Qt::QueuedConnection);
    });
}

void JobRunner::finish(const Delivery& deliver) {
    const bool stopped = stop_.stop_requested();
    running_ = false;
    patience_.stop();
    draftDelay_.stop();
    if (waiting_) {
        startWaiting();
    } else {
        emit finished();
    }
    if (!stopped) {
        draft_ = nullptr;
        deliver();
        return;
    }
    deliverDraft();
    if (!running_) {
        emit cancelled();
    }
}

} // namespace ringscope
