#include "core/placement/arc_finder.h"
#include "core/placement/placement.h"
#include "core/placement/ring_scheme.h"
#include "core/placement/scheme.h"

#include <array>
#include <cmath>
#include <map>

namespace ringscope {
namespace {

// Keys with one hash are ordered by this.
Hash tieBreak(std::string_view text) {
    return hashFunctions().front()(text);
}

// The keys are placed on the scenario's ring in order of hash, and one whose node is full walks on
// (Mirrokni, Thorup and Zadimoghaddam, 2016). In that order the result is again a list of arcs, so it is
// worked out arc by arc and not key by key.
class BoundedLoadPlacement final : public Placement {
public:
    explicit BoundedLoadPlacement(const BuildInput& input)
        : plain_(ringScheme().build({.cluster = input.cluster, .keys = input.keys, .work = input.work})),
          ring_(*plain_->ring()),
          nodes_(input.cluster.idCount()) {
        setCaps(input.cluster, input.keys->hashes().size());
        fill(input.keys->hashes());
        settleTies(*input.keys, input.work);
        finder_ = std::make_unique<ArcFinder>(arcs_, ring_.space());
    }

    void route(KeyBatch keys, NodeId* owners) const override {
        finder_->findOwners(keys.hashes, owners);
        for (std::size_t key = 0; !splits_.empty() && key < keys.hashes.size(); ++key) {
            if (const auto split = splits_.find(keys.hashes[key]); split != splits_.end()) {
                const auto found =
                    std::ranges::lower_bound(split->second, tieBreak(keys.texts[key]), {}, &Part::lastTie);
                owners[key] = found == split->second.end() ? split->second.back().owner : found->owner;
            }
        }
    }

    [[nodiscard]] Working explain(Key key, std::size_t /*replicaCount*/) const override {
        const NodeId owner = ownerAt(key);
        RingWalk walk;
        std::size_t unlisted = 0;
        for (std::size_t point = ring_.arcAt(key.hash); owner != NodeId::None; ++point) {
            point %= ring_.size();
            const PointId id = ring_.points()[point];
            if (id.node != owner && walk.visits.size() == mostSkipsListed) {
                ++unlisted;
                continue;
            }
            const Visit::Verdict skipped =
                ring_.isFailed(id.node) ? Visit::Verdict::Failed : Visit::Verdict::Full;
            walk.visits.push_back({.position = ring_.arcs()[point].end,
                                   .node = id.node,
                                   .vnode = id.vnode,
                                   .verdict = id.node == owner ? Visit::Verdict::Taken : skipped,
                                   .unlistedBefore = unlisted});
            if (id.node == owner) {
                break;
            }
        }
        return walk;
    }

    [[nodiscard]] std::size_t bytes() const override {
        return plain_->bytes() + nodes_.size() * sizeof(std::uint32_t);
    }
    [[nodiscard]] Mechanism mechanism() const override { return Capacities{&nodes_}; }

private:
    // Some of the keys that share one hash.
    struct Part {
        std::size_t count; // with the earlier parts
        NodeId owner;
        Hash lastTie = 0;
    };

    void setCaps(Cluster cluster, std::size_t keyCount) {
        std::erase_if(cluster.nodes, [&](const Node& node) { return ring_.pointCount(node.id) == 0; });
        const PerNode<double> fair = fairShares(cluster);
        const auto keys = static_cast<double>(keyCount);
        for (const Node* node : liveNodes(cluster)) {
            // A product that should be whole may land just above it.
            const double cap = std::ceil(cluster.placement.bound * fair[node->id] * keys * (1 - 1e-13));
            nodes_[node->id].cap = static_cast<std::uint32_t>(std::clamp(cap, 1.0, std::max(keys, 1.0)));
        }
    }

