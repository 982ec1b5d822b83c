#pragma once

#include "core/scenario/scenario.h"
#include "core/traffic/clock.h"

#include <array>

namespace ringscope {

// What became of a request. Each has exactly one; those from Refused on are errors.
enum class Outcome : std::uint8_t {
    Hit,       // a node had the value
    ClientHit, // the client's own cache had it
    Fetched,   // a miss that the backend answered
    Coalesced, // a miss that waited for another's fetch
    Written,
    Refused,    // by the limit on refills
    TimedOut,   // in the backend's queue
    Overloaded, // turned away by its node
    Lost        // sent to a dead node, or to none
};
inline constexpr std::size_t outcomeCount = 9;

constexpr bool isError(Outcome outcome) {
    return outcome >= Outcome::Refused;
}

// The counts of one second, or of a whole run.
struct Tally {
    std::uint32_t requests = 0;
    std::array<std::uint32_t, outcomeCount> outcomes{};
    std::uint32_t stale = 0;   // hits on a value that has been changed since
    std::uint32_t delayed = 0; // fetches that queued for over 10 ms
    std::uint32_t backend = 0; // reads that reached the backend, answered or not

    std::uint32_t& operator[](Outcome outcome) { return outcomes[static_cast<std::size_t>(outcome)]; }
    std::uint32_t operator[](Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
    [[nodiscard]] std::uint32_t hits() const { return (*this)[Outcome::Hit] + (*this)[Outcome::ClientHit]; }
    [[nodiscard]] std::uint32_t reads() const { return requests - (*this)[Outcome::Written]; }
    [[nodiscard]] std::uint32_t errors() const;
    [[nodiscard]] double hitRatio() const { return reads() == 0 ? 0 : 1.0 * hits() / reads(); }

    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

struct Second : Tally {
    std::uint32_t busiestRequests = 0; // of any one node
    float busiestUse = 0;              // the most of its capacity that was asked of any node
    double bytesCopied = 0;
    double bytesLeft = 0;

    bool operator==(const Second&) const = default;
};

struct NodeSecond {
    std::uint32_t requests = 0;
    float capacity = 0;
    bool down = false;

    [[nodiscard]] float use() const { return capacity > 0 ? static_cast<float>(requests) / capacity : 0; }
    bool operator==(const NodeSecond&) const = default;
};

struct HotKey {
    KeyId key;
    std::uint32_t requests;
    NodeId owner = NodeId::None;
    bool spread = false; // it is served by several nodes

    bool operator==(const HotKey&) const = default;
};

struct Answer {
    Outcome outcome;
    NodeId node;

    bool operator==(const Answer&) const = default;
};

struct SampledRequest {
    KeyId key;
    Answer answer;

    bool operator==(const SampledRequest&) const = default;
};

// The detail of one second. In a run too long for that, of several: each node's busiest, and the first's
// keys.
struct Frame {
    PerNode<NodeSecond> nodes;
    std::vector<HotKey> hottest{};
    std::vector<SampledRequest> samples{};

    bool operator==(const Frame&) const = default;
};

struct Mark {
    enum class Kind : std::uint8_t { Step, HotKey, Noticed, Crash };

    double time;
    Kind kind;
    std::size_t step = 0;
    NodeId node = NodeId::None;

    bool operator==(const Mark&) const = default;
};

// What one node of a store sent to another.
struct CopyFlow {
    NodeId from;
    NodeId to;
    double bytes = 0;
    double started = 0;
    double finished = 0; // an estimate, if after the run's end

    bool operator==(const CopyFlow&) const = default;
};

struct Run {
    Scenario scenario;
    double end = 0;
    std::vector<Second> seconds{};
    std::size_t secondsPerFrame = 1;
    std::vector<Frame> frames{};
    std::vector<Mark> marks{};      // in order of time
    std::vector<CopyFlow> copies{}; // largest first
    // The cluster as the clients saw it: with the remedies, ramps and noticed failures as timed steps.
    Scenario routing{};

    [[nodiscard]] Tally total() const;
    // Without a last one that the end cut short, unless it is the only one.
    [[nodiscard]] std::span<const Second> wholeSeconds() const;
    [[nodiscard]] std::size_t secondAt(double time) const;
    [[nodiscard]] const Frame& frameAt(double time) const { return frames[secondAt(time) / secondsPerFrame]; }

    bool operator==(const Run&) const = default;
};

} // namespace ringscope
