#include "core/hash/mix.h"
#include "core/hash/top_bits_index.h"
#include "core/placement/placement.h"
#include "core/placement/ring_scheme.h"

#include <array>
#include <cmath>

namespace ringscope {
namespace {

constexpr HashSpace circle{UINT64_MAX};

// One point for each node. Of a key's probes, the one closest behind a point decides (Appleton and
// O'Reilly, 2015).
class MultiProbePlacement final : public Placement {
public:
    explicit MultiProbePlacement(const Cluster& cluster)
        : probes_(cluster.placement.probes), idCount_(cluster.idCount()) {
        // Probes have 64 bits whatever the hash, so a narrower one's points are spread out to match.
        const HashFunction& hash = *cluster.placement.hash;
        const Hash stretch = hash.space.last == circle.last ? 1 : circle.last / (hash.space.last + 1);
        const std::vector<const Node*> nodes = liveNodesByName(cluster);
        std::vector<std::pair<Hash, std::size_t>> sorted;
        sorted.reserve(nodes.size());
        for (const Node* node : nodes) {
            sorted.emplace_back(hash(pointLabels(cluster, node->id).at(0)) * stretch, sorted.size());
        }
        std::ranges::sort(sorted);
        for (const auto& [position, rank] : sorted) {
            positions_.push_back(position);
            points_.emplace_back(circle.fraction(position), nodes[rank]->id);
        }
        // The first point again, for probes that wrap.
        positions_.push_back(positions_.front());
        index_ = std::make_unique<TopBitsIndex<Hash>>(std::span(positions_).first(points_.size()), circle);
    }

    void route(KeyBatch keys, NodeId* owners) const override {
        const std::size_t count = keys.hashes.size();
        std::array<Hash, batchSize> probes;
        std::array<std::uint32_t, batchSize> found;
        std::array<Hash, batchSize> least;
        std::array<std::uint32_t, batchSize> nearest{};
        least.fill(circle.last);
        for (std::size_t probe = 0; probe < probes_; ++probe) {
            std::ranges::transform(keys.hashes, probes.begin(),
                                   [probe](Hash hash) { return rehash(hash, probe); });
            index_->count(std::span(probes).first(count), found.data(), std::less{});
            for (std::size_t key = 0; key < count; ++key) {
                const Hash distance = positions_[found[key]] - probes[key];
                const std::uint32_t closer = distance < least[key] ? UINT32_MAX : 0;
                nearest[key] ^= (nearest[key] ^ found[key]) & closer;
                least[key] = std::min(least[key], distance);
            }
        }
        for (std::size_t key = 0; key < count; ++key) {
            owners[key] = nodeOf(nearest[key]);
        }
    }

    [[nodiscard]] Working explain(Key key, std::size_t /*replicaCount*/) const override {
        Probes working{.all = {}, .nearest = 0};
        Hash least = circle.last;
        for (std::size_t probe = 0; probe < probes_; ++probe) {
            const Hash position = rehash(key.hash, probe);
            std::uint32_t point = 0;
            index_->count({&position, 1}, &point, std::less{});
            const Hash distance = positions_[point] - position;
            working.nearest = distance < least ? probe : working.nearest;
            least = std::min(least, distance);
            working.all.push_back({.position = circle.fraction(position),
                                   .distance = circle.fraction(distance),
                                   .node = nodeOf(point)});
        }
        return working;
    }

    [[nodiscard]] std::size_t bytes() const override {
        return points_.size() * (sizeof(Hash) + sizeof(NodeId));
    }
    [[nodiscard]] Mechanism mechanism() const override { return ProbedPoints{points_}; }

    // For independent probes. With S(x) the part of the circle further than x behind any point, the
    // nearest probe is further than x with probability S(x)^K, and each longer gap is as likely to hold it.
    [[nodiscard]] std::optional<PerNode<double>> shares() const override {
        std::vector<std::pair<double, NodeId>> gaps;
        gaps.reserve(points_.size());
        double previous = points_.back().first - 1;
        for (const auto& [turns, node] : points_) {
            gaps.emplace_back(turns - std::exchange(previous, turns), node);
        }
        std::ranges::sort(gaps);
        PerNode<double> shares(idCount_);
        double further = 1;
        double shorter = 0;
        double share = 0;
        auto longer = static_cast<double>(gaps.size());
        for (const auto& [gap, node] : gaps) {
            const double next = longer == 1 ? 0 : std::max(0.0, further - (gap - shorter) * longer);
            share += (std::pow(further, probes_) - std::pow(next, probes_)) / longer--;
            shares[node] = share;
            further = next;
            shorter = gap;
        }
        return shares;
    }

private:
    [[nodiscard]] NodeId nodeOf(std::size_t point) const {
        return points_[point == points_.size() ? 0 : point].second;
    }

    std::size_t probes_;
    std::size_t idCount_;
    std::vector<Hash> positions_;
    std::vector<std::pair<double, NodeId>> points_;
    std::unique_ptr<TopBitsIndex<Hash>> index_;
};

std::shared_ptr<const Placement> build(const BuildInput& input) {
    return std::make_shared<const MultiProbePlacement>(input.cluster);
}

} // namespace

Scheme multiProbeScheme() {
    return {.name = "multi-probe", .parameter = "probes", .build = build};
}

} // namespace ringscope
