#include "core/scenario/cluster.h"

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
    // Weights are scaled by the heaviest, so that their sum cannot overflow.
    double heaviest = 0;
    for (const Node& node : cluster.nodes) {
        heaviest = std::max(heaviest, node.takesKeys() ? node.weight : 0);
    }
    double total = 0;
    for (const Node& node : cluster.nodes) {
        total += node.takesKeys() ? node.weight / heaviest : 0;
    }
    PerNode<double> shares(cluster.idCount());
    for (const Node& node : cluster.nodes) {
        shares[node.id] = node.takesKeys() ? node.weight / heaviest / total : 0;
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
