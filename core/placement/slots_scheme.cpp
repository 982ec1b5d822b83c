#include "core/placement/scheme.h"
#include "core/placement/table_placement.h"

#include <cmath>
#include <tuple>

namespace ringscope {
namespace {

class SlotsPlacement final : public TablePlacement {
public:
    using TablePlacement::TablePlacement;

    [[nodiscard]] Mechanism mechanism() const override {
        return SlotTable{.owners = table(), .inRuns = true};
    }
};

// Each node's fair share, rounded down or up. The spare slots go first to nodes that already hold one, so
// that none moves needlessly, and then to the largest remainders.
PerNode<std::size_t> quotas(const Cluster& cluster, const PerNode<std::size_t>& held) {
    const PerNode<double> fair = fairShares(cluster);
    const auto exact = [&](NodeId node) {
        return fair[node] * static_cast<double>(cluster.placement.slotCount);
    };
    std::vector<NodeId> nodes = idsOf(liveNodes(cluster));
    PerNode<std::size_t> quota(cluster.idCount());
    std::size_t spare = cluster.placement.slotCount;
    for (const NodeId node : nodes) {
        quota[node] = static_cast<std::size_t>(exact(node) + 1e-7);
        spare -= quota[node];
    }
    const auto claim = [&](NodeId node) {
        const double remainder = exact(node) - static_cast<double>(quota[node]);
        return std::tuple(remainder < 1e-7, held[node] <= quota[node],
                          held[node] == quota[node] && held[node] > 0, -remainder, node);
    };
    std::ranges::sort(nodes, {}, claim);
    for (const NodeId node : std::span(nodes).first(spare)) {
        ++quota[node];
    }
    return quota;
}

std::shared_ptr<const Placement> build(const BuildInput& input) {
    const Cluster& cluster = input.cluster;
    const auto* previous = dynamic_cast<const SlotsPlacement*>(input.previous);
    const bool inherits = previous != nullptr && previous->table().size() == cluster.placement.slotCount;
    std::vector<NodeId> table =
        inherits ? previous->table() : std::vector<NodeId>(cluster.placement.slotCount);
    PerNode<std::size_t> held(cluster.idCount());
    for (const NodeId owner : table) {
        ++held[owner];
    }
    // A node keeps its lowest slots, and the rest go in order to those that are short, in order of joining.
    PerNode<std::size_t> room = quotas(cluster, held);
    for (NodeId& owner : table) {
        if (room[owner] > 0) {
            --room[owner];
        } else {
            owner = NodeId::None;
        }
    }
    auto taker = cluster.nodes.begin();
    for (NodeId& owner : table) {
        if (owner == NodeId::None) {
            taker =
                std::find_if(taker, cluster.nodes.end(), [&](const Node& node) { return room[node.id] > 0; });
            owner = taker->id;
            --room[owner];
        }
    }
    return std::make_shared<const SlotsPlacement>(cluster, std::move(table));
}

} // namespace

Scheme slotsScheme() {
    return {.name = "slots",
            .parameter = "slots",
            .weights = Scheme::Weights::Followed,
            .remembers = true,
            .build = build};
}

} // namespace ringscope
