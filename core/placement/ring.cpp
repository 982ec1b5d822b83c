#include "core/placement/ring.h"

#include "core/hash/bucket_sort.h"
#include "core/placement/ring_merge.h"

#include <array>
#include <numeric>
#include <utility>

namespace ringscope {

Ring::Ring(const Ring* base, RingChange change, HashSpace space, std::shared_ptr<const KeyIndex> keys,
           const Work& work)
    : space_(space), keys_(std::move(keys)), failed_(std::move(change.failed)), pointCounts_(change.kept) {
    sortByHash(change.added, work.part(0, 0.6), [](const Point& point) { return point.position; });
    BigVector<Arc> added(change.added.size());
    for (std::size_t index = 0; index < added.size(); ++index) {
        const Point& point = change.added[index];
        added[index] = {.end = point.position, .keysUpTo = 0, .owner = point.id.node};
        ++pointCounts_[point.id.node];
    }
    const bool inheritsCounts = base != nullptr && base->keys_ == keys_;
    if (inheritsCounts) {
        countKeys(added, work.part(0.6, 1));
    }
    const std::size_t total = std::accumulate(pointCounts_.begin(), pointCounts_.end(), std::size_t{0});
    arcs_.reserve(total + 1);
    arcs_.resize(total);
    points_.resize(total);
    mergePoints(base, change, added, arcs_, points_);
    if (!inheritsCounts) {
        countKeys(arcs_, work.part(0.6, 1));
    }
    if (std::ranges::any_of(failed_, std::identity{})) {
        passOverFailed(change.mostPassed);
    }
    arcs_.push_back({.end = space.last,
                     .keysUpTo = keys_ ? static_cast<std::uint32_t>(keys_->hashes().size()) : 0,
                     .owner = arcs_.empty() ? NodeId::None : arcs_.front().owner});
}

void Ring::countKeys(std::span<Arc> arcs, const Work& work) const {
    if (!keys_) {
        return;
    }
    // Few, since each is a cache miss or two among millions of keys.
    constexpr std::size_t arcsWorthAThread = 1U << 12U;
    const auto count = [&](Chunk batch) {
        std::array<Hash, batchSize> ends{};
        std::array<std::uint32_t, batchSize> counts{};
        const std::span<Arc> part = arcs.subspan(batch.first, batch.count);
        std::ranges::transform(part, ends.begin(), ArcEnd{});
        keys_->countUpTo(std::span(ends).first(part.size()), counts.data());
        for (std::size_t index = 0; index < part.size(); ++index) {
            part[index].keysUpTo = counts[index];
        }
    };
    forEachBatch(arcs.size(), work, count, arcsWorthAThread);
}

void Ring::passOverFailed(std::size_t mostPassed) {
    const auto firstLive = std::ranges::find_if(arcs_, [&](const Arc& arc) { return !isFailed(arc.owner); });
    NodeId heir = firstLive == arcs_.end() ? NodeId::None : firstLive->owner;
    auto passed = static_cast<std::size_t>(firstLive - arcs_.begin());
    for (std::size_t index = arcs_.size(); index-- > 0;) {
        Arc& arc = arcs_[index];
        if (isFailed(arc.owner)) {
            arc.owner = ++passed > mostPassed ? NodeId::None : heir;
        } else {
            heir = arc.owner;
            passed = 0;
        }
    }
}

std::size_t Ring::arcAt(Hash hash) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(arcs_, hash, {}, ArcEnd{}) - arcs_.begin());
}

std::vector<Hash> Ring::positionsOf(NodeId node) const {
    std::vector<Hash> positions(pointCount(node));
    for (std::size_t index = 0; index < size(); ++index) {
        if (points_[index].node == node) {
            // A real system may have dropped one of them.
            positions.resize(std::max<std::size_t>(positions.size(), points_[index].vnode + 1));
            positions[points_[index].vnode] = arcs_[index].end;
        }
    }
    return positions;
}

} // namespace ringscope
