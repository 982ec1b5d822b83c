#include "core/analysis/migration.h"

#include "core/analysis/ring_difference.h"
#include "core/placement/scheme.h"
#include "core/placement/table_placement.h"

#include <array>

namespace ringscope {
namespace {

Migration compareKeys(const State& before, const State& after, const Work& work) {
    struct Part {
        std::size_t requests = 0;
        TextBatch texts{};
    };
    const KeySet& keys = after.keys->keys();
    PerWorker<Part> parts;
    std::vector tallies(workerCount(), FlowTally(after.cluster.idCount()));
    forEachBatch(keys.size(), work, [&](Chunk batch) {
        Part& part = parts.of(batch);
        const auto ownersIn = [&](const State& state, std::array<NodeId, batchSize>& room) {
            if (state.owners) {
                return &(*state.owners)[batch.first];
            }
            state.route(batch, part.texts, room.data());
            return std::as_const(room).data();
        };
        std::array<NodeId, batchSize> earlier;
        std::array<NodeId, batchSize> later;
        const NodeId* from = ownersIn(before, earlier);
        const NodeId* to = ownersIn(after, later);
        for (std::size_t offset = 0; offset < batch.count; ++offset) {
            if (from[offset] != to[offset]) {
                tallies[batch.worker].add({.from = from[offset], .to = to[offset], .keys = 1});
                part.requests += keys.requestsFor(batch.first + offset);
            }
        }
    });
    Migration migration;
    migration.flows = FlowTally::sumOf(tallies);
    parts.forEach([&](const Part& part) { migration.movedRequests += part.requests; });
    if (!before.hasLiveNode() || !after.hasLiveNode()) {
        migration.movedShare = before.hasLiveNode() == after.hasLiveNode() ? 0 : 1;
    } else if (&before.keys->hash() == &after.keys->hash()) {
        migration.movedShare = after.placement->shareMovedSince(*before.placement);
    }
    return migration;
}

void countMovedKeys(Migration& migration, const NodeFlags& changed) {
    constexpr std::size_t flowsWorthAThread = 1U << 15U;
    std::atomic<std::size_t> allMoved = 0;
    std::atomic<std::size_t> allNeedless = 0;
    forEachChunk(migration.flows.size(), flowsWorthAThread, {}, [&](Chunk chunk) {
        std::size_t moved = 0;
        std::size_t needless = 0;
        for (const Flow& flow : std::span(migration.flows).subspan(chunk.first, chunk.count)) {
            moved += flow.keys;
            needless += (changed[flow.from] | changed[flow.to]) == 0 ? flow.keys : 0;
        }
        allMoved += moved;
        allNeedless += needless;
    });
    migration.movedKeys = allMoved;
    migration.needlessKeys = allNeedless;
}

} // namespace

Migration measureMigration(const State& before, const State& after, const Work& work) {
    const Ring* earlier = before.placement->ring();
    const Ring* later = after.placement->ring();
    Migration migration =
        earlier != nullptr && later != nullptr && &before.keys->hash() == &after.keys->hash()
            ? compareRings(*earlier, *later, *after.keys, after.cluster.idCount())
            : compareKeys(before, after, work);
    countMovedKeys(migration, changedNodes(before.cluster, after.cluster));
    for (const Node& node : after.cluster.nodes) {
        migration.evenShare +=
            std::max(0.0, after.load.nodes[node.id].fairShare - before.load.nodes[node.id].fairShare);
    }
    return migration;
}

NodeFlags changedNodes(const Cluster& before, const Cluster& after) {
    const PerNode<const Node*> earlier = before.byId();
    NodeFlags changed(after.idCount(), 1);
    // A server that is only labelled or numbered otherwise is the same machine, due the same keys.
    const auto claims = [](const Node& node) {
        return std::tuple(node.weight, node.failed, node.backup, optionText(node.options, "slots"),
                          optionText(node.options, "locality_weight"));
    };
    for (const Node& node : after.nodes) {
        const Node* old = earlier[node.id];
        changed[node.id] = static_cast<std::uint8_t>(old == nullptr || claims(*old) != claims(node) ||
                                                     old->positions != node.positions);
    }
    return changed;
}

std::optional<std::vector<MovedRange>> movedRanges(const State& before, const State& after,
                                                   const Migration& migration) {
    if (migration.hasRanges) {
        return std::vector(migration.ranges.begin(), migration.ranges.end());
    }
    const auto* earlier = dynamic_cast<const TablePlacement*>(before.placement.get());
    const auto* later = dynamic_cast<const TablePlacement*>(after.placement.get());
    if (earlier == nullptr || later == nullptr || earlier->table().size() != later->table().size() ||
        &before.keys->hash() != &after.keys->hash()) {
        return std::nullopt;
    }
    std::vector<MovedRange> runs;
    for (std::size_t slot = 0; slot < later->table().size(); ++slot) {
        const NodeId from = earlier->table()[slot];
        const NodeId to = later->table()[slot];
        if (!runs.empty() && runs.back().last + 1 == slot && runs.back().from == from &&
            runs.back().to == to) {
            runs.back().last = slot;
        } else if (from != to) {
            runs.push_back({.first = slot, .last = slot, .from = from, .to = to});
        }
    }
    return runs;
}

std::optional<double> needlessShare(const State& before, const State& after, const Migration& migration) {
    if (!migration.hasRanges) {
        return std::nullopt;
    }
    const NodeFlags changed = changedNodes(before.cluster, after.cluster);
    const HashSpace space = after.keys->hash().space;
    double share = 0;
    for (const MovedRange& range : migration.ranges) {
        if (changed[range.from] == 0 && changed[range.to] == 0) {
            share += (range.first <= range.last ? space.fraction(range.last - range.first)
                                                : 1 - space.fraction(range.first - range.last)) +
                     1 / space.size();
        }
    }
    return share;
}

std::optional<std::string> soleMovedKey(const State& before, const State& after, const Migration& migration) {
    constexpr std::size_t mostKeys = 100;
    const KeySet& keys = after.keys->keys();
    if (migration.movedKeys != 1 || keys.size() > mostKeys) {
        return std::nullopt;
    }
    for (std::size_t key = 0; key < keys.size(); ++key) {
        if (std::string text = keys.text(key); before.ownerOf(text) != after.ownerOf(text)) {
            return text;
        }
    }
    return std::nullopt;
}

ModuloContrast contrastWithModulo(const State& before, const State& after) {
    // Enough for a figure within about one point, at a cost that no edit notices.
    constexpr std::size_t mostKeys = 20'000;
    const auto underModulo = [](Cluster cluster) {
        cluster.placement.scheme = &schemeNamed("modulo");
        return buildPlacement({.cluster = cluster});
    };
    const auto earlier = underModulo(before.cluster);
    const auto later = underModulo(after.cluster);
    const std::span<const Hash> hashes = after.keys->hashes();
    ModuloContrast contrast{.keysTried = std::min(hashes.size(), mostKeys)};
    forEachBatch(contrast.keysTried, {}, [&](Chunk batch) {
        std::array<NodeId, batchSize> from{};
        std::array<NodeId, batchSize> to{};
        const auto sample = hashes.subspan(batch.first * hashes.size() / contrast.keysTried, batch.count);
        earlier->route({.hashes = sample}, from.data());
        later->route({.hashes = sample}, to.data());
        for (std::size_t key = 0; key < batch.count; ++key) {
            contrast.movedKeys += static_cast<std::size_t>(from[key] != to[key]);
        }
    });
    return contrast;
}

} // namespace ringscope
