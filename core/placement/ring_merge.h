#pragma once

#include "core/placement/ring.h"

namespace ringscope {

// Fills `arcs` and `points` with the points that `change` keeps of `base`, which may be null, and those
// that it adds. The added ones are sorted, and `added` holds their arcs.
void mergePoints(const Ring* base, const RingChange& change, std::span<const Arc> added, std::span<Arc> arcs,
                 std::span<PointId> points);

} // namespace ringscope
