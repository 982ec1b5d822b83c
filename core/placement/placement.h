#pragma once

#include "core/placement/lookup.h"

#include <optional>
#include <span>
#include <vector>

namespace ringscope {

class Ring;

// A cluster built under a scheme. Immutable, and safe to share between threads.
class Placement {
public:
    virtual ~Placement() = default;

    // At most `batchSize` hashes at a time.
    virtual void route(std::span<const Hash> hashes, NodeId* owners) const = 0;

    // For a handful of hashes, where it would not pay to prepare for routing many.
    [[nodiscard]] virtual NodeId ownerAt(Hash hash) const {
        NodeId owner = NodeId::None;
        route({&hash, 1}, &owner);
        return owner;
    }

    // Replaces `nodes` with the owner and its replicas: `count` of them, or all that there are.
    virtual void replicas(Hash hash, std::size_t count, std::vector<NodeId>& nodes) const = 0;

    [[nodiscard]] virtual Lookup lookUp(Hash hash, std::size_t replicaCount) const = 0;

    // The rest is optional. A ring gives loads and migrations without routing any key.
    [[nodiscard]] virtual const Ring* ring() const { return nullptr; }

    // For schemes without a ring: exact fractions of the hash space.
    [[nodiscard]] virtual std::optional<PerNode<double>> shares() const { return std::nullopt; }
    [[nodiscard]] virtual std::optional<double> shareMovedSince(const Placement& /*before*/) const {
        return std::nullopt;
    }
};

} // namespace ringscope
