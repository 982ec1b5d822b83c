#include "app/desktop/session/job_runner.h"

#include "app/common/problem_text.h"

#include <QEventLoop>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include <utility>

namespace ringscope {
namespace {

constexpr std::chrono::milliseconds quick(2);

} // namespace

JobRunner::JobRunner() {
    connect(this, &JobRunner::draftMade, this, &JobRunner::holdDraft, Qt::QueuedConnection);
    connect(this, &JobRunner::jobDone, this, &JobRunner::finish, Qt::QueuedConnection);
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
    cancel();
    // Left to itself, the pool would drop a job that has not begun.
    if (thread_) {
        thread_->join();
    }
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

void JobRunner::linger() const {
    if (running_ && wasQuick_) {
        result_.wait_until(started_ + quick);
    }
}

void JobRunner::wait() const {
    QEventLoop loop;
    connect(this, &JobRunner::finished, &loop, &QEventLoop::quit);
    while (running_) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

void JobRunner::holdDraft() {
    draft_ = madeDraft_.get();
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
    progress_ = 0;
    patience_.start();
    drafted_ = false;
    std::promise<Delivery> drafted;
    std::promise<Delivery> done;
    madeDraft_ = drafted.get_future();
    result_ = done.get_future();
    started_ = std::chrono::steady_clock::now();
    stop_ = {};
    if (!thread_) {
        thread_ = std::make_unique<boost::asio::thread_pool>(1);
    }
    boost::asio::post(*thread_,
                      [this, work = Work(stop_.get_token(), progress_),
                       job = std::exchange(waiting_, nullptr), draft = std::exchange(waitingDraft_, nullptr),
                       drafted = std::move(drafted), done = std::move(done)]() mutable {
                          if (draft) {
                              drafted.set_value(run(draft, work.part(0, 0)));
                              emit draftMade({});
                          }
                          Delivery delivery = run(job, work);
                          wasQuick_ = std::chrono::steady_clock::now() < started_ + quick;
                          // First, so that it is in the queue when `linger` returns.
                          emit jobDone({});
                          done.set_value(std::move(delivery));
                      });
}

void JobRunner::finish() {
    const Delivery deliver = result_.get();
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
