#include "core/scenario/traffic.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ringscope {
namespace {

void check(const TrafficNumber& number, double value, const std::string& field) {
    if (!number.allows(value)) {
        throw Problem(number.kind == TrafficNumber::Kind::Whole ? Fault::WholeOutOfRange : Fault::OutOfRange,
                      {.field = "traffic." + field}, {shown(value), shown(number.least), shown(number.most)});
    }
}

} // namespace

std::string TrafficNumber::path() const {
    return (remedy ? std::string(nameOf(*remedy)) + "." : "") + std::string(name);
}

bool TrafficNumber::allows(double value) const {
    return (value == unlimited && mayBeUnlimited()) ||
           (value >= least && value <= most && (kind == Kind::Real || value == std::floor(value)));
}

std::span<const TrafficNumber> trafficNumbers() {
    using enum TrafficNumber::Kind;
    constexpr double longest = limits::runSeconds;
    constexpr double mostPerSecond = 1e9;
    constexpr double longestWaitMs = 60'000;
    static constexpr auto table = std::to_array<TrafficNumber>({
        {"rate", &Traffic::rate, 1, mostPerSecond},
        {"zipf", &Traffic::zipf, 0, 3},
        {"hot_at_s", &Traffic::hotAt, 0, longest},
        {"hot_share", &Traffic::hotShare, 0, 1},
        {"new_keys_per_s", &Traffic::newKeys, 0, 1e6},
        {"recent_keys", &Traffic::recentKeys, 1, limits::keys, Whole},
        {"write_share", &Traffic::writeShare, 0, 1},
        {"seed", &Traffic::seed, 0, 1e9, Whole},
        {"step_every_s", &Traffic::stepEvery, 0.001, longest},
        {"run_s", &Traffic::seconds, 1, longest},
        {"cache_keys", &Traffic::cacheKeys, 1, 1e12, Whole},
        {"node_capacity", &Traffic::nodeCapacity, 1, mostPerSecond},
        {"notice_after_s", &Traffic::noticeAfter, 0, longest},
        {"crash_after_s", &Traffic::crashAfter, 1, longest, Whole},
        {"backend_latency_ms", &Traffic::backendLatencyMs, 0, longestWaitMs},
        {"backend_capacity", &Traffic::backendCapacity, 1, mostPerSecond},
        {"backend_timeout_ms", &Traffic::backendTimeoutMs, 10, longestWaitMs},
        {"value_bytes", &Traffic::valueBytes, 1, 1e9, Whole},
        {"link_mb_per_s", &Traffic::linkMbPerSecond, 0.01, 1e6},
        {"seconds", &Traffic::rolloutSeconds, 1, longest, Real, Remedy::Rollout},
        {"per_s", &Traffic::refillsPerSecond, 1, mostPerSecond, Real, Remedy::RefillLimit},
        {"wait_ms", &Traffic::refillWaitMs, 10, longestWaitMs, Real, Remedy::RefillLimit},
        {"copies", &Traffic::hotCopies, 2, limits::nodes, Whole, Remedy::HotCopies},
        {"share", &Traffic::hotThreshold, 0.001, 1, Real, Remedy::HotCopies},
        {"clients", &Traffic::clients, 1, 10'000, Whole, Remedy::ClientCache},
        {"keys", &Traffic::clientKeys, 1, 1e6, Whole, Remedy::ClientCache},
        {"seconds", &Traffic::clientSeconds, 0.01, longest, Real, Remedy::ClientCache},
        {"every_s", &Traffic::checkEvery, 0.01, 3'600, Real, Remedy::HealthChecks},
        {"threshold", &Traffic::checkThreshold, 1, 100, Whole, Remedy::HealthChecks},
        {"count", &Traffic::replicas, 2, limits::nodes, Whole, Remedy::Replicas},
        {"count", &Traffic::vnodes, 1, limits::points, Whole, Remedy::VirtualNodes},
        {"bound", &Traffic::bound, 1.01, 100, Real, Remedy::BoundedLoad},
        {"share", &Traffic::spareShare, 0.01, 10, Real, Remedy::SpareCapacity},
        {"seconds", &Traffic::expirySeconds, 0.01, longest, Real, Remedy::Expiry},
        {"mb_per_s", &Traffic::copyMbPerSecond, 0.01, 1e6, Real, Remedy::BandwidthLimit},
    });
    return table;
}

const TrafficNumber& trafficNumber(double Traffic::* member) {
    return *std::ranges::find(trafficNumbers(), member, &TrafficNumber::member);
}

std::span<const Named<Workload>> workloads() {
    using enum Workload;
    static constexpr auto table = std::to_array<Named<Workload>>({{"keys", Keys},
                                                                  {"uniform", Uniform},
                                                                  {"zipf", Zipf},
                                                                  {"hot-key", HotKey},
                                                                  {"rising", Rising},
                                                                  {"trace", Trace}});
    return table;
}

std::span<const Named<Remedy>> remedies() {
    static constexpr auto table = std::to_array<Named<Remedy>>({
        {"ring", Remedy::Ring},
        {"rollout", Remedy::Rollout},
        {"refill_limit", Remedy::RefillLimit},
        {"hot_copies", Remedy::HotCopies},
        {"client_cache", Remedy::ClientCache},
        {"coalescing", Remedy::Coalescing},
        {"health_checks", Remedy::HealthChecks},
        {"replicas", Remedy::Replicas},
        {"vnodes", Remedy::VirtualNodes},
        {"bounded_load", Remedy::BoundedLoad},
        {"spare_capacity", Remedy::SpareCapacity},
        {"weights", Remedy::Weights},
        {"flush_on_return", Remedy::FlushOnReturn},
        {"expiry", Remedy::Expiry},
        {"bandwidth_limit", Remedy::BandwidthLimit},
    });
    return table;
}

void checkTraffic(const Traffic& traffic, const Roster& roster) {
    for (const TrafficNumber& number : trafficNumbers()) {
        check(number, traffic.*number.member, (number.remedy ? "remedies." : "") + number.path());
    }
    for (const auto& [node, capacity] : traffic.capacities) {
        check(trafficNumber(&Traffic::nodeCapacity), capacity, "capacities." + roster.name(node));
    }
}

} // namespace ringscope