    void fill(std::span<const Hash> hashes) {
        const std::span<const Arc> plain = ring_.arcs();
        PerNode<std::uint32_t> held(nodes_.size());
        const auto hasRoom = [&](NodeId node) { return held[node] < nodes_[node].cap; };
        // Nodes only fill up, so the first point with room never moves back.
        std::size_t cursor = 0;
        std::uint32_t rank = 0;
        for (std::size_t index = 0; index < plain.size(); ++index) {
            const Arc& arc = plain[index];
            NodeId owner = arc.owner;
            nodes_[owner].wanted += arc.keysUpTo - rank;
            cursor = std::max(cursor, index);
            while (owner != NodeId::None) {
                while (rank < hashes.size() && !hasRoom(plain[cursor % ring_.size()].owner)) {
                    ++cursor;
                }
                owner = plain[cursor % ring_.size()].owner;
                const std::uint32_t taken = std::min(arc.keysUpTo - rank, nodes_[owner].cap - held[owner]);
                held[owner] += taken;
                nodes_[arc.owner].spilled += owner != arc.owner ? taken : 0;
                rank += taken;
                if (rank == arc.keysUpTo) {
                    break;
                }
                cutAt(hashes, rank, owner);
            }
            closeSplit(hashes, rank, owner);
            arcs_.push_back({.end = arc.end, .keysUpTo = rank, .owner = owner});
        }
    }

    // `owner` became full with the key before `rank`.
    void cutAt(std::span<const Hash> hashes, std::uint32_t rank, NodeId owner) {
        const Hash last = hashes[rank - 1];
        closeSplit(hashes, rank, owner);
        arcs_.push_back({.end = last, .keysUpTo = rank, .owner = owner});
        if (hashes[rank] == last) {
            const auto firstAlike =
                static_cast<std::size_t>(std::ranges::lower_bound(hashes, last) - hashes.begin());
            splits_[last].push_back({.count = rank - firstAlike, .owner = owner});
            open_ = last;
        }
    }

    // The node after a cut through equal hashes takes the rest of them, unless it too is cut among them.
    void closeSplit(std::span<const Hash> hashes, std::uint32_t rank, NodeId owner) {
        if (open_ && (rank == hashes.size() || hashes[rank] != *open_)) {
            splits_[*open_].push_back({.count = 0, .owner = owner, .lastTie = UINT64_MAX});
            open_.reset();
        }
    }

    void settleTies(const KeyIndex& index, const Work& work) {
        std::map<Hash, std::vector<Hash>> ties;
        TextBatch batch;
        std::array<Hash, batchSize> hashes{};
        const KeySet& keys = index.keys();
        for (std::size_t first = 0; !splits_.empty() && first < keys.size(); first += batchSize) {
            work.throwIfStopped();
            const auto texts = keys.keys(first, std::min(batchSize, keys.size() - first), batch);
            index.hash().hashAll(texts, hashes.data());
            for (std::size_t key = 0; key < texts.size(); ++key) {
                if (splits_.contains(hashes[key])) {
                    ties[hashes[key]].push_back(tieBreak(texts[key]));
                }
            }
        }
        for (auto& [hash, alike] : ties) {
            std::ranges::sort(alike);
            for (Part& part : splits_[hash]) {
                part.lastTie = part.count > 0 ? alike[part.count - 1] : part.lastTie;
            }
        }
    }

    std::shared_ptr<const Placement> plain_;
    const Ring& ring_;
    PerNode<Capacities::Entry> nodes_;
    BigVector<Arc> arcs_;
    std::map<Hash, std::vector<Part>> splits_; // where a node filled up among keys of one hash
    std::optional<Hash> open_;                 // while filling, the split that lacks its last part
    std::unique_ptr<ArcFinder> finder_;
};

std::shared_ptr<const Placement> build(const BuildInput& input) {
    return std::make_shared<const BoundedLoadPlacement>(input);
}

} // namespace

Scheme boundedLoadScheme() {
    return {.name = "bounded-load",
            .parameter = "bound",
            .weights = Scheme::Weights::Followed,
            .minimal = Scheme::Minimal::Nearly,
            .hasPoints = true,
            .needsKeys = true,
            .check = ringScheme().check,
            .build = build};
}

} // namespace ringscope
