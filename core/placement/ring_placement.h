#pragma once

#include "core/placement/arc_finder.h"
#include "core/placement/placement.h"
#include "core/placement/replica_walk.h"
#include "core/placement/ring.h"

#include <mutex>

namespace ringscope {

// Routing and replicas for any scheme that has made a ring.
class RingPlacement : public Placement {
public:
    RingPlacement(Cluster cluster, Ring ring);

    void route(KeyBatch keys, NodeId* owners) const override;
    [[nodiscard]] NodeId ownerAt(Key key) const override { return ring_.ownerAt(key.hash); }
    void replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const override;
    void prefetchReplicas(std::span<const Hash> hashes) const override;
    [[nodiscard]] Working explain(Key key, std::size_t replicaCount) const override;
    [[nodiscard]] std::size_t bytes() const override {
        return ring_.size() * (sizeof(Hash) + sizeof(NodeId));
    }
    [[nodiscard]] const Ring* ring() const override { return &ring_; }

    [[nodiscard]] const Cluster& cluster() const { return cluster_; }

private:
    const ArcFinder& finder() const;
    [[nodiscard]] bool hasManyLookups() const;

    Cluster cluster_;
    Ring ring_;
    ReplicaWalk walk_;
    // Built on first use: most rings are measured and drawn, and never route a key.
    mutable std::once_flag indexed_;
    mutable std::atomic<std::size_t> lookups_ = 0;
    mutable std::unique_ptr<ArcFinder> finder_;
};

} // namespace ringscope
