#include "core/placement/ring_merge.h"

#include <tuple>

namespace ringscope {
namespace {

constexpr std::size_t pointsWorthAThread = 1U << 17U;

// A place in the old points, the added ones and the merged ones.
struct Cut {
    std::size_t old;
    std::size_t added;
    std::size_t merged;
};

struct Merge {
    std::span<const Arc> oldArcs;
    std::span<const PointId> oldPoints;
    const RingChange& change;
    std::span<const Arc> added;
    std::span<Arc> arcs;
    std::span<PointId> points;
    PerNode<std::uint32_t> kept;

    [[nodiscard]] bool keeps(PointId point) const { return point.vnode < kept[point.node]; }

    [[nodiscard]] std::size_t countKept(std::span<const PointId> old) const {
        if (oldArcs.size() + added.size() == arcs.size()) {
            return old.size();
        }
        std::atomic<std::size_t> count = 0;
        forEachChunk(old.size(), pointsWorthAThread / 4, {}, [&](Chunk chunk) {
            count += std::ranges::count_if(old.subspan(chunk.first, chunk.count),
                                           [&](PointId point) { return keeps(point); });
        });
        return count;
    }

    // Between positions, so that no run of ties is cut.
    [[nodiscard]] std::vector<Cut> cuts() const {
        const std::size_t count = workersFor(oldArcs.size(), pointsWorthAThread);
        std::vector<Cut> cuts(count + 1);
        for (std::size_t stretch = 1; stretch < count; ++stretch) {
            const Hash position = oldArcs[oldArcs.size() * stretch / count].end;
            const auto before = [&](std::span<const Arc> sorted) {
                return static_cast<std::size_t>(std::ranges::lower_bound(sorted, position, {}, ArcEnd{}) -
                                                sorted.begin());
            };
            cuts[stretch] = {.old = before(oldArcs), .added = before(added), .merged = 0};
        }
        for (std::size_t stretch = 1; stretch < count; ++stretch) {
            const Cut& from = cuts[stretch - 1];
            Cut& to = cuts[stretch];
            to.merged = from.merged + to.added - from.added +
                        countKept(oldPoints.subspan(from.old, to.old - from.old));
        }
        cuts.back() = {.old = oldArcs.size(), .added = added.size(), .merged = arcs.size()};
        return cuts;
    }

    void fill(Cut first, Cut end) const {
        // Copies, which the compiler need not read again after each write.
        const Arc* const fromArcs = oldArcs.data();
        const PointId* const fromPoints = oldPoints.data();
        Arc* const toArcs = arcs.data();
        PointId* const toPoints = points.data();
        std::size_t from = first.old;
        std::size_t to = first.merged;
        // A dropped point is written too, and then written over, which spares a branch.
        const auto carryOver = [&] {
            const PointId point = fromPoints[from];
            toArcs[to] = {
                .end = fromArcs[from].end, .keysUpTo = fromArcs[from].keysUpTo, .owner = point.node};
            toPoints[to] = point;
            to += static_cast<std::size_t>(keeps(point));
            ++from;
        };
        const auto tieOrder = [&](PointId point) {
            return std::tuple(change.tieRank.valueOr(point.node), point.vnode);
        };
        for (std::size_t next = first.added; next < end.added; ++next) {
            const Point point = change.added[next];
            while (from < end.old && fromArcs[from].end < point.position) {
                carryOver();
            }
            // A point that is being dropped may have lost its rank, and must not end the run of ties.
            while (from < end.old && fromArcs[from].end == point.position &&
                   (!keeps(fromPoints[from]) || tieOrder(fromPoints[from]) < tieOrder(point.id))) {
                carryOver();
            }
            toArcs[to] = added[next];
            toPoints[to++] = point.id;
        }
        while (to < end.merged) {
            carryOver();
        }
    }
};

} // namespace

void mergePoints(const Ring* base, const RingChange& change, std::span<const Arc> added, std::span<Arc> arcs,
                 std::span<PointId> points) {
    Merge merge{.oldArcs = {},
                .oldPoints = {},
                .change = change,
                .added = added,
                .arcs = arcs,
                .points = points,
                .kept = change.kept};
    if (base != nullptr) {
        merge.oldArcs = base->arcs().first(base->size());
        merge.oldPoints = base->points();
        merge.kept.resize(std::max(merge.kept.size(), base->idCount()));
    }
    const std::vector<Cut> cuts = merge.cuts();
    forEachChunk(cuts.size() - 1, 1, {},
                 [&](Chunk chunk) { merge.fill(cuts[chunk.first], cuts[chunk.first + 1]); });
}

} // namespace ringscope
