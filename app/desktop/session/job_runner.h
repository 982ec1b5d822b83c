#pragma once

#include "core/base/work.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>
#include <future>
#include <memory>

namespace boost::asio {
class thread_pool; // NOLINT(readability-identifier-naming): Boost's
} // namespace boost::asio

namespace ringscope {

// Background work: one job running and one waiting, and the newest wins. A quick job is left to finish
// even when another waits, so that a drag shows results all along.
class JobRunner : public QObject {
    Q_OBJECT

public:
    // A job runs off the GUI thread, and returns what is to be done on it.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Work&)>;

    JobRunner();
    ~JobRunner() override;

    // A `draft` runs first. It is delivered only if the job itself then keeps the user waiting.
    void submit(Job job, Job draft = nullptr);
    void cancel();
    // While jobs are quick, blocks for the moment that one takes. Its result is then painted along with the
    // control that asked for it, and not in a second frame.
    void linger() const;
    // Runs the event loop until nothing is running.
    void wait() const;

    // During a delivery, true if a newer job has been submitted.
    [[nodiscard]] bool isBusy() const { return running_; }
    [[nodiscard]] double progress() const { return progress_; }

signals:
    // Repeats while work has gone on for long enough to be noticed.
    void stillWorking();
    void finished();
    void cancelled();
    void failed(const QString& message);
    // From the job's thread. They carry nothing: results come through futures, which ThreadSanitizer can
    // follow.
    void draftMade(QPrivateSignal);
    void jobDone(QPrivateSignal);

private:
    void startWaiting();
    void holdDraft();
    void deliverDraft();
    void finish();
    Delivery run(const Job& job, const Work& work);

    QTimer patience_;
    std::atomic<double> progress_ = 0;
    QTimer draftDelay_;
    Job waiting_;
    Job waitingDraft_;
    Delivery draft_;
    bool drafted_ = false; // the running job has, so it may be dropped at once
    bool running_ = false;
    std::future<Delivery> madeDraft_;
    std::future<Delivery> result_;
    std::chrono::steady_clock::time_point started_;
    std::atomic<bool> wasQuick_ = true;
    std::stop_source stop_;
    std::unique_ptr<boost::asio::thread_pool> thread_;
};

} // namespace ringscope
