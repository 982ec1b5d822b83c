#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace ringscope {

// Requests arrive evenly, so a request's number is also its time. The limit on requests keeps it in range.
using Tick = std::uint32_t;
inline constexpr Tick never = UINT32_MAX;

// A key's place in the scenario's keys.
using KeyId = std::uint32_t;

// For a table by key that some runs leave empty.
template <typename Table>
void prefetchIfKept(const Table& table, KeyId key) {
    if (!table.empty()) {
        __builtin_prefetch(&table[key]);
    }
}

struct Clock {
    double rate;

    // The first request at or after that time.
    [[nodiscard]] Tick tickAt(double seconds) const {
        // A product that should be whole may land just above it.
        return static_cast<Tick>(std::clamp(std::ceil(seconds * rate - 1e-5), 0.0, double{never}));
    }
};

// Lets things through at an even pace. They wait their turn, unless that is too far off. Times are in ticks.
class Queue {
public:
    Queue() = default;
    Queue(Clock clock, double perSecond, double longestWait)
        : clock_(clock), interval_(clock.rate / perSecond), patience_(clock.rate * longestWait) {}

    void setPace(double perSecond) { interval_ = clock_.rate / perSecond; }

    // When it goes through; nothing if it is turned away.
    std::optional<double> join(double now) {
        const double turn = std::max(now, free_);
        if (turn - now > patience_) {
            return std::nullopt;
        }
        free_ = turn + interval_;
        return turn;
    }

private:
    Clock clock_{1};
    double interval_ = 0;
    double patience_ = 0;
    double free_ = 0;
};

} // namespace ringscope
