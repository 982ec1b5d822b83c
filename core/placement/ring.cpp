#include "core/placement/ring.h"

#include "core/hash/bucket_sort.h"

#include <array>
#include <tuple>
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
    merge(base, change, added);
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

void Ring::merge(const Ring* base, const RingChange& change, std::span<const Arc> added) {
    const std::size_t total = std::accumulate(pointCounts_.begin(), pointCounts_.end(), std::size_t{0});
    // One spare slot takes the points that are written and then not kept, and later the closing arc.
    arcs_.resize(total + 1);
    points_.resize(total + 1);
    Arc* const arcs = arcs_.data();
    PointId* const points = points_.data();
    const std::size_t baseSize = base != nullptr ? base->size() : 0;
    const Arc* const baseArcs = base != nullptr ? base->arcs_.data() : nullptr;
    const PointId* const basePoints = base != nullptr ? base->points_.data() : nullptr;
    PerNode<std::uint32_t> kept = change.kept;
    kept.resize(std::max(kept.size(), base != nullptr ? base->pointCounts_.size() : 0));

    std::size_t from = 0;
    std::size_t to = 0;
    const auto carryOver = [&] {
        const PointId point = basePoints[from];
        arcs[to] = {.end = baseArcs[from].end, .keysUpTo = baseArcs[from].keysUpTo, .owner = point.node};
        points[to] = point;
        to += static_cast<std::size_t>(point.vnode < kept[point.node]);
        ++from;
    };
    const auto tieOrder = [&](PointId point) {
        return std::tuple(change.tieRank.valueOr(point.node), point.vnode);
    };
    for (std::size_t next = 0; next < added.size(); ++next) {
        const Point point = change.added[next];
        while (from < baseSize && baseArcs[from].end < point.position) {
            carryOver();
        }
        // A point that is being dropped may have lost its rank, and must not end the run of ties.
        while (from < baseSize && baseArcs[from].end == point.position &&
               (basePoints[from].vnode >= kept[basePoints[from].node] ||
                tieOrder(basePoints[from]) < tieOrder(point.id))) {
            carryOver();
        }
        arcs[to] = added[next];
        points[to++] = point.id;
    }
    while (from < baseSize) {
        carryOver();
    }
    arcs_.pop_back();
    points_.pop_back();
}

void Ring::countKeys(std::span<Arc> arcs, const Work& work) const {
    if (!keys_) {
        return;
    }
    forEachBatch(arcs.size(), work, [&](Chunk batch) {
        std::array<Hash, batchSize> ends{};
        std::array<std::uint32_t, batchSize> counts{};
        const std::span<Arc> part = arcs.subspan(batch.first, batch.count);
        std::ranges::transform(part, ends.begin(), ArcEnd{});
        keys_->countUpTo(std::span(ends).first(part.size()), counts.data());
        for (std::size_t index = 0; index < part.size(); ++index) {
            part[index].keysUpTo = counts[index];
        }
    });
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
