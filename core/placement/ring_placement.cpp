#include "core/placement/ring_placement.h"

#include <utility>

namespace ringscope {

RingPlacement::RingPlacement(Cluster cluster, Ring ring)
    : cluster_(std::move(cluster)), ring_(std::move(ring)), walk_(ring_, cluster_) {}

const ArcFinder& RingPlacement::finder() const {
    std::call_once(indexed_, [this] { finder_ = std::make_unique<ArcFinder>(ring_.arcs(), ring_.space()); });
    return *finder_;
}

void RingPlacement::route(KeyBatch keys, NodeId* owners) const {
    finder().findOwners(keys.hashes, owners);
}

void RingPlacement::replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const {
    // The tables pay once a caller has shown that it wants many.
    constexpr std::size_t manyLookups = 1'000;
    const bool many =
        lookups_.load(std::memory_order_relaxed) >= manyLookups || lookups_.fetch_add(1) >= manyLookups;
    walk_.pick(many ? finder().arcAt(key.hash) : ring_.arcAt(key.hash), count, nodes);
}

Working RingPlacement::explain(Key key, std::size_t replicaCount) const {
    return walk_.explain(key.hash, replicaCount);
}

} // namespace ringscope
