#pragma once

#include "core/keys/key_index.h"
#include "core/placement/placement.h"
#include "core/scenario/scenario.h"
#include "core/traffic/clock.h"

namespace ringscope {

// Each key's nodes under the present placement. A key is routed when it is first asked for, so a change
// of placement costs nothing for the keys that no request names.
class Router {
public:
    // Throws Problem.
    Router(const Scenario& scenario, std::size_t keyCount);

    void follow(const Cluster& cluster, const Work& work);
    // At most `batchSize` keys. Only keys prepared since the last `follow` may be looked up.
    void prepare(std::span<const KeyId> keys);
    // Prepares every key, once so many have been asked for that this is the cheaper way.
    void completeIfItPays(const Work& work);

    void prefetch(KeyId key) const { __builtin_prefetch(&nodes_[key * width_]); }
    [[nodiscard]] bool isUnrouted(KeyId key) const { return owner(key) == unrouted; }
    [[nodiscard]] NodeId owner(KeyId key) const { return nodes_[key * width_]; }
    // The owner and its replicas, filled up with NodeId::None.
    [[nodiscard]] std::span<const NodeId> nodes(KeyId key) const { return {&nodes_[key * width_], width_}; }
    [[nodiscard]] std::size_t width() const { return width_; }

private:
    static constexpr NodeId unrouted{UINT32_MAX};

    void writeTexts(std::span<const KeyId> keys);
    [[nodiscard]] bool batchesPay() const;
    void route(std::span<const KeyId> keys);

    std::shared_ptr<const KeySet> keys_;
    std::shared_ptr<const KeyIndex> index_;
    std::shared_ptr<const Placement> placement_;
    PlacementSettings settings_;
    std::size_t width_ = 1;
    BigVector<NodeId> nodes_;
    BigVector<KeyId> routed_;
    bool complete_ = false; // every key is routed, though `routed_` does not list them
    KeySet::Stored texts_;
    TextBatch text_;
    std::vector<NodeId> replicas_;
};

// Calls `visit` with batches that cover the keys below `count`, in order.
void forEachKeyBatch(std::size_t count, const Work& work,
                     const std::function<void(std::span<const KeyId>)>& visit);

} // namespace ringscope
