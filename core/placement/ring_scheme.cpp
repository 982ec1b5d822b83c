#include "core/placement/ring_scheme.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/placement/ring_placement.h"

#include <array>
#include <cmath>
#include <numeric>
#include <tuple>

namespace ringscope {
namespace {

void check(const Cluster& cluster) {
    if (totalPoints(cluster, cluster.placement.vnodes) > limits::points) {
        throw Problem(Fault::TooManyPoints, {.field = "placement.vnodes"});
    }
}

// A ring to merge from, if any, and how many of each node's points it has.
struct Base {
    const Ring* ring = nullptr;
    PerNode<std::uint32_t> kept;

    [[nodiscard]] std::size_t total() const {
        return std::accumulate(kept.begin(), kept.end(), std::size_t{0});
    }
};

// Point i does not depend on how many there are, so a node whose label is unchanged keeps what it had.
Base baseIn(const Placement* placement, const Cluster& cluster) {
    PerNode<std::uint32_t> kept(cluster.idCount());
    const auto* base = dynamic_cast<const RingPlacement*>(placement);
    const auto labelling = [](const PlacementSettings& settings) {
        return std::tie(settings.scheme, settings.hash, settings.label);
    };
    if (base == nullptr || labelling(base->cluster().placement) != labelling(cluster.placement)) {
        return {.ring = nullptr, .kept = std::move(kept)};
    }
    const PerNode<const Node*> earlier = base->cluster().byId();
    for (const Node& node : cluster.nodes) {
        const Node* old = earlier.valueOr(node.id);
        if (old != nullptr && old->positions == node.positions &&
            base->cluster().name(node.id) == cluster.name(node.id)) {
            kept[node.id] =
                std::min(base->ring()->pointCount(node.id),
                         static_cast<std::uint32_t>(pointsWanted(node, cluster.placement.vnodes)));
        }
    }
    return {.ring = base->ring(), .kept = std::move(kept)};
}

// Some of one node's points, and where they go in the list of new points.
struct PointRun {
    const Node* node;
    std::uint32_t firstVnode;
    std::uint32_t count;
    std::size_t offset;
};

void makePoints(const Cluster& cluster, const PointRun& run, TextBatch& labels, Point* points) {
    std::array<Hash, batchSize>
        hashes; // NOLINT(*-member-init): filled below, and zeroing it shows in a slider move
    const Hash* positions = hashes.data();
    if (run.node->positions) {
        positions = run.node->positions->data() + run.firstVnode;
    } else {
        cluster.placement.hash->hashAll(
            pointLabels(cluster, run.node->id).write(run.firstVnode, run.count, labels), hashes.data());
    }
    for (std::uint32_t index = 0; index < run.count; ++index) {
        points[index] = {.position = positions[index],
                         .id = {.node = run.node->id, .vnode = run.firstVnode + index}};
    }
}

RingChange changeFrom(const Base& base, const Cluster& cluster, const Work& work) {
    std::vector<std::pair<std::string_view, const Node*>> byName;
    byName.reserve(cluster.nodes.size());
    for (const Node& node : cluster.nodes) {
        byName.emplace_back(cluster.name(node.id), &node);
    }
    std::ranges::sort(byName);

    RingChange change{.kept = base.kept,
                      .added = {},
                      .tieRank = PerNode<std::uint32_t>(cluster.idCount()),
                      .failed = NodeFlags(cluster.idCount())};
    std::vector<PointRun> runs;
    std::size_t total = 0;
    std::uint32_t rank = 0;
    for (const auto& [name, node] : byName) {
        change.tieRank[node->id] = rank++;
        change.failed[node->id] = static_cast<std::uint8_t>(node->failed);
        const auto wanted = static_cast<std::uint32_t>(pointsWanted(*node, cluster.placement.vnodes));
        for (std::uint32_t vnode = change.kept[node->id]; vnode < wanted; vnode += batchSize) {
            const std::uint32_t count = std::min<std::uint32_t>(batchSize, wanted - vnode);
            runs.push_back({.node = node, .firstVnode = vnode, .count = count, .offset = total});
            total += count;
        }
    }
    change.added.resize(total);
    PerWorker<TextBatch> labels;
    constexpr std::size_t runsWorthAThread = 256;
    forEachChunk(runs.size(), runsWorthAThread, work, [&](Chunk chunk) {
        for (const PointRun& run : std::span(runs).subspan(chunk.first, chunk.count)) {
            makePoints(cluster, run, labels.of(chunk), &change.added[run.offset]);
        }
    });
    return change;
}

std::shared_ptr<const Placement> build(const BuildInput& input) {
    const Cluster& cluster = input.cluster;
    // Making a point costs as much as passing over thirty. On a tie, the ring that this one is compared with.
    const Base base =
        std::ranges::max(baseIn(input.previous, cluster), baseIn(input.similar, cluster), {}, &Base::total);
    return std::make_shared<const RingPlacement>(
        cluster, Ring(base.ring, changeFrom(base, cluster, input.work.part(0, 0.4)),
                      cluster.placement.hash->space, input.keys, input.work.part(0.4, 1)));
}

} // namespace

Scheme ringScheme() {
    return {.name = "ring",
            .weights = Scheme::Weights::Followed,
            .hasPoints = true,
            .hasReplicas = true,
            .check = check,
            .build = build};
}

double pointsWanted(const Node& node, std::size_t vnodes) {
    if (node.weight == 0 || node.backup) {
        return 0;
    }
    return node.positions ? static_cast<double>(node.positions->size())
                          : std::max(1.0, std::round(static_cast<double>(vnodes) * node.weight));
}

double totalPoints(const Cluster& cluster, std::size_t vnodes) {
    double total = 0;
    for (const Node& node : cluster.nodes) {
        total += pointsWanted(node, vnodes);
    }
    return total;
}

NumberedText pointLabels(const Cluster& cluster, NodeId node) {
    return NumberedText(cluster.placement.label, "{i}").filled("{name}", cluster.name(node));
}

} // namespace ringscope
