#pragma once

#include "core/base/work.h"
#include "core/scenario/node_id.h"

#include <span>
#include <vector>

namespace ringscope {

// A node's wish list is offset, offset + skip, offset + 2 skip, ... round the table.
struct MaglevNode {
    NodeId id;
    std::size_t offset;
    std::size_t skip;
    double weight = 1;

    // Takes its first wish that is free.
    void takeSlot(std::vector<NodeId>& table) {
        while (table[offset] != NodeId::None) {
            offset += skip;
            offset -= offset >= table.size() ? table.size() : 0;
        }
        table[offset] = id;
    }
};

// The nodes take turns, in the order given and as often as their weights say, each taking its first free
// wish (Eisenbud et al., 2016). `size` must be prime.
std::vector<NodeId> fillMaglevTable(std::size_t size, std::span<const MaglevNode> nodes,
                                    const Work& work = {});

} // namespace ringscope
