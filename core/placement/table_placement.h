#pragma once

#include "core/placement/placement.h"
#include "core/scenario/cluster.h"

namespace ringscope {

// A key goes to the owner of entry `hash % size`. Schemes differ in how they fill the table.
class TablePlacement : public Placement {
public:
    TablePlacement(const Cluster& cluster, std::vector<NodeId> table);

    void route(KeyBatch keys, NodeId* owners) const override;
    [[nodiscard]] Working explain(Key key, std::size_t replicaCount) const override;
    [[nodiscard]] std::size_t bytes() const override { return table_.size() * sizeof(NodeId); }
    [[nodiscard]] Mechanism mechanism() const override {
        return SlotTable{.owners = table_, .inRuns = false};
    }
    [[nodiscard]] std::optional<PerNode<double>> shares() const override;
    [[nodiscard]] std::optional<double> shareMovedSince(const Placement& before) const override;

    [[nodiscard]] const std::vector<NodeId>& table() const { return table_; }

protected:
    [[nodiscard]] double shareWithRemainder(Hash remainder, Hash divisor) const;
    [[nodiscard]] std::size_t idCount() const { return idCount_; }

private:
    HashSpace space_;
    std::size_t idCount_;
    std::vector<NodeId> table_;
};

} // namespace ringscope
