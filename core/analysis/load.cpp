#include "core/analysis/load.h"

#include "core/placement/ring.h"

#include <array>

namespace ringscope {
namespace {

void sumArcs(const Ring& ring, const KeyIndex& keys, Load& load) {
    struct Sum {
        Hash width = 0;
        std::uint32_t keys = 0;
        std::uint32_t requests = 0;
    };
    PerNode<Sum> sums(load.nodes.size());
    Arc previous{};
    for (const Arc& arc : ring.arcs()) {
        Sum& sum = sums[arc.owner];
        sum.width += arc.end - previous.end;
        sum.keys += arc.keysUpTo - previous.keysUpTo;
        sum.requests += keys.requestsBetween(previous.keysUpTo, arc.keysUpTo);
        previous = arc;
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
        const NodeId node = nodeAt(index);
        // Position 0 is added apart, since the whole of a 64-bit space does not fit in 64 bits.
        const double width =
            static_cast<double>(sums[node].width) + (node == ring.arcs().front().owner ? 1 : 0);
        load.nodes[node] = {.points = ring.pointCount(node),
                            .keys = sums[node].keys,
                            .requests = sums[node].requests,
                            .share = width / ring.space().size()};
    }
    load.hasShares = true;
}

void routeKeys(const Placement& placement, const KeyIndex& keys, const Work& work, Load& load) {
    PerWorker<PerNode<NodeLoad>> counts(load.nodes);
    forEachBatch(load.keys, work, [&](Chunk batch) {
        std::array<NodeId, batchSize> owners{};
        placement.route(keys.hashes().subspan(batch.first, batch.count), owners.data());
        PerNode<NodeLoad>& mine = counts.of(batch);
        for (std::size_t key = 0; key < batch.count; ++key) {
            ++mine[owners[key]].keys;
            mine[owners[key]].requests += keys.requestsBetween(batch.first + key, batch.first + key + 1);
        }
    });
    const std::optional<PerNode<double>> shares = placement.shares();
    load.hasShares = shares.has_value();
    for (std::size_t index = 0; index < load.nodes.size(); ++index) {
        const NodeId node = nodeAt(index);
        load.nodes[node].share = shares ? shares->valueOr(node) : 0;
        counts.forEach([&](const PerNode<NodeLoad>& part) {
            load.nodes[node].keys += part[node].keys;
            load.nodes[node].requests += part[node].requests;
        });
    }
}

} // namespace

double Load::amount(NodeId node, Measure measure) const {
    const NodeLoad& load = nodes[node];
    if (measure == Measure::HashSpace) {
        return load.share;
    }
    return measure == Measure::Keys ? load.keys : load.requests;
}

double Load::total(Measure measure) const {
    if (measure == Measure::HashSpace) {
        return 1;
    }
    return static_cast<double>(measure == Measure::Keys ? keys : requests);
}

double Load::fairAmount(NodeId node, Measure measure) const {
    return nodes[node].fairShare * total(measure);
}

double Load::ratio(NodeId node, Measure measure) const {
    const double fair = fairAmount(node, measure);
    return fair > 0 ? amount(node, measure) / fair : 0;
}

Peak Load::peak(Measure measure) const {
    Peak peak;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (const double candidate = ratio(nodeAt(index), measure); candidate > peak.ratio) {
            peak = {.node = nodeAt(index), .ratio = candidate};
        }
    }
    return peak;
}

Load measureLoad(const Cluster& cluster, const Placement& placement, const KeyIndex& keys, const Work& work) {
    Load load{.nodes = PerNode<NodeLoad>(cluster.idCount()),
              .keys = keys.keys().size(),
              .requests = keys.keys().requestCount()};
    if (const Ring* ring = placement.ring()) {
        sumArcs(*ring, keys, load);
    } else {
        routeKeys(placement, keys, work, load);
    }
    const PerNode<double> fair = fairShares(cluster);
    for (const Node& node : cluster.nodes) {
        load.nodes[node.id].fairShare = fair[node.id];
    }
    return load;
}

} // namespace ringscope
