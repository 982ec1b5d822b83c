#pragma once

#include "core/analysis/load.h"
#include "core/keys/key_index.h"
#include "core/placement/placement.h"
#include "core/scenario/cluster.h"

#include <memory>

namespace ringscope {

// A cluster with everything computed from it. Copies share the large parts.
struct State {
    Cluster cluster;
    std::shared_ptr<const KeyIndex> keys;
    std::shared_ptr<const Placement> placement;
    // Without a ring: each key's owner, so that no key is routed twice.
    std::shared_ptr<const BigVector<NodeId>> owners{};
    Load load{};

    [[nodiscard]] Key key(std::string_view text) const { return {.hash = keys->hash()(text), .text = text}; }
    [[nodiscard]] NodeId ownerOf(std::string_view text) const { return placement->ownerAt(key(text)); }
    // Some node can be given a key.
    [[nodiscard]] bool hasLiveNode() const;
    // Hashes and routes a batch of the keys.
    void route(Chunk batch, TextBatch& room, NodeId* found) const;
};

// `placement` must have been built with `keys`.
State measureState(Cluster cluster, std::shared_ptr<const KeyIndex> keys,
                   std::shared_ptr<const Placement> placement, const Work& work = {});

} // namespace ringscope
