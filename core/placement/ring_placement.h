#pragma once

#include "core/placement/arc_finder.h"
#include "core/placement/placement.h"
#include "core/placement/replica_walk.h"
#include "core/placement/ring.h"

#include <mutex>

namespace ringscope {

// Routing and replicas for any scheme that has made a ring.
class RingPlacement final : public Placement {
public:
    RingPlacement(Cluster cluster, Ring ring);

    void route(std::span<const Hash> hashes, NodeId* owners) const override;
    [[nodiscard]] NodeId ownerAt(Hash hash) const override { return ring_.arcs()[ring_.arcAt(hash)].owner; }
    void replicas(Hash hash, std::size_t count, std::vector<NodeId>& nodes) const override;
    [[nodiscard]] Lookup lookUp(Hash hash, std::size_t replicaCount) const override;
    [[nodiscard]] const Ring* ring() const override { return &ring_; }

    [[nodiscard]] const Cluster& cluster() const { return cluster_; }

private:
    const ArcFinder& finder() const;

    Cluster cluster_;
    Ring ring_;
    ReplicaWalk walk_;
    // Built on first use: most rings are measured and drawn, and never route a key.
    mutable std::once_flag indexed_;
    mutable std::unique_ptr<ArcFinder> finder_;
};

} // namespace ringscope
