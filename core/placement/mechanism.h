#pragma once

#include "core/scenario/node_id.h"

#include <span>
#include <string>
#include <variant>

// What there is to draw of a scheme that is no ring. Each lives as long as its placement.
namespace ringscope {

struct Buckets {
    std::span<const NodeId> owners;
};

struct SlotTable {
    std::span<const NodeId> owners;
    bool inRuns; // a node's slots lie side by side
};

struct KeyLine {
    struct Interval {
        std::size_t firstRank; // in the keys' bytewise order
        NodeId node;
        NodeId owner; // a neighbour, while `node` is down
        std::string firstKey;
    };

    std::span<const Interval> intervals;
};

// Nothing is stored: the picture is made of lookups.
struct ScoreSheet {};

struct ProbedPoints {
    std::span<const std::pair<double, NodeId>> points; // in turns
};

struct Capacities {
    struct Entry {
        std::uint32_t cap = 0;
        std::uint32_t wanted = 0;  // keys that the plain ring gives it
        std::uint32_t spilled = 0; // of those, the ones that found it full
    };

    const PerNode<Entry>* nodes;
};

using Mechanism =
    std::variant<std::monostate, Buckets, SlotTable, KeyLine, ScoreSheet, ProbedPoints, Capacities>;

} // namespace ringscope
