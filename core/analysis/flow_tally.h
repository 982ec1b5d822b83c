#pragma once

#include "core/base/big_vector.h"
#include "core/scenario/node_id.h"

#include <algorithm>
#include <span>
#include <vector>

namespace ringscope {

struct Flow {
    NodeId from;
    NodeId to;
    std::uint32_t keys;

    bool operator==(const Flow&) const = default;
};

// Sums moves into one flow for each pair of nodes, in memory that follows the flows and not the moves.
// Each has a cache line to itself, so that threads can fill neighbours.
class alignas(64) FlowTally {
public:
    explicit FlowTally(std::size_t idCount) : idCount_(idCount) {}

    void reserve(std::size_t moves) { flows_.reserve(std::min(moves, combineAt_)); }

    void add(Flow flow) {
        flows_.push_back(flow);
        if (flows_.size() >= combineAt_) {
            combine();
        }
    }

    // Grouped by `from`, in no particular order within a group.
    [[nodiscard]] BigVector<Flow> sum() const { return sumOf({this, 1}); }
    // Of one or more tallies, such as each thread's.
    [[nodiscard]] static BigVector<Flow> sumOf(std::span<const FlowTally> tallies);

private:
    void combine();

    std::size_t idCount_;
    std::size_t combineAt_ = 1U << 20U;
    BigVector<Flow> flows_;
};

// At most `most` flows, the largest first; equal ones in order of their nodes.
std::vector<Flow> largestFlows(std::span<const Flow> flows, std::size_t most);

} // namespace ringscope
