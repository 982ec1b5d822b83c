#include "core/placement/modulo_scheme.h"

#include "core/placement/placement.h"

#include <numeric>

namespace ringscope {
namespace {

class ModuloPlacement final : public Placement {
public:
    explicit ModuloPlacement(const Cluster& cluster)
        : space_(cluster.placement.hash->space), idCount_(cluster.idCount()) {
        for (const Node& node : cluster.nodes) {
            if (node.takesKeys()) {
                buckets_.push_back(node.id);
            }
        }
        liveCount_ = buckets_.size();
        if (buckets_.empty()) {
            buckets_.push_back(NodeId::None);
        }
    }

    void route(std::span<const Hash> hashes, NodeId* owners) const override {
        for (const Hash hash : hashes) {
            *owners++ = buckets_[hash % buckets_.size()];
        }
    }

    void replicas(Hash hash, std::size_t count, std::vector<NodeId>& nodes) const override {
        nodes.clear();
        for (std::size_t next = 0; next < std::min(count, liveCount_); ++next) {
            nodes.push_back(buckets_[(hash % liveCount_ + next) % liveCount_]);
        }
    }

    [[nodiscard]] Lookup lookUp(Hash hash, std::size_t replicaCount) const override {
        Lookup lookup{.hash = hash,
                      .nodes = {},
                      .working = Remainder{.divisor = liveCount_, .remainder = hash % buckets_.size()}};
        replicas(hash, replicaCount, lookup.nodes);
        return lookup;
    }

    [[nodiscard]] std::optional<PerNode<double>> shares() const override {
        PerNode<double> shares(idCount_);
        for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
            shares[buckets_[bucket]] = shareWithRemainder(bucket, buckets_.size());
        }
        return shares;
    }

    // A node keeps the hashes that leave its old remainder modulo n and its new one modulo m. By the
    // Chinese remainder theorem those are one class modulo lcm(n, m), or there are none.
    [[nodiscard]] std::optional<double> shareMovedSince(const Placement& before) const override {
        const auto* earlier = dynamic_cast<const ModuloPlacement*>(&before);
        if (earlier == nullptr) {
            return std::nullopt;
        }
        if (earlier->buckets_ == buckets_) {
            return 0;
        }
        const std::size_t oldCount = earlier->buckets_.size();
        const std::size_t count = buckets_.size();
        const std::size_t period = std::lcm(oldCount, count);
        std::vector<std::optional<std::size_t>> multipleLeaving(count);
        for (std::size_t multiple = 0; multiple < period; multiple += oldCount) {
            multipleLeaving[multiple % count] = multiple;
        }
        PerNode<std::optional<std::size_t>> bucketOf(idCount_);
        for (std::size_t bucket = 0; bucket < count; ++bucket) {
            bucketOf[buckets_[bucket]] = bucket;
        }
        double stays = 0;
        for (std::size_t old = 0; old < oldCount; ++old) {
            const auto bucket = bucketOf.valueOr(earlier->buckets_[old]);
            const auto multiple =
                bucket ? multipleLeaving[(*bucket + count - old % count) % count] : std::nullopt;
            stays += multiple ? shareWithRemainder(*multiple + old, period) : 0;
        }
        return 1 - stays;
    }

private:
    [[nodiscard]] double shareWithRemainder(Hash remainder, Hash divisor) const {
        if (remainder > space_.last) {
            return 0;
        }
        const Hash laterOnes = (space_.last - remainder) / divisor;
        return (static_cast<double>(laterOnes) + 1) / space_.size();
    }

    HashSpace space_;
    std::size_t idCount_;
    std::size_t liveCount_;
    std::vector<NodeId> buckets_;
};

} // namespace

Scheme moduloScheme() {
    return {.name = "modulo",
            .hasPoints = false,
            .followsWeights = false,
            .check = [](const Cluster& /*cluster*/) {},
            .build = [](const BuildInput& input) -> std::shared_ptr<const Placement> {
                return std::make_shared<const ModuloPlacement>(input.cluster);
            }};
}

} // namespace ringscope
