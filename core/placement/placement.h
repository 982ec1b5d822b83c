#pragma once

#include "core/placement/lookup.h"
#include "core/placement/mechanism.h"

#include <optional>
#include <span>
#include <vector>

namespace ringscope {

class Ring;

// The text may be left out unless the scheme `needsKeys`.
struct Key {
    Hash hash;
    std::string_view text{};
};

// At most `batchSize` keys.
struct KeyBatch {
    std::span<const Hash> hashes;
    std::span<const std::string_view> texts{};
};

// A cluster built under a scheme. Immutable, and safe to share between threads.
class Placement {
public:
    virtual ~Placement() = default;

    virtual void route(KeyBatch keys, NodeId* owners) const = 0;
    [[nodiscard]] virtual Working explain(Key key, std::size_t replicaCount) const = 0;
    // What a client must hold to route.
    [[nodiscard]] virtual std::size_t bytes() const = 0;

    // The rest is optional. This one is for a few keys, where it would not pay to prepare for many.
    [[nodiscard]] virtual NodeId ownerAt(Key key) const {
        NodeId owner = NodeId::None;
        route({.hashes = {&key.hash, 1}, .texts = {&key.text, 1}}, &owner);
        return owner;
    }

    // Replaces `nodes` with the owner and its replicas: `count` of them, or all that there are.
    virtual void replicas(Key key, std::size_t /*count*/, std::vector<NodeId>& nodes) const {
        const NodeId owner = ownerAt(key);
        nodes.assign(owner == NodeId::None ? 0 : 1, owner);
    }

    // A hint that the replicas of these keys are wanted next, at most `batchSize` of them.
    virtual void prefetchReplicas(std::span<const Hash> /*hashes*/) const {}

    // A ring gives loads and migrations without routing any key.
    [[nodiscard]] virtual const Ring* ring() const { return nullptr; }

    // For schemes without a ring: what to draw, and exact fractions of the hash space.
    [[nodiscard]] virtual Mechanism mechanism() const { return {}; }
    [[nodiscard]] virtual std::optional<PerNode<double>> shares() const { return std::nullopt; }
    [[nodiscard]] virtual std::optional<double> shareMovedSince(const Placement& /*before*/) const {
        return std::nullopt;
    }

    [[nodiscard]] Lookup lookUp(Key key, std::size_t replicaCount) const {
        Lookup lookup{.hash = key.hash, .nodes = {}, .working = explain(key, replicaCount)};
        replicas(key, replicaCount, lookup.nodes);
        return lookup;
    }
};

} // namespace ringscope
