#include "core/base/problem.h"
#include "core/base/words.h"
#include "core/placement/table_placement.h"
#include "core/systems/redis.h"
#include "core/systems/system_ring.h"

#include <cmath>

namespace ringscope {
namespace {

std::vector<NodeId> withoutFailed(std::vector<NodeId> holders, const Cluster& cluster) {
    const PerNode<const Node*> members = cluster.byId();
    std::ranges::replace_if(
        holders, [&](NodeId node) { return node != NodeId::None && members[node]->failed; }, NodeId::None);
    return holders;
}

// A failed master keeps its slots, and nobody serves them until a replica takes its place.
class SlotMap final : public TablePlacement {
public:
    SlotMap(const Cluster& cluster, std::vector<NodeId> slotHolders)
        : TablePlacement(cluster, withoutFailed(slotHolders, cluster)),
          nodes(cluster.nodes),
          holders(std::move(slotHolders)) {}

    [[nodiscard]] Mechanism mechanism() const override {
        return SlotTable{.owners = table(), .inRuns = true};
    }

    std::vector<Node> nodes;
    std::vector<NodeId> holders;
};

std::vector<NodeId> listedHolders(const Cluster& cluster) {
    std::vector<NodeId> holders(redisSlots);
    for (const Node& node : cluster.nodes) {
        for (const std::string_view field : wordsOf(optionText(node.options, "slots"))) {
            const auto range = slotRange(field);
            if (!range) {
                throw Problem(Fault::BadSlots, {.field = "options.slots"}, {std::string(field)});
            }
            for (std::size_t slot = range->first; slot <= range->second; ++slot) {
                if (std::exchange(holders[slot], node.id) != NodeId::None) {
                    throw Problem(Fault::SlotTwice, {.field = "options.slots"},
                                  {std::to_string(slot), cluster.name(node.id)});
                }
            }
        }
    }
    return holders;
}

// As `redis-cli --cluster rebalance` does it: each donor gives its lowest slots, to those that are shortest
// first. Shares are rounded down, and those that give nothing take the rest in turn.
void rebalance(std::vector<NodeId>& holders, const Cluster& cluster) {
    std::vector<const Node*> masters = liveNodes(cluster);
    const PerNode<const Node*> members = cluster.byId();
    PerNode<double> lack(cluster.idCount());
    double shared = 0;
    for (NodeId& holder : holders) {
        holder = members.valueOr(holder) != nullptr ? holder : NodeId::None;
        if (holder == NodeId::None || !members[holder]->failed) {
            --lack[holder];
            ++shared;
        }
    }
    const PerNode<double> fair = fairShares(cluster);
    auto spare = static_cast<std::size_t>(shared);
    for (const Node* master : masters) {
        const double due = std::floor(fair[master->id] * shared + 1e-6);
        lack[master->id] += due;
        spare -= static_cast<std::size_t>(due);
    }
    std::erase_if(masters, [&](const Node* master) { return lack[master->id] < 0; });
    for (std::size_t turn = 0; turn < spare && !masters.empty(); ++turn) {
        ++lack[masters[turn % masters.size()]->id];
    }
    std::ranges::stable_sort(masters, std::greater{}, [&](const Node* master) { return lack[master->id]; });
    auto taker = masters.begin();
    for (NodeId& holder : holders) {
        taker = std::find_if(taker, masters.end(), [&](const Node* master) { return lack[master->id] > 0; });
        if (taker != masters.end() && lack[holder] < 0) {
            ++lack[holder];
            holder = (*taker)->id;
            --lack[holder];
        }
    }
}

std::shared_ptr<const Placement> build(const BuildInput& input) {
    const Cluster& cluster = input.cluster;
    const auto* previous = dynamic_cast<const SlotMap*>(input.previous);
    Cluster before = cluster;
    before.nodes = previous != nullptr ? previous->nodes : std::vector<Node>{};
    const Step change = difference(before, cluster);
    const auto lists = [](const Node& node) { return node.options.contains("slots"); };
    // New lists of slots are facts. Without them, a change of members or weights stands for a rebalance.
    const bool relisted = previous == nullptr || !change.options.empty() ||
                          std::ranges::any_of(change.add, [](const Node& node) {
                              return !optionText(node.options, "slots").empty();
                          });
    std::vector<NodeId> holders = relisted ? listedHolders(cluster) : previous->holders;
    const bool drains = std::ranges::any_of(
        change.remove, [&](NodeId node) { return std::ranges::count(holders, node) > 0; });
    if (drains || !std::ranges::all_of(change.add, lists) || (!relisted && !change.weight.empty())) {
        rebalance(holders, cluster);
    }
    return std::make_shared<const SlotMap>(cluster, std::move(holders));
}

} // namespace

std::optional<std::pair<std::size_t, std::size_t>> slotRange(std::string_view text) {
    const std::size_t dash = text.find('-');
    const auto first = wholeOf<std::size_t>(text.substr(0, dash));
    const auto last = dash == std::string_view::npos ? first : wholeOf<std::size_t>(text.substr(dash + 1));
    return first && last && *first <= *last && *last < redisSlots ? std::optional(std::pair(*first, *last))
                                                                  : std::nullopt;
}

Scheme redisScheme() {
    static const System system{.hashes = {"redis-slot"},
                               .keyPart = "tag:{}",
                               .nodeOptions = {{"slots"}},
                               .mostWeight = unlimited,
                               .hasRing = false};
    return {.name = "redis",
            .weights = Scheme::Weights::Followed,
            .remembers = true,
            .check = [](const Cluster& cluster) { listedHolders(cluster); },
            .build = build,
            .system = &system};
}

} // namespace ringscope
