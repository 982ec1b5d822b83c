#include "core/placement/ring_placement.h"

#include <utility>

namespace ringscope {

RingPlacement::RingPlacement(Cluster cluster, Ring ring)
    : cluster_(std::move(cluster)), ring_(std::move(ring)), walk_(ring_, cluster_) {}

const ArcFinder& RingPlacement::finder() const {
    std::call_once(indexed_, [this] { finder_ = std::make_unique<ArcFinder>(ring_.arcs(), ring_.space()); });
    return *finder_;
}

void RingPlacement::route(std::span<const Hash> hashes, NodeId* owners) const {
    finder().findOwners(hashes, owners);
}

void RingPlacement::replicas(Hash hash, std::size_t count, std::vector<NodeId>& nodes) const {
    walk_.pick(finder().arcAt(hash), count, nodes);
}

Lookup RingPlacement::lookUp(Hash hash, std::size_t replicaCount) const {
    return walk_.explain(hash, replicaCount);
}

} // namespace ringscope
