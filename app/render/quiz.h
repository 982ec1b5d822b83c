#pragma once

#include "core/hash/hash.h"
#include "core/scenario/node_id.h"

#include <utility>
#include <vector>

namespace ringscope {

// What a question adds to the picture, and takes away.
struct Quiz {
    bool isOpen = false; // so no worked example may give its answer away
    bool takesClicks = false;
    bool conceals = false;                          // owners, loads and walks
    std::vector<std::pair<NodeId, Hash>> joining{}; // points that are about to appear
    std::vector<std::pair<Hash, Hash>> marked{};    // the ranges that the learner chose

    bool operator==(const Quiz&) const = default;
};

} // namespace ringscope
