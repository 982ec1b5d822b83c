#include "core/scenario/cluster.h"

#include "core/systems/system.h"

#include <algorithm>

namespace ringscope {

const Node* Cluster::find(NodeId node) const {
    const auto found = std::ranges::find(nodes, node, &Node::id);
    return found == nodes.end() ? nullptr : &*found;
}

PerNode<const Node*> Cluster::byId() const {
    PerNode<const Node*> table(idCount());
    for (const Node& node : nodes) {
        table[node.id] = &node;
    }
    return table;
}

bool Cluster::operator==(const Cluster& other) const {
    return nodes == other.nodes && placement == other.placement &&
           (roster == other.roster || *roster == *other.roster);
}

bool placesAlike(const Cluster& first, const Cluster& second) {
    const auto sameName = [&](const Node& node) { return first.name(node.id) == second.name(node.id); };
    return first.placement == second.placement && first.nodes == second.nodes &&
           (first.roster == second.roster || std::ranges::all_of(first.nodes, sameName));
}

PerNode<double> fairShares(const Cluster& cluster) {
    const System* system = cluster.placement.scheme->system;
    const bool keepsFailed = system != nullptr && system->keepsFailed;
    const auto weightOf = [&](const Node& node) { return node.takesKeys() || keepsFailed ? node.weight : 0; };
    // Weights are scaled by the heaviest, so that their sum cannot overflow.
    double heaviest = 0;
    for (const Node& node : cluster.nodes) {
        heaviest = std::max(heaviest, weightOf(node));
    }
    PerNode<double> shares(cluster.idCount());
    if (heaviest == 0) {
        return shares;
    }
    double total = 0;
    for (const Node& node : cluster.nodes) {
        total += weightOf(node) / heaviest;
    }
    for (const Node& node : cluster.nodes) {
        shares[node.id] = weightOf(node) / heaviest / total;
    }
    return shares;
}

void shareRoster(Cluster& first, Cluster& second) {
    auto roster = std::make_shared<Roster>(*first.roster);
    for (Node& node : second.nodes) {
        node.id = roster->enrol(second.name(node.id));
    }
    first.roster = roster;
    second.roster = roster;
}

} // namespace ringscope
