#pragma once

#include "core/base/big_vector.h"
#include "core/keys/key_index.h"
#include "core/scenario/cluster.h"

#include <memory>
#include <span>

namespace ringscope {

// The hashes after the previous arc's end, up to and including this one's.
struct Arc {
    Hash end;
    std::uint32_t keysUpTo; // keys that hash to `end` or lower
    NodeId owner;           // the first live node from here on
};

struct ArcEnd {
    Hash operator()(const Arc& arc) const { return arc.end; }
};

// Whose point ends an arc.
struct PointId {
    NodeId node;
    std::uint32_t vnode;

    bool operator==(const PointId&) const = default;
};

struct Point {
    Hash position;
    PointId id;
};

// What turns one ring into another.
struct RingChange {
    PerNode<std::uint32_t> kept; // each node keeps its points numbered below this
    BigVector<Point> added;      // in the order that breaks ties
    PerNode<std::uint32_t> tieRank;
    NodeFlags failed;
    // A key that would pass more points of failed nodes than this has no owner.
    std::size_t mostPassed = SIZE_MAX;
};

// Points in order of (position, tie rank, number). Ring-like schemes differ only in how they make them.
class Ring {
public:
    // `base` may be null. The points that it passes on are merged, not hashed and sorted again.
    Ring(const Ring* base, RingChange change, HashSpace space, std::shared_ptr<const KeyIndex> keys,
         const Work& work);

    [[nodiscard]] HashSpace space() const { return space_; }
    [[nodiscard]] std::size_t size() const { return points_.size(); }
    [[nodiscard]] std::span<const PointId> points() const { return points_; }
    // One for each point, and a last one from there to the end of the space, so that walks need no wrap.
    [[nodiscard]] std::span<const Arc> arcs() const { return arcs_; }
    [[nodiscard]] std::size_t arcAt(Hash hash) const;
    [[nodiscard]] NodeId ownerAt(Hash hash) const { return arcs_[arcAt(hash)].owner; }
    [[nodiscard]] std::size_t idCount() const { return pointCounts_.size(); }
    [[nodiscard]] std::uint32_t pointCount(NodeId node) const { return pointCounts_.valueOr(node); }
    [[nodiscard]] bool isFailed(NodeId node) const { return failed_[node] != 0; }
    // A node's positions, by point number.
    [[nodiscard]] std::vector<Hash> positionsOf(NodeId node) const;

private:
    void countKeys(std::span<Arc> arcs, const Work& work) const;
    void passOverFailed(std::size_t mostPassed);

    HashSpace space_;
    std::shared_ptr<const KeyIndex> keys_;
    NodeFlags failed_;
    PerNode<std::uint32_t> pointCounts_;
    BigVector<Arc> arcs_;
    BigVector<PointId> points_;
};

} // namespace ringscope
