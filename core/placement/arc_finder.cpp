#include "core/placement/arc_finder.h"

#include <array>

namespace ringscope {
namespace {

constexpr NodeId severalOwners = nodeAt(UINT32_MAX);

} // namespace

ArcFinder::ArcFinder(std::span<const Arc> arcs, HashSpace space)
    : arcs_(arcs),
      index_(arcs, space),
      shift_(space.shiftLeaving(std::min(static_cast<int>(std::bit_width(arcs.size())) + 3, 23))),
      slices_((space.last >> shift_) + 1) {
    NodeId* next = slices_.data();
    for (const Arc& arc : arcs) {
        if (NodeId* const last = &slices_[arc.end >> shift_]; last >= next) {
            std::fill(next, last, arc.owner);
            *last = severalOwners;
            next = last + 1;
        }
    }
}

void ArcFinder::findArcs(std::span<const Hash> hashes, std::uint32_t* arcs) const {
    index_.count(hashes, arcs, std::less{});
}

std::size_t ArcFinder::arcAt(Hash hash) const {
    std::uint32_t arc = 0;
    findArcs({&hash, 1}, &arc);
    return arc;
}

void ArcFinder::findOwners(std::span<const Hash> hashes, NodeId* owners) const {
    const NodeId* const slices = slices_.data();
    const unsigned shift = shift_;
    // On its own, so that nothing stops the memory accesses from overlapping.
    std::ranges::transform(hashes, owners, [=](Hash hash) { return slices[hash >> shift]; });

    std::array<Hash, batchSize> unsettled;
    std::array<std::uint32_t, batchSize> places;
    std::array<std::uint32_t, batchSize> found;
    std::size_t count = 0;
    for (std::uint32_t key = 0; key < hashes.size(); ++key) {
        unsettled[count] = hashes[key];
        places[count] = key;
        count += static_cast<std::size_t>(owners[key] == severalOwners);
    }
    findArcs(std::span(unsettled).first(count), found.data());
    for (std::size_t each = 0; each < count; ++each) {
        owners[places[each]] = arcs_[found[each]].owner;
    }
}

} // namespace ringscope
