#include "core/placement/scheme.h"
#include "core/placement/table_placement.h"

#include <numeric>

namespace ringscope {
namespace {

class ModuloPlacement final : public TablePlacement {
public:
    using TablePlacement::TablePlacement;

    void replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const override {
        const std::size_t size = table().size();
        nodes.clear();
        for (std::size_t next = 0; next < std::min(count, size); ++next) {
            nodes.push_back(table()[(key.hash % size + next) % size]);
        }
    }

    [[nodiscard]] Mechanism mechanism() const override { return Buckets{table()}; }

    // A node keeps the hashes that leave its old remainder modulo n and its new one modulo m. By the
    // Chinese remainder theorem those are one class modulo lcm(n, m), or there are none.
    [[nodiscard]] std::optional<double> shareMovedSince(const Placement& before) const override {
        const auto* earlier = dynamic_cast<const ModuloPlacement*>(&before);
        if (earlier == nullptr || earlier->table().size() == table().size()) {
            return TablePlacement::shareMovedSince(before);
        }
        const std::size_t oldCount = earlier->table().size();
        const std::size_t count = table().size();
        const std::size_t period = std::lcm(oldCount, count);
        std::vector<std::optional<std::size_t>> multipleLeaving(count);
        for (std::size_t multiple = 0; multiple < period; multiple += oldCount) {
            multipleLeaving[multiple % count] = multiple;
        }
        PerNode<std::optional<std::size_t>> bucketOf(idCount());
        for (std::size_t bucket = 0; bucket < count; ++bucket) {
            bucketOf[table()[bucket]] = bucket;
        }
        double stays = 0;
        for (std::size_t old = 0; old < oldCount; ++old) {
            const auto bucket = bucketOf.valueOr(earlier->table()[old]);
            const auto multiple =
                bucket ? multipleLeaving[(*bucket + count - old % count) % count] : std::nullopt;
            stays += multiple ? shareWithRemainder(*multiple + old, period) : 0;
        }
        return 1 - stays;
    }
};

std::shared_ptr<const Placement> build(const BuildInput& input) {
    return std::make_shared<const ModuloPlacement>(input.cluster, idsOf(liveNodes(input.cluster)));
}

} // namespace

Scheme moduloScheme() {
    return {.name = "modulo",
            .minimal = Scheme::Minimal::Never,
            .hasReplicas = true,
            .growthMoves = [](std::size_t nodes) { return 1 - 1 / (static_cast<double>(nodes) + 1); },
            .build = build};
}

} // namespace ringscope
