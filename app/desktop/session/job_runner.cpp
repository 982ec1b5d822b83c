#include "app/desktop/session/job_runner.h"

#include "app/common/problem_text.h"

#include <utility>

namespace ringscope {

JobRunner::JobRunner() {
    thread_.setMaxThreadCount(1);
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

void JobRunner::submit(Job job) {
    waiting_ = std::move(job);
    if (!running_) {
        startWaiting();
    }
}

void JobRunner::cancel() {
    waiting_ = nullptr;
    stop_.request_stop();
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
    thread_.start([this, job = std::exchange(waiting_, nullptr), work = Work(stop_.get_token(), progress_)] {
        QMetaObject::invokeMethod(
            this,
            [this, deliver = run(job, work)] {
                const bool stopped = stop_.stop_requested();
                running_ = false;
                patience_.stop();
                if (waiting_) {
                    startWaiting();
                } else {
                    emit finished();
                }
                if (!stopped) {
                    deliver();
                } else if (!running_) {
                    emit cancelled();
                }
            },
            Qt::QueuedConnection);
    });
}

} // namespace ringscope
