#pragma once

#include "core/hash/top_bits_index.h"
#include "core/placement/ring.h"

namespace ringscope {

// Looks hashes up in a ring's arcs. The space is cut into about eight slices for each arc, so most
// slices have one owner and most keys cost one memory access. The arcs must outlive it.
class ArcFinder {
public:
    ArcFinder(std::span<const Arc> arcs, HashSpace space);

    [[nodiscard]] std::size_t arcAt(Hash hash) const;
    void findArcs(std::span<const Hash> hashes, std::uint32_t* arcs) const;
    // At most `batchSize` hashes at a time.
    void findOwners(std::span<const Hash> hashes, NodeId* owners) const;

private:
    std::span<const Arc> arcs_;
    TopBitsIndex<Arc, ArcEnd> index_;
    unsigned shift_;
    BigVector<NodeId> slices_;
};

} // namespace ringscope
