#include "core/traffic/backend.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <utility>

namespace ringscope {

Backend::Backend(const Traffic& traffic, std::size_t keyCount, std::span<Second> seconds)
    : clock_{traffic.rate},
      latency_(traffic.backendLatencyMs * traffic.rate / 1000),
      instant_(latency_ == 0 && traffic.backendCapacity == unlimited && !traffic.uses(Remedy::RefillLimit)),
      refills_(clock_, traffic.uses(Remedy::RefillLimit) ? traffic.refillsPerSecond : unlimited,
               traffic.refillWaitMs / 1000),
      reads_(clock_, traffic.backendCapacity, traffic.backendTimeoutMs / 1000),
      seconds_(seconds),
      latest_(traffic.uses(Remedy::Coalescing) ? keyCount : 0, 0) {}

bool Backend::isFetching(KeyId key, NodeId node) const {
    for (std::uint32_t number = latest_[key]; number >= firstNumber_;) {
        const Fetch& fetch = inFlight_[number - firstNumber_];
        if (fetch.node == node) {
            return true;
        }
        number = fetch.earlier;
    }
    return false;
}

Outcome Backend::fetch(Tick now, KeyId key, NodeId node, std::uint32_t version, Tally& tally) {
    constexpr double noticeableWait = 0.01;
    if (!latest_.empty() && isFetching(key, node)) {
        return Outcome::Coalesced;
    }
    const std::optional<double> released = refills_.join(now);
    if (!released) {
        return Outcome::Refused;
    }
    while (second_ < seconds_.size() && *released >= clock_.tickAt(static_cast<double>(second_ + 1))) {
        ++second_;
    }
    if (second_ < seconds_.size()) {
        ++seconds_[second_].backend;
    }
    const std::optional<double> started = reads_.join(*released);
    if (!started) {
        return Outcome::TimedOut;
    }
    if (inFlight_.size() == limits::fetchesInFlight) {
        throw Problem(Fault::TooManyFetches, {.field = "traffic.backend_latency_ms"});
    }
    tally.delayed += *started - now > noticeableWait * clock_.rate ? 1 : 0;
    const auto number = static_cast<std::uint32_t>(firstNumber_ + inFlight_.size());
    inFlight_.push_back({.done = *started + latency_,
                         .key = key,
                         .node = node,
                         .version = version,
                         .earlier = latest_.empty() ? 0 : std::exchange(latest_[key], number)});
    return Outcome::Fetched;
}

} // namespace ringscope
