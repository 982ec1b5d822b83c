#include "core/analysis/ring_difference.h"

#include <array>
#include <cstring>

namespace ringscope {
namespace {

constexpr std::ptrdiff_t blockSize = 16;

// The hashes between two neighbouring points of either ring.
struct Piece {
    MovedRange range;
    std::uint32_t keysBefore;
    std::uint32_t keysUpTo;
};

// Walks two rings together, a block at a time. Equal blocks are skipped whole. Others are walked without
// a branch, since where many points differ no branch could be predicted.
class Walk {
public:
    Walk(const Ring& before, const Ring& after)
        : earlier_(before.arcs().data()),
          later_(after.arcs().data()),
          earlierEnd_(&before.arcs().back()),
          laterEnd_(&after.arcs().back()),
          last_(after.space().last) {}

    [[nodiscard]] bool isDone() const { return done_; }

    void skipEqualBlocks() {
        static_assert(std::has_unique_object_representations_v<Arc>);
        while (std::min(earlierEnd_ - earlier_, laterEnd_ - later_) > blockSize &&
               later_[blockSize - 1].end == earlier_[blockSize - 1].end &&
               later_[blockSize - 1].end != last_ &&
               std::memcmp(earlier_, later_, blockSize * sizeof(Arc)) == 0) {
            earlier_ += blockSize;
            later_ += blockSize;
            first_ = later_[-1].end + 1;
            keysBefore_ = later_[-1].keysUpTo;
        }
    }

    // The pieces of the next block that changed owner.
    std::span<const Piece> walkBlock(std::array<Piece, blockSize>& moved) {
        std::size_t count = 0;
        for (std::ptrdiff_t step = 0; step < blockSize && !done_; ++step) {
            const Arc earlier = *earlier_;
            const Arc later = *later_;
            const Hash last = std::min(earlier.end, later.end);
            const std::uint32_t keysUpTo = std::min(earlier.keysUpTo, later.keysUpTo);
            moved[count] = {
                .range = {.first = first_, .last = last, .from = earlier.owner, .to = later.owner},
                .keysBefore = keysBefore_,
                .keysUpTo = keysUpTo};
            // After the first of several points at one position, `first` is past `last`.
            count += static_cast<std::size_t>(earlier.owner != later.owner) &
                     static_cast<std::size_t>(first_ <= last);
            done_ = last == last_;
            first_ = last + 1;
            keysBefore_ = keysUpTo;
            earlier_ += static_cast<std::ptrdiff_t>(earlier.end <= later.end);
            later_ += static_cast<std::ptrdiff_t>(later.end <= earlier.end);
        }
        return std::span(moved).first(count);
    }

private:
    const Arc* earlier_;
    const Arc* later_;
    const Arc* earlierEnd_;
    const Arc* laterEnd_;
    Hash last_;
    Hash first_ = 0;
    std::uint32_t keysBefore_ = 0;
    bool done_ = false;
};

bool continues(const MovedRange& range, const MovedRange& next, HashSpace space) {
    return space.after(range.last) == next.first && range.from == next.from && range.to == next.to;
}

} // namespace

void compareRings(const Ring& before, const Ring& after, const KeyIndex& keys, Migration& migration,
                  FlowTally& tally) {
    const HashSpace space = after.space();
    BigVector<MovedRange>& ranges = migration.ranges;
    // Each point that came or went moves about one range, and growing the lists costs as much as filling
    // them.
    const std::size_t expected =
        std::max(before.size(), after.size()) - std::min(before.size(), after.size());
    ranges.reserve(expected);
    tally.reserve(expected);
    double movedWidth = 0;
    std::array<Piece, blockSize> moved{};
    for (Walk walk(before, after); !walk.isDone();) {
        walk.skipEqualBlocks();
        for (const Piece& piece : walk.walkBlock(moved)) {
            const MovedRange& range = piece.range;
            tally.add({.from = range.from, .to = range.to, .keys = piece.keysUpTo - piece.keysBefore});
            migration.movedRequests += keys.requestsBetween(piece.keysBefore, piece.keysUpTo);
            movedWidth += static_cast<double>(range.last - range.first) + 1;
            if (!ranges.empty() && continues(ranges.back(), range, space)) {
                ranges.back().last = range.last;
            } else {
                ranges.push_back(range);
            }
        }
    }
    if (ranges.size() > 1 && continues(ranges.back(), ranges.front(), space)) {
        ranges.front().first = ranges.back().first;
        ranges.pop_back();
    }
    migration.hasRanges = true;
    migration.movedShare = std::min(1.0, movedWidth / space.size());
}

} // namespace ringscope
