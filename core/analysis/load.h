#pragma once

#include "core/scenario/node_id.h"

namespace ringscope {

enum class Measure : std::uint8_t { Keys, HashSpace, Requests };

struct NodeLoad {
    std::uint32_t points = 0;
    std::uint32_t keys = 0;
    std::uint32_t requests = 0;
    double share = 0; // of the hash space
    double fairShare = 0;

    bool operator==(const NodeLoad&) const = default;
};

// The busiest node, and its load over its fair share. NodeId::None when nothing is loaded.
struct Peak {
    NodeId node = NodeId::None;
    double ratio = 0;
};

// Load on each key's primary node. What no node can take is under NodeId::None.
struct Load {
    PerNode<NodeLoad> nodes;
    std::size_t keys = 0;
    std::size_t requests = 0;
    bool hasShares = false;

    [[nodiscard]] double amount(NodeId node, Measure measure) const;
    [[nodiscard]] double total(Measure measure) const;
    [[nodiscard]] double fairAmount(NodeId node, Measure measure) const;
    // Load over fair share; 0 for a node that is due nothing.
    [[nodiscard]] double ratio(NodeId node, Measure measure) const;
    [[nodiscard]] Peak peak(Measure measure) const;
};

} // namespace ringscope
