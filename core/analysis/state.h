#pragma once

#include "core/analysis/load.h"

#include <memory>

namespace ringscope {

// A cluster with everything computed from it. Copies share the large parts.
struct State {
    Cluster cluster;
    std::shared_ptr<const KeyIndex> keys;
    std::shared_ptr<const Placement> placement;
    Load load;

    [[nodiscard]] NodeId ownerOf(std::string_view key) const { return placement->ownerAt(keys->hash()(key)); }
};

} // namespace ringscope
