#pragma once

#include "core/hash/hash.h"
#include "core/scenario/node_id.h"

#include <variant>
#include <vector>

namespace ringscope {

// A point that the walk from a key came to, and what it did there.
struct Visit {
    enum class Verdict : std::uint8_t { Taken, TakenOnSecondWalk, Failed, NodeUsed, ZoneUsed };

    Hash position;
    NodeId node;
    std::uint32_t vnode;
    Verdict verdict;
    std::size_t unlistedBefore = 0; // skipped points just before this one, left out of a long walk

    [[nodiscard]] bool taken() const {
        return verdict == Verdict::Taken || verdict == Verdict::TakenOnSecondWalk;
    }
};

struct RingWalk {
    std::vector<Visit> visits;
};

struct Remainder {
    std::size_t divisor;
    std::size_t remainder;
};

// Where one key goes, with the scheme's working.
struct Lookup {
    Hash hash;
    std::vector<NodeId> nodes; // the owner, then its replicas; empty if no node is live
    std::variant<RingWalk, Remainder> working;
};

} // namespace ringscope
