#include "core/analysis/ring_difference.h"

#include <array>
#include <cstring>

namespace ringscope {
namespace {

constexpr std::ptrdiff_t blockSize = 16;

// An arc of each ring, which overlap.
struct Overlap {
    const Arc* earlier;
    const Arc* later;
};

// Walks two rings together, a block at a time. Equal blocks are skipped whole. Others are walked without
// a branch, since where many points differ no branch could be predicted.
class Walk {
public:
    using Found = std::array<Overlap, 8 * blockSize>;

    Walk(Overlap first, Overlap last) : at_(first), last_(last) {}

    [[nodiscard]] bool isDone() const { return done_; }

    // The next overlaps whose owners differ.
    std::span<const Overlap> next(Found& found) {
        Overlap at = at_;
        Overlap* end = found.data();
        const auto step = [&] {
            const Hash earlier = at.earlier->end;
            const Hash later = at.later->end;
            *end = at;
            end += static_cast<std::ptrdiff_t>(at.earlier->owner != at.later->owner);
            at.earlier += static_cast<std::ptrdiff_t>(earlier <= later);
            at.later += static_cast<std::ptrdiff_t>(later <= earlier);
        };
        while (!done_ && end + blockSize <= found.data() + found.size()) {
            prefetchAfter(at.earlier, last_.earlier);
            prefetchAfter(at.later, last_.later);
            if (std::min(last_.earlier - at.earlier, last_.later - at.later) < blockSize) {
                done_ = at.earlier == last_.earlier && at.later == last_.later;
                step();
            } else if (startEqualBlocks(at)) {
                at = {.earlier = at.earlier + blockSize, .later = at.later + blockSize};
            } else {
                for (std::ptrdiff_t count = 0; count < blockSize; ++count) {
                    step();
                }
            }
        }
        at_ = at;
        return {found.data(), end};
    }

private:
    // Each step waits for the one before it, so the processor would not read ahead by itself.
    [[gnu::always_inline]] static void prefetchAfter(const Arc* arc, const Arc* last) {
        constexpr std::ptrdiff_t ahead = 8 * blockSize;
        constexpr std::ptrdiff_t arcsInLine = 64 / sizeof(Arc);
        if (last - arc > ahead + blockSize) {
            for (std::ptrdiff_t offset = 0; offset < blockSize; offset += arcsInLine) {
                __builtin_prefetch(arc + ahead + offset);
            }
        }
    }

    static bool startEqualBlocks(Overlap at) {
        static_assert(std::has_unique_object_representations_v<Arc>);
        return at.later[blockSize - 1].end == at.earlier[blockSize - 1].end &&
               std::memcmp(at.earlier, at.later, blockSize * sizeof(Arc)) == 0;
    }

    Overlap at_;
    Overlap last_;
    bool done_ = false;
};

// The hashes that two arcs share.
struct Piece {
    MovedRange range;
    std::uint32_t keysBefore;
    std::uint32_t keysUpTo;
};

Piece pieceOf(Overlap overlap, Overlap first) {
    const auto [earlier, later] = overlap;
    const auto startOf = [](const Arc* arc, const Arc* firstArc) {
        return arc == firstArc ? std::pair<Hash, std::uint32_t>()
                               : std::pair(arc[-1].end + 1, arc[-1].keysUpTo);
    };
    const auto [earlierFirst, earlierKeys] = startOf(earlier, first.earlier);
    const auto [laterFirst, laterKeys] = startOf(later, first.later);
    return {.range = {.first = std::max(earlierFirst, laterFirst),
                      .last = std::min(earlier->end, later->end),
                      .from = earlier->owner,
                      .to = later->owner},
            .keysBefore = std::max(earlierKeys, laterKeys),
            .keysUpTo = std::min(earlier->keysUpTo, later->keysUpTo)};
}

bool joinsSameNodes(const MovedRange& range, const MovedRange& other) {
    return range.from == other.from && range.to == other.to;
}

// What moved in one stretch of the hash space.
struct alignas(64) Stretch {
    BigVector<MovedRange> ranges;
    std::size_t requests = 0;
    Hash width = 0; // 0 again for the whole of a 64-bit space

