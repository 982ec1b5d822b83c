#pragma once

#include "core/placement/lookup.h"
#include "core/placement/ring.h"

#include <mutex>
#include <vector>

namespace ringscope {

// Picks replicas on a ring: clockwise, live nodes of zones not yet used, then again for any other nodes.
class ReplicaWalk {
public:
    ReplicaWalk(const Ring& ring, const Cluster& cluster);

    void pick(std::size_t arc, std::size_t count, std::vector<NodeId>& nodes) const;
    [[nodiscard]] RingWalk explain(Hash hash, std::size_t count) const;

private:
    // A division of the live nodes, of which a walk takes one from each group: by zone, or each on its own.
    struct Grouping {
        PerNode<std::uint32_t> groupOf; // from 1; 0 for nodes that cannot be taken
        std::uint32_t groupCount = 0;
        mutable std::once_flag listed;
        mutable std::vector<std::vector<std::uint32_t>> pointsOf;
    };

    // Adds to `taken` the indexes of points, until it holds `count` or no group is left.
    void walk(const Grouping& grouping, std::size_t start, std::size_t count,
              std::vector<std::size_t>& taken) const;
    [[nodiscard]] const std::vector<std::vector<std::uint32_t>>& pointsOf(const Grouping& grouping) const;
    [[nodiscard]] std::size_t distance(std::size_t from, std::size_t to) const;

    const Ring& ring_;
    Grouping zones_;
    Grouping nodes_;
};

} // namespace ringscope
