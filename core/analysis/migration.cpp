#include "core/analysis/migration.h"

#include "core/analysis/ring_difference.h"
#include "core/placement/scheme.h"
#include "core/scenario/step.h"

#include <array>

namespace ringscope {
namespace {

void compareKeys(const State& before, const State& after, const Work& work, Migration& migration,
                 FlowTally& tally) {
    struct Part {
        FlowTally tally;
        std::size_t requests = 0;
        TextBatch texts{};
    };
    const KeySet& keys = after.keys->keys();
    PerWorker<Part> parts(Part{.tally = tally});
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
                part.tally.add({.from = from[offset], .to = to[offset], .keys = 1});
                part.requests += keys.requestsFor(batch.first + offset);
            }
        }
    });
    parts.forEach([&](Part& part) {
        migration.movedRequests += part.requests;
        for (const Flow& flow : std::move(part.tally).finish()) {
            tally.add(flow);
        }
    });
    if (!before.hasLiveNode() || !after.hasLiveNode()) {
        migration.movedShare = before.hasLiveNode() == after.hasLiveNode() ? 0 : 1;
    } else if (&before.keys->hash() == &after.keys->hash()) {
        migration.movedShare = after.placement->shareMovedSince(*before.placement);
    }
}

} // namespace

Migration measureMigration(const State& before, const State& after, const Work& work) {
    Migration migration;
    FlowTally tally(after.cluster.idCount());
    const Ring* earlier = before.placement->ring();
    const Ring* later = after.placement->ring();
    if (earlier != nullptr && later != nullptr && &before.keys->hash() == &after.keys->hash()) {
        compareRings(*earlier, *later, *after.keys, migration, tally);
    } else {
        compareKeys(before, after, work, migration, tally);
    }
    migration.flows = std::move(tally).finish();

    NodeFlags changed(after.cluster.idCount());
    changed[NodeId::None] = 1;
    for (const NodeId node : touchedNodes(difference(before.cluster, after.cluster))) {
        changed[node] = 1;
    }
    for (const Flow& flow : migration.flows) {
        migration.movedKeys += flow.keys;
        migration.needlessKeys += changed[flow.from] == 0 && changed[flow.to] == 0 ? flow.keys : 0;
    }
    for (const Node& node : after.cluster.nodes) {
        migration.evenShare +=
            std::max(0.0, after.load.nodes[node.id].fairShare - before.load.nodes[node.id].fairShare);
    }
    return migration;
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
