#pragma once

#include "core/hash/hash.h"
#include "core/scenario/node_id.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ringscope {

// A point that the walk from a key came to, and what it did there.
struct Visit {
    enum class Verdict : std::uint8_t { Taken, TakenOnSecondWalk, Failed, NodeUsed, ZoneUsed, Full };

    Hash position;
    NodeId node;
    std::uint32_t vnode;
    Verdict verdict;
    std::size_t unlistedBefore = 0; // skipped points just before this one, left out of a long walk

    [[nodiscard]] bool taken() const {
        return verdict == Verdict::Taken || verdict == Verdict::TakenOnSecondWalk;
    }
};

inline constexpr std::size_t mostSkipsListed = 64;

struct RingWalk {
    std::vector<Visit> visits;
};

// The bucket or slot that a hash picks.
struct Remainder {
    std::size_t divisor;
    std::size_t remainder;
    bool ofNodes; // and not of a table's slots
};

struct Jumps {
    std::vector<std::size_t> buckets; // from 0 to the key's own
    std::size_t beyond;               // the jump that left the buckets
    std::size_t bucketCount;
};

// Missing ends are open.
struct KeyInterval {
    std::optional<std::string> from;
    std::optional<std::string> below;
};

struct Scores {
    std::vector<std::pair<NodeId, double>> ranked; // every live node, the highest first
};

// In turns.
struct Probe {
    double position;
    double distance;
    NodeId node;
};

struct Probes {
    std::vector<Probe> all;
    std::size_t nearest;
};

// The points on either side of a key, of which the nearer takes it.
struct Neighbours {
    struct Side {
        Hash position;
        NodeId node;
    };

    Side before;
    Side after;
};

using Working = std::variant<RingWalk, Neighbours, Remainder, Jumps, KeyInterval, Scores, Probes>;

// Where one key goes, with the scheme's working.
struct Lookup {
    Hash hash;
    std::vector<NodeId> nodes; // the owner, then its replicas; empty if no node is live
    Working working;
};

} // namespace ringscope
