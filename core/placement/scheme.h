#pragma once

#include "core/base/work.h"
#include "core/keys/key_index.h"
#include "core/scenario/cluster.h"

#include <memory>
#include <span>
#include <string_view>

namespace ringscope {

class Placement;

struct BuildInput {
    const Cluster& cluster;
    // Null when the placement is only going to route.
    std::shared_ptr<const KeyIndex> keys{};
    // Any placement built earlier. It may make building faster, and never changes the result.
    const Placement* similar = nullptr;
    Work work{};
};

// One way of placing keys. Menus, commands and the property tests all read the table of these.
struct Scheme {
    std::string_view name;
    bool hasPoints;      // so `vnodes`, `label` and `positions` apply
    bool followsWeights; // beyond telling 0 from the rest
    // Throws Problem if the cluster cannot be built. Cheap: it runs for every step of every edit.
    void (*check)(const Cluster& cluster);
    std::shared_ptr<const Placement> (*build)(const BuildInput& input);
};

std::span<const Scheme> schemes();

std::shared_ptr<const Placement> buildPlacement(const BuildInput& input);

} // namespace ringscope
