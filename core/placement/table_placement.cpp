#include "core/placement/table_placement.h"

#include <utility>

namespace ringscope {

TablePlacement::TablePlacement(const Cluster& cluster, std::vector<NodeId> table)
    : space_(cluster.placement.hash->space), idCount_(cluster.idCount()), table_(std::move(table)) {}

void TablePlacement::route(KeyBatch keys, NodeId* owners) const {
    const std::span<const NodeId> table = table_;
    std::ranges::transform(keys.hashes, owners, [table](Hash hash) { return table[hash % table.size()]; });
}

Working TablePlacement::explain(Key key, std::size_t /*replicaCount*/) const {
    return Remainder{.divisor = table_.size(),
                     .remainder = key.hash % table_.size(),
                     .ofNodes = std::holds_alternative<Buckets>(mechanism())};
}

double TablePlacement::shareWithRemainder(Hash remainder, Hash divisor) const {
    if (remainder > space_.last) {
        return 0;
    }
    const Hash laterOnes = (space_.last - remainder) / divisor;
    return (static_cast<double>(laterOnes) + 1) / space_.size();
}

std::optional<PerNode<double>> TablePlacement::shares() const {
    PerNode<double> shares(idCount_);
    for (std::size_t slot = 0; slot < table_.size(); ++slot) {
        shares[table_[slot]] += shareWithRemainder(slot, table_.size());
    }
    return shares;
}

std::optional<double> TablePlacement::shareMovedSince(const Placement& before) const {
    const auto* earlier = dynamic_cast<const TablePlacement*>(&before);
    if (earlier == nullptr || earlier->table_.size() != table_.size()) {
        return std::nullopt;
    }
    double moved = 0;
    for (std::size_t slot = 0; slot < table_.size(); ++slot) {
        moved += earlier->table_[slot] != table_[slot] ? shareWithRemainder(slot, table_.size()) : 0;
    }
    return std::min(1.0, moved);
}

} // namespace ringscope
