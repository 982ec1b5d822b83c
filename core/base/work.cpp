#include "core/base/work.h"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include <algorithm>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <thread>

namespace ringscope {
namespace {

boost::asio::thread_pool& helpers() {
    // Never destroyed: a child of fork() has none of its threads, and could not wait for them on exit.
    static auto* const pool = new boost::asio::thread_pool(workerCount() - 1);
    return *pool;
}

// Helpers hold it while they work. One that comes after it has closed goes away, so that a frame never
// waits for a helper that is busy with something else.
struct Gate {
    std::shared_mutex mutex;
    bool open = true;
};

} // namespace

void Work::throwIfStopped() const {
    if (stop_.stop_requested()) {
        throw Cancelled{};
    }
}

void Work::reach(double fraction) const {
    throwIfStopped();
    if (progress_ != nullptr) {
        progress_->store(start_ + length_ * fraction, std::memory_order_relaxed);
    }
}

Work Work::part(double from, double to) const {
    Work stretch = *this;
    stretch.start_ = start_ + length_ * from;
    stretch.length_ = length_ * (to - from);
    return stretch;
}

std::size_t workerCount() {
    static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
    return count;
}

void forEachChunk(std::size_t total, std::size_t chunkSize, const Work& work,
                  const std::function<void(Chunk)>& body) {
    const std::size_t workers = std::min(workerCount(), (total + chunkSize - 1) / chunkSize);
    std::atomic<std::size_t> next = 0;
    std::atomic_flag failed;
    std::exception_ptr error;
    const auto drain = [&](std::size_t worker) {
        try {
            for (std::size_t first = next.fetch_add(chunkSize); first < total && !failed.test();
                 first = next.fetch_add(chunkSize)) {
                work.reach(static_cast<double>(first) / static_cast<double>(total));
                body({.first = first, .count = std::min(chunkSize, total - first), .worker = worker});
            }
        } catch (...) {
            if (!failed.test_and_set()) {
                error = std::current_exception();
            }
        }
    };
    const auto gate = std::make_shared<Gate>();
    for (std::size_t worker = 1; worker < workers; ++worker) {
        boost::asio::post(helpers(), [gate, worker, &drain] {
            if (const std::shared_lock lock(gate->mutex); gate->open) {
                drain(worker);
            }
        });
    }
    drain(0);
    const std::scoped_lock lock(gate->mutex);
    gate->open = false;
    if (error) {
        std::rethrow_exception(error);
    }
}

} // namespace ringscope
