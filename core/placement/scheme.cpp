#include "core/placement/scheme.h"

#include "core/base/named_table.h"
#include "core/placement/placement.h"

#include <array>

namespace ringscope {
namespace {

class NoLiveNode final : public Placement {
public:
    void route(KeyBatch keys, NodeId* owners) const override {
        std::fill_n(owners, keys.hashes.size(), NodeId::None);
    }
    [[nodiscard]] Working explain(Key /*key*/, std::size_t /*replicaCount*/) const override { return {}; }
    [[nodiscard]] std::size_t bytes() const override { return 0; }
    [[nodiscard]] std::optional<PerNode<double>> shares() const override { return PerNode<double>(1, 1); }
};

} // namespace

std::span<const Scheme> schemes() {
    static const std::array table{
        RINGSCOPE_SCHEME(ringScheme),       RINGSCOPE_SCHEME(moduloScheme),
        RINGSCOPE_SCHEME(rangeScheme),      RINGSCOPE_SCHEME(rendezvousScheme),
        RINGSCOPE_SCHEME(jumpScheme),       RINGSCOPE_SCHEME(maglevScheme),
        RINGSCOPE_SCHEME(multiProbeScheme), RINGSCOPE_SCHEME(boundedLoadScheme),
        RINGSCOPE_SCHEME(slotsScheme),
    };
    return table;
}

const Scheme& defaultScheme() {
    return schemes().front();
}

const Scheme& schemeNamed(std::string_view name) {
    return *findNamed(schemes(), name);
}

std::shared_ptr<const Placement> buildPlacement(const BuildInput& input) {
    const Scheme& scheme = *input.cluster.placement.scheme;
    if (!scheme.hasPoints && scheme.system == nullptr &&
        std::ranges::none_of(input.cluster.nodes, &Node::takesKeys)) {
        return std::make_shared<const NoLiveNode>();
    }
    return scheme.build(input);
}

std::shared_ptr<const Placement> placementAt(const Scenario& scenario, std::size_t step,
                                             const std::shared_ptr<const KeyIndex>& keys, const Work& work) {
    const Cluster last = clusterAt(scenario, step);
    const Scheme* scheme = last.placement.scheme;
    std::shared_ptr<const Placement> previous;
    Cluster cluster = scenario.start;
    for (std::size_t index = 0; scheme->remembers && index < step; ++index) {
        work.reach(static_cast<double>(index) / static_cast<double>(step));
        previous =
            cluster.placement.scheme == scheme
                ? buildPlacement({.cluster = cluster, .keys = keys, .previous = previous.get(), .work = work})
                : nullptr;
        applyStep(scenario.steps[index], cluster);
    }
    return buildPlacement({.cluster = last, .keys = keys, .previous = previous.get(), .work = work});
}

std::vector<const Node*> liveNodes(const Cluster& cluster) {
    std::vector<const Node*> live;
    for (const Node& node : cluster.nodes) {
        if (node.takesKeys()) {
            live.push_back(&node);
        }
    }
    return live;
}

std::vector<NodeId> idsOf(std::span<const Node* const> nodes) {
    std::vector<NodeId> ids(nodes.size());
    std::ranges::transform(nodes, ids.begin(), &Node::id);
    return ids;
}

Hash nameSeed(const Cluster& cluster, NodeId node) {
    return hashFunctions().front()(cluster.name(node));
}

std::vector<const Node*> liveNodesByName(const Cluster& cluster) {
    std::vector<const Node*> live = liveNodes(cluster);
    std::ranges::sort(live, {}, [&](const Node* node) { return std::string_view(cluster.name(node->id)); });
    return live;
}

} // namespace ringscope
