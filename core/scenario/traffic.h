#pragma once

#include "core/base/named.h"
#include "core/scenario/roster.h"

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string_view>

namespace ringscope {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

enum class Workload : std::uint8_t { Keys, Uniform, Zipf, HotKey, Rising, Trace };

enum class Remedy : std::uint8_t {
    Ring,
    Rollout,
    RefillLimit,
    HotCopies,
    ClientCache,
    Coalescing,
    HealthChecks,
    Replicas,
    VirtualNodes,
    BoundedLoad,
    SpareCapacity,
    Weights,
    FlushOnReturn,
    Expiry,
    BandwidthLimit
};

// The requests that a scenario is simulated under, and what serves them. docs/traffic.md has the model.
struct Traffic {
    Workload workload = Workload::Keys;
    bool warm = false;
    bool store = false;

    double rate = 5'000;
    double zipf = 1;
    double hotAt = 10;
    double hotShare = 0.4;
    double newKeys = 100;
    double recentKeys = 1'000;
    double writeShare = 0;
    double seed = 1;
    double stepEvery = 20;
    double seconds = unlimited;
    double cacheKeys = unlimited;
    double nodeCapacity = unlimited;
    double noticeAfter = 0;
    double crashAfter = unlimited;
    double backendLatencyMs = 0;
    double backendCapacity = unlimited;
    double backendTimeoutMs = 1'000;
    double valueBytes = 100'000;
    double linkMbPerSecond = 125;

    // These count only while their remedy is on.
    double rolloutSeconds = 30;
    double refillsPerSecond = 1'000;
    double refillWaitMs = 500;
    double hotCopies = 3;
    double hotThreshold = 0.02;
    double clients = 20;
    double clientKeys = 100;
    double clientSeconds = 1;
    double checkEvery = 1;
    double checkThreshold = 3;
    double replicas = 2;
    double vnodes = 160;
    double bound = 1.1;
    double spareShare = 0.5;
    double expirySeconds = 30;
    double copyMbPerSecond = 25;

    // The remedies that the scenario puts forward, and whether each is on.
    std::map<Remedy, bool> remedies{};
    // Requests a second, for nodes that `nodeCapacity` does not describe.
    std::map<NodeId, double> capacities{};

    [[nodiscard]] bool uses(Remedy remedy) const {
        const auto found = remedies.find(remedy);
        return found != remedies.end() && found->second;
    }

    bool operator==(const Traffic&) const = default;
};

// One of the numbers in Traffic. Files, options and controls all read the table of these.
struct TrafficNumber {
    enum class Kind : std::uint8_t { Real, Whole };

    std::string_view name;
    double Traffic::* member;
    double least;
    double most;
    Kind kind = Kind::Real;
    std::optional<Remedy> remedy{};

    [[nodiscard]] bool mayBeUnlimited() const { return Traffic{}.*member == unlimited; }
    // With its remedy's name before it, if it has one.
    [[nodiscard]] std::string path() const;
    [[nodiscard]] bool allows(double value) const;
};

std::span<const TrafficNumber> trafficNumbers();
const TrafficNumber& trafficNumber(double Traffic::* member);

std::span<const Named<Workload>> workloads();
std::span<const Named<Remedy>> remedies();

inline std::string_view nameOf(Remedy remedy) {
    return nameIn(remedies(), remedy);
}

// Throws Problem.
void checkTraffic(const Traffic& traffic, const Roster& roster);

} // namespace ringscope
