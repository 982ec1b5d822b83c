#include "core/placement/ring_placement.h"

#include <array>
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

// The tables pay once a caller has shown that it wants many.
bool RingPlacement::hasManyLookups() const {
    constexpr std::size_t many = 1'000;
    return lookups_.load(std::memory_order_relaxed) >= many;
}

void RingPlacement::replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const {
    if (hasManyLookups()) {
        walk_.pick(finder().arcAt(key.hash), count, nodes);
        return;
    }
    ++lookups_;
    walk_.pick(ring_.arcAt(key.hash), count, nodes);
}

void RingPlacement::prefetchReplicas(std::span<const Hash> hashes) const {
    if (!hasManyLookups()) {
        return;
    }
    std::array<std::uint32_t, batchSize> arcs; // NOLINT(*-member-init): most batches hold a few keys
    finder().findArcs(hashes, arcs.data());
    for (const std::uint32_t arc : std::span(arcs).first(hashes.size())) {
        __builtin_prefetch(ring_.points().data() + arc);
    }
}

Working RingPlacement::explain(Key key, std::size_t replicaCount) const {
    return walk_.explain(key.hash, replicaCount);
}

} // namespace ringscope
