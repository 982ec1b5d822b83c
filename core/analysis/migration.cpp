#include "core/analysis/migration.h"

#include "core/analysis/ring_difference.h"
#include "core/placement/modulo_scheme.h"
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
    const KeyIndex& index = *after.keys;
    const bool sameHash = &before.keys->hash() == &index.hash();
    PerWorker<Part> parts(Part{.tally = tally});
    forEachBatch(index.keys().size(), work, [&](Chunk batch) {
        Part& part = parts.of(batch);
        const auto ownersIn = [&](const State& state) {
            std::array<NodeId, batchSize> owners{};
            if (sameHash) {
                state.placement->route(index.hashes().subspan(batch.first, batch.count), owners.data());
            } else {
                // Two hashes order the keys differently, so only their texts line them up.
                std::array<Hash, batchSize> hashes{};
                state.keys->hash().hashAll(index.keys().keys(batch.first, batch.count, part.texts),
                                           hashes.data());
                state.placement->route(std::span(hashes).first(batch.count), owners.data());
            }
            return owners;
        };
        const auto from = ownersIn(before);
        const auto to = ownersIn(after);
        for (std::size_t offset = 0; offset < batch.count; ++offset) {
            if (from[offset] != to[offset]) {
                const std::size_t key = batch.first + offset;
                part.tally.add({.from = from[offset], .to = to[offset], .keys = 1});
                part.requests +=
                    sameHash ? index.requestsBetween(key, key + 1) : index.keys().requestsFor(key);
            }
        }
    });
    parts.forEach([&](Part& part) {
        migration.movedRequests += part.requests;
        for (const Flow& flow : std::move(part.tally).finish()) {
            tally.add(flow);
        }
    });
    if (sameHash) {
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
    const auto earlier = moduloScheme().build({.cluster = before.cluster});
    const auto later = moduloScheme().build({.cluster = after.cluster});
    const std::span<const Hash> hashes = after.keys->hashes();
    ModuloContrast contrast{.keysTried = std::min(hashes.size(), mostKeys)};
    forEachBatch(contrast.keysTried, {}, [&](Chunk batch) {
        std::array<NodeId, batchSize> from{};
        std::array<NodeId, batchSize> to{};
        const auto sample = hashes.subspan(batch.first * hashes.size() / contrast.keysTried, batch.count);
        earlier->route(sample, from.data());
        later->route(sample, to.data());
        for (std::size_t key = 0; key < batch.count; ++key) {
            contrast.movedKeys += static_cast<std::size_t>(from[key] != to[key]);
        }
    });
    return contrast;
}

} // namespace ringscope
