#include "core/placement/ring_placement.h"

#include <array>
#include <utility>

namespace ringscope {

RingPlacement::RingPlacement(Cluster cluster, Ring ring)
    : cluster_(std::move(cluster)), ring_(std::move(ring)), walk_(ring_, cluster_) {}

void RingPlacement::findArcs(std::span<const Hash> hashes, std::uint32_t* arcs) const {
    std::call_once(indexed_, [this] {
        index_ = std::make_unique<TopBitsIndex<Arc, ArcEnd>>(ring_.arcs(), ring_.space());
    });
    index_->count(hashes, arcs, std::less{});
}

void RingPlacement::route(std::span<const Hash> hashes, NodeId* owners) const {
    std::array<std::uint32_t, batchSize> found{};
    findArcs(hashes, found.data());
    const std::span<const Arc> arcs = ring_.arcs();
    for (std::size_t key = 0; key < hashes.size(); ++key) {
        owners[key] = arcs[found[key]].owner;
    }
}

void RingPlacement::replicas(Hash hash, std::size_t count, std::vector<NodeId>& nodes) const {
    std::uint32_t arc = 0;
    findArcs({&hash, 1}, &arc);
    walk_.pick(arc, count, nodes);
}

Lookup RingPlacement::lookUp(Hash hash, std::size_t replicaCount) const {
    return walk_.explain(hash, replicaCount);
}

} // namespace ringscope
