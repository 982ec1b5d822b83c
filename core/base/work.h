#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>
#include <utility>
#include <vector>

namespace ringscope {

struct Cancelled : std::exception {};

// A long computation's link to whoever waits for it. The default one is never cancelled.
class Work {
public:
    Work() = default;
    Work(std::stop_token stop, std::atomic<double>& progress)
        : stop_(std::move(stop)), progress_(&progress) {}

    // Records how far this part has come, from 0 to 1. Throws Cancelled when asked to stop.
    void reach(double fraction) const;
    void throwIfStopped() const;

    // The stretch of this work between two fractions.
    [[nodiscard]] Work part(double from, double to) const;

private:
    std::stop_token stop_;
    std::atomic<double>* progress_ = nullptr;
    double start_ = 0;
    double length_ = 1;
};

struct Chunk {
    std::size_t first;
    std::size_t count;
    std::size_t worker; // below workerCount(); no two chunks of one worker run at once
};

std::size_t workerCount();

// Into how many equal parts to cut a job, where a thread pays only from so many items on.
inline std::size_t workersFor(std::size_t items, std::size_t worthAThread) {
    return std::min(workerCount(), 1 + items / worthAThread);
}

// A value for each worker to use without locks.
template <typename T>
class PerWorker {
public:
    explicit PerWorker(const T& initial = {}) : slots_(workerCount(), Slot{initial}) {}

    T& of(Chunk chunk) { return slots_[chunk.worker].value; }

    template <typename Visit>
    void forEach(const Visit& visit) {
        std::ranges::for_each(slots_, visit, &Slot::value);
    }

private:
    // Apart by a cache line, or the workers would slow each other down.
    struct alignas(64) Slot {
        T value;
    };

    std::vector<Slot> slots_;
};

// Covers [0, total) with chunks, on all cores when there is more than one chunk.
void forEachChunk(std::size_t total, std::size_t chunkSize, const Work& work,
                  const std::function<void(Chunk)>& body);

} // namespace ringscope
