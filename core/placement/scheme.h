#pragma once

#include "core/base/work.h"
#include "core/keys/key_index.h"
#include "core/scenario/scenario.h"

#include <memory>
#include <span>
#include <string_view>

namespace ringscope {

class Placement;
struct System;

struct BuildInput {
    const Cluster& cluster;
    // May be null unless the scheme `needsKeys`, or loads are to be measured.
    std::shared_ptr<const KeyIndex> keys{};
    // Any placement built earlier. It may make building faster, and never changes the result.
    const Placement* similar = nullptr;
    // That of the step before, for a scheme that `remembers`.
    const Placement* previous = nullptr;
    Work work{};
};

// One way of placing keys. Menus, commands and the property tests all read the table of these.
struct Scheme {
    enum class Weights : std::uint8_t { Ignored, WhenJoining, Followed };
    // Which changes move keys only to or from the nodes concerned.
    enum class Minimal : std::uint8_t { Never, LastNodeOnly, Nearly, Always };

    std::string_view name;
    std::string_view parameter{}; // the placement setting that only it has
    Weights weights = Weights::Ignored;
    Minimal minimal = Minimal::Always;
    bool hasPoints = false; // so `vnodes`, `label` and `positions` apply
    bool hasReplicas = false;
    bool usesHash = true;
    bool needsKeys = false; // a key's owner depends on the other keys
    bool remembers = false; // a key's owner depends on the steps so far
    // The fraction of keys expected to move when one more joins `nodes` equal nodes.
    double (*growthMoves)(std::size_t nodes) = [](std::size_t nodes) {
        return 1 / (static_cast<double>(nodes) + 1);
    };
    // Throws Problem if the cluster cannot be built. Cheap: it runs for every step of every edit.
    void (*check)(const Cluster& cluster) = [](const Cluster&) {};
    // Unless the scheme `hasPoints` or a `system`, it is called only when some node is live.
    std::shared_ptr<const Placement> (*build)(const BuildInput& input);
    const System* system = nullptr; // only a real system has one
};

// The general schemes.
std::span<const Scheme> schemes();
// The name must be in the table.
const Scheme& schemeNamed(std::string_view name);

std::shared_ptr<const Placement> buildPlacement(const BuildInput& input);

// With the steps before it replayed, if its scheme remembers them.
std::shared_ptr<const Placement> placementAt(const Scenario& scenario, std::size_t step,
                                             const std::shared_ptr<const KeyIndex>& keys,
                                             const Work& work = {});

// The nodes that take keys, in order of joining and in order of name.
std::vector<const Node*> liveNodes(const Cluster& cluster);
std::vector<const Node*> liveNodesByName(const Cluster& cluster);

std::vector<NodeId> idsOf(std::span<const Node* const> nodes);

// A node's identity for schemes that mix it further. Always XXH3, so that no two nodes share one.
Hash nameSeed(const Cluster& cluster, NodeId node);

// A line of a table of schemes: it declares and calls the function that the scheme's own file defines.
#define RINGSCOPE_SCHEME(function)                                                                           \
    [] {                                                                                                     \
        extern Scheme function();                                                                            \
        return function();                                                                                   \
    }()

} // namespace ringscope