    void compare(const Ring& before, const Ring& after, const KeyIndex& keys, Hash first, Hash last,
                 FlowTally& tally) {
        const auto overlapAt = [&](Hash hash) {
            return Overlap{.earlier = &before.arcs()[before.arcAt(hash)],
                           .later = &after.arcs()[after.arcAt(hash)]};
        };
        const Overlap origin = overlapAt(0);
        Walk::Found found{};
        for (Walk walk(overlapAt(first), overlapAt(last)); !walk.isDone();) {
            for (const Overlap overlap : walk.next(found)) {
                const auto [range, keysBefore, keysUpTo] = pieceOf(overlap, origin);
                // All but the first of several points at one position end an empty arc.
                if (range.first <= range.last) {
                    tally.add({.from = range.from, .to = range.to, .keys = keysUpTo - keysBefore});
                    requests += keys.requestsBetween(keysBefore, keysUpTo);
                    width += range.last - range.first + 1;
                    append(range);
                }
            }
        }
    }

    [[gnu::always_inline]] void append(MovedRange range) {
        // The nodes first: they are seldom the same, so the branch is easy to predict.
        if (!ranges.empty() && joinsSameNodes(ranges.back(), range) &&
            ranges.back().last + 1 == range.first) {
            ranges.back().last = range.last;
        } else {
            ranges.emplace_back() = range;
        }
    }

    void extend(const Stretch& next) {
        requests += next.requests;
        width += next.width;
        if (!next.ranges.empty()) {
            append(next.ranges.front());
            constexpr std::size_t rangesWorthAThread = 1U << 15U;
            const std::span rest = std::span(next.ranges).subspan(1);
            ranges.resize(ranges.size() + rest.size());
            const std::span room = std::span(ranges).last(rest.size());
            forEachChunk(rest.size(), rangesWorthAThread, {}, [&](Chunk chunk) {
                std::ranges::copy(rest.subspan(chunk.first, chunk.count), &room[chunk.first]);
            });
        }
    }
};

// The last hash of each stretch: the end of an arc, so that no piece is cut.
std::vector<Hash> stretchEnds(const Ring& ring) {
    constexpr std::size_t arcsWorthAThread = 1U << 16U;
    const std::size_t count = workersFor(ring.size(), arcsWorthAThread);
    std::vector<Hash> ends;
    for (std::size_t stretch = 1; stretch <= count; ++stretch) {
        ends.push_back(ring.arcs()[ring.size() * stretch / count].end);
    }
    ends.erase(std::ranges::unique(ends).begin(), ends.end());
    return ends;
}

} // namespace

Migration compareRings(const Ring& before, const Ring& after, const KeyIndex& keys, std::size_t idCount) {
    const HashSpace space = after.space();
    const std::size_t more = std::max(before.size(), after.size());
    const std::size_t expected = more - std::min(before.size(), after.size());
    const std::vector<Hash> ends = stretchEnds(before.size() == more ? before : after);
    std::vector<Stretch> stretches(ends.size());
    std::vector tallies(ends.size(), FlowTally(idCount));
    forEachChunk(ends.size(), 1, {}, [&](Chunk chunk) {
        Stretch& stretch = stretches[chunk.first];
        // Each point that came or went moves about one range, and growing the lists costs as much as
        // filling them. The first list takes in the others.
        const std::size_t room = expected / ends.size() * 5 / 4;
        stretch.ranges.reserve(chunk.first == 0 ? expected : room);
        tallies[chunk.first].reserve(room);
        stretch.compare(before, after, keys, chunk.first == 0 ? 0 : ends[chunk.first - 1] + 1,
                        ends[chunk.first], tallies[chunk.first]);
    });
    Stretch& all = stretches.front();
    for (const Stretch& next : std::span(stretches).subspan(1)) {
        all.extend(next);
    }
    BigVector<MovedRange>& ranges = all.ranges;
    if (ranges.size() > 1 && joinsSameNodes(ranges.back(), ranges.front()) &&
        space.after(ranges.back().last) == ranges.front().first) {
        ranges.front().first = ranges.back().first;
        ranges.pop_back();
    }
    Migration migration;
    migration.hasRanges = true;
    migration.movedShare = ranges.empty() ? 0 : (static_cast<double>(all.width - 1) + 1) / space.size();
    migration.movedRequests = all.requests;
    migration.ranges = std::move(ranges);
    migration.flows = FlowTally::sumOf(tallies);
    return migration;
}

} // namespace ringscope
