#include "core/base/work.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace ringscope {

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
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](std::size_t worker) {
        for (std::size_t first = next.fetch_add(chunkSize); first < total;
             first = next.fetch_add(chunkSize)) {
            work.reach(static_cast<double>(first) / static_cast<double>(total));
            body({.first = first, .count = std::min(chunkSize, total - first), .worker = worker});
        }
    };
    const std::size_t workers = std::min(workerCount(), (total + chunkSize - 1) / chunkSize);
    std::vector<std::future<void>> others;
    for (std::size_t worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, drain, worker));
    }
    drain(0);
    for (auto& other : others) {
        other.get();
    }
}

} // namespace ringscope
