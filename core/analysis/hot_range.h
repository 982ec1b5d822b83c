#pragma once

#include "core/analysis/state.h"

namespace ringscope {

// Where traffic piles up when keys are placed by their order.
struct HotRange {
    NodeId node = NodeId::None;
    double share = 0;
    bool ofNewKeys = false; // the share is of a pattern's next keys, and not of the requests
};

// None for a plain list of keys, which says nothing of traffic.
std::optional<HotRange> hotRangeOf(const State& state);

} // namespace ringscope
