#include "core/placement/maglev_scheme.h"

#include "core/hash/mix.h"
#include "core/placement/scheme.h"
#include "core/placement/table_placement.h"

#include <queue>

#include <map>

namespace ringscope {
namespace {

std::shared_ptr<const Placement> build(const BuildInput& input) {
    const Cluster& cluster = input.cluster;
    const std::size_t size = cluster.placement.tableSize;
    std::vector<MaglevNode> nodes;
    for (const Node* node : liveNodesByName(cluster)) {
        const Hash seed = nameSeed(cluster, node->id);
        nodes.push_back({.id = node->id,
                         .offset = rehash(seed, 0) % size,
                         .skip = rehash(seed, 1) % (size - 1) + 1,
                         .weight = node->weight});
    }
    return std::make_shared<const TablePlacement>(cluster, fillMaglevTable(size, nodes, input.work));
}

} // namespace

std::vector<NodeId> fillMaglevTable(std::size_t size, std::span<const MaglevNode> nodes, const Work& work) {
    // Nodes of one weight take their turns together, round k falling at time (k + 1/2) / weight.
    std::map<double, std::vector<MaglevNode>, std::greater<>> byWeight;
    for (const MaglevNode& node : nodes) {
        byWeight[node.weight].push_back(node);
    }
    struct Round {
        double time;
        double weight;
        double number;

        bool operator<(const Round& other) const {
            return time != other.time ? time > other.time : weight < other.weight;
        }
    };
    const double heaviest = byWeight.begin()->first;
    const auto round = [&](double weight, double number) {
        return Round{(number + 0.5) * (heaviest / weight), weight, number};
    };
    std::priority_queue<Round> rounds;
    for (const auto& group : byWeight) {
        rounds.push(round(group.first, 0));
    }

    std::vector<NodeId> table(size);
    for (std::size_t filled = 0; filled < size;) {
        work.reach(static_cast<double>(filled) / static_cast<double>(size));
        const Round now = rounds.top();
        rounds.pop();
        rounds.push(round(now.weight, now.number + 1));
        std::vector<MaglevNode>& group = byWeight[now.weight];
        for (MaglevNode& node : std::span(group).first(std::min(group.size(), size - filled))) {
            node.takeSlot(table);
            ++filled;
        }
    }
    return table;
}

Scheme maglevScheme() {
    return {.name = "maglev",
            .parameter = "table_size",
            .weights = Scheme::Weights::Followed,
            .minimal = Scheme::Minimal::Nearly,
            .build = build};
}

} // namespace ringscope
