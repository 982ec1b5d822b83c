#pragma once

#include "core/hash/hash.h"
#include "core/scenario/options.h"
#include "core/scenario/roster.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ringscope {

struct Scheme;
const Scheme& defaultScheme();

// Hand-placed points; without a value, the node's points are hashed from its label.
using Positions = std::optional<std::vector<Hash>>;

struct Node {
    NodeId id = NodeId::None;
    double weight = 1;
    std::string zone{}; // empty: the node is its own zone
    Positions positions{};
    bool failed = false;
    bool backup = false; // a real system uses it only when no other node is left
    Options options{};

    [[nodiscard]] bool takesKeys() const { return !failed && !backup && weight > 0; }
    bool operator==(const Node&) const = default;
};

struct PlacementSettings {
    const Scheme* scheme = &defaultScheme();
    const HashFunction* hash = &hashFunctions().front();
    std::size_t vnodes = 160;
    std::string label = "{name}#{i}";
    std::size_t replicas = 1;
    std::size_t tableSize = 65'537;
    std::size_t probes = 21;
    double bound = 1.25;
    std::size_t slotCount = 16'384;
    Options options{};

    bool operator==(const PlacementSettings&) const = default;
};

// The nodes and the placement at one step.
struct Cluster {
    std::shared_ptr<const Roster> roster = std::make_shared<const Roster>();
    std::vector<Node> nodes; // in order of joining
    PlacementSettings placement;

    [[nodiscard]] const std::string& name(NodeId node) const { return roster->name(node); }
    [[nodiscard]] std::size_t idCount() const { return roster->idCount(); }
    [[nodiscard]] const Node* find(NodeId node) const;
    // Null for each node that is not in the cluster.
    [[nodiscard]] PerNode<const Node*> byId() const;

    bool operator==(const Cluster& other) const;
};

// True if both put every key on the same nodes; colours and nodes of other steps do not count.
bool placesAlike(const Cluster& first, const Cluster& second);

// Each node's weight as a fraction of the live nodes' total.
PerNode<double> fairShares(const Cluster& cluster);

// Renumbers two unrelated clusters onto one roster, so that equal names are one node.
void shareRoster(Cluster& first, Cluster& second);

} // namespace ringscope
