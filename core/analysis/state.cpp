#include "core/analysis/state.h"

#include "core/placement/ring.h"
#include "core/placement/ring_scheme.h"

#include <array>

namespace ringscope {
namespace {

// Hash space, keys and requests, packed so that one instruction adds all three.
class Amounts {
public:
    Amounts() = default;
    // From the start of the ring to the end of `arc`.
    Amounts(const Arc& arc, const KeyIndex& keys)
        : lanes_{arc.end, arc.keysUpTo | std::uint64_t{keys.requestsBetween(0, arc.keysUpTo)} << 32U} {}

    void add(const Amounts& upTo, const Amounts& before) { lanes_ += upTo.lanes_ - before.lanes_; }

    [[nodiscard]] Hash width() const { return lanes_[0]; }
    [[nodiscard]] std::uint32_t keys() const { return static_cast<std::uint32_t>(lanes_[1]); }
    [[nodiscard]] std::uint32_t requests() const { return static_cast<std::uint32_t>(lanes_[1] >> 32U); }

private:
    using Lanes [[gnu::vector_size(16)]] = std::uint64_t;

    Lanes lanes_ = {};
};

void sumArcs(const Ring& ring, const KeyIndex& keys, Load& load) {
    constexpr std::size_t arcsWorthAThread = 1U << 17U;
    const std::span<const Arc> arcs = ring.arcs();
    PerNode<Amounts> sums(load.nodes.size());
    PerWorker parts(sums);
    forEachChunk(arcs.size(), arcsWorthAThread, {}, [&](Chunk chunk) {
        PerNode<Amounts>& part = parts.of(chunk);
        Amounts before = chunk.first == 0 ? Amounts() : Amounts(arcs[chunk.first - 1], keys);
        for (const Arc& arc : arcs.subspan(chunk.first, chunk.count)) {
            const Amounts upTo(arc, keys);
            part[arc.owner].add(upTo, before);
            before = upTo;
        }
    });
    parts.forEach([&](const PerNode<Amounts>& part) {
        for (std::size_t index = 0; index < sums.size(); ++index) {
            sums[nodeAt(index)].add(part[nodeAt(index)], {});
        }
    });
    for (std::size_t index = 0; index < sums.size(); ++index) {
        const NodeId node = nodeAt(index);
        // Position 0 is added apart, since the whole of a 64-bit space does not fit in 64 bits.
        const double width =
            static_cast<double>(sums[node].width()) + (node == ring.arcs().front().owner ? 1 : 0);
        load.nodes[node] = {.points = ring.pointCount(node),
                            .keys = sums[node].keys(),
                            .requests = sums[node].requests(),
                            .share = width / ring.space().size()};
    }
    load.hasShares = true;
}

void routeKeys(State& state, const Work& work) {
    const KeySet& keys = state.keys->keys();
    auto owners = std::make_shared<BigVector<NodeId>>(keys.size());
    PerWorker<TextBatch> room;
    forEachBatch(keys.size(), work,
                 [&](Chunk batch) { state.route(batch, room.of(batch), &(*owners)[batch.first]); });
    Load& load = state.load;
    for (std::size_t key = 0; key < keys.size(); ++key) {
        NodeLoad& node = load.nodes[(*owners)[key]];
        ++node.keys;
        node.requests += keys.requestsFor(key);
    }
    state.owners = std::move(owners);
    const std::optional<PerNode<double>> shares = state.placement->shares();
    load.hasShares = shares.has_value();
    for (std::size_t index = 0; shares && index < load.nodes.size(); ++index) {
        load.nodes[nodeAt(index)].share = shares->valueOr(nodeAt(index));
    }
    for (const Node& node : state.cluster.nodes) {
        const PlacementSettings& placement = state.cluster.placement;
        load.nodes[node.id].points = placement.scheme->hasPoints
                                         ? static_cast<std::uint32_t>(pointsWanted(node, placement.vnodes))
                                         : 0;
    }
}

} // namespace

bool State::hasLiveNode() const {
    if (cluster.placement.scheme->system == nullptr) {
        return ownerOf({}) != NodeId::None;
    }
    // A real system may leave only some keys without a node.
    return std::ranges::any_of(cluster.nodes,
                               [&](const Node& node) { return load.nodes[node.id].share > 0; });
}

void State::route(Chunk batch, TextBatch& room, NodeId* found) const {
    const std::span<const std::string_view> texts = keys->keys().keys(batch.first, batch.count, room);
    std::array<Hash, batchSize> hashes{};
    if (cluster.placement.scheme->usesHash) {
        keys->hash().hashAll(texts, hashes.data());
    }
    placement->route({.hashes = std::span(hashes).first(batch.count), .texts = texts}, found);
}

State measureState(Cluster cluster, std::shared_ptr<const KeyIndex> keys,
                   std::shared_ptr<const Placement> placement, const Work& work) {
    State state{.cluster = std::move(cluster), .keys = std::move(keys), .placement = std::move(placement)};
    state.load = {.nodes = PerNode<NodeLoad>(state.cluster.idCount()),
                  .keys = state.keys->keys().size(),
                  .requests = state.keys->keys().requestCount()};
    if (const Ring* ring = state.placement->ring()) {
        sumArcs(*ring, *state.keys, state.load);
    } else {
        routeKeys(state, work);
    }
    const PerNode<double> fair = fairShares(state.cluster);
    for (const Node& node : state.cluster.nodes) {
        state.load.nodes[node.id].fairShare = fair[node.id];
    }
    return state;
}

} // namespace ringscope
