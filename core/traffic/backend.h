#pragma once

#include "core/traffic/run.h"

#include <deque>

namespace ringscope {

// Where misses go: through the limit on refills, then the backend's own queue, then its latency.
// Each stage keeps the order, so the fetches in flight are one queue.
class Backend {
public:
    struct Fetch {
        double done;
        KeyId key;
        NodeId node;
        std::uint32_t version;
        std::uint32_t earlier; // the number of the key's fetch before this one, when coalescing
    };

    // Reads are counted in `seconds` when they reach the backend. Throws Problem.
    Backend(const Traffic& traffic, std::size_t keyCount, std::span<Second> seconds);

    // Nothing queues and nothing takes time, so a miss fills at once.
    [[nodiscard]] bool isInstant() const { return instant_; }
    void prefetch(KeyId key) const { prefetchIfKept(latest_, key); }
    Outcome fetch(Tick now, KeyId key, NodeId node, std::uint32_t version, Tally& tally);

    // For prefetching, while any fetch is in flight.
    [[nodiscard]] KeyId keyDueSoon() const {
        return inFlight_[std::min<std::size_t>(8, inFlight_.size() - 1)].key;
    }

    // Calls `fill` with each fetch that is done by now.
    template <typename Fill>
    void deliver(Tick now, const Fill& fill) {
        for (; !inFlight_.empty() && inFlight_.front().done <= now; inFlight_.pop_front(), ++firstNumber_) {
            fill(inFlight_.front());
        }
    }

private:
    [[nodiscard]] bool isFetching(KeyId key, NodeId node) const;

    Clock clock_;
    double latency_;
    bool instant_;
    Queue refills_;
    Queue reads_;
    std::span<Second> seconds_;
    std::size_t second_ = 0; // in which the last read arrived
    std::deque<Fetch> inFlight_;
    std::uint32_t firstNumber_ = 1;
    BigVector<std::uint32_t> latest_; // the number of each key's last fetch; empty unless coalescing
};

} // namespace ringscope
