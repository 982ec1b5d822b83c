#pragma once

#include "core/analysis/migration.h"
#include "core/placement/ring.h"

namespace ringscope {

// Finds the ranges that changed owner, their share and their requests, and tallies their keys in an empty
// `tally`. It is one pass over both rings' arcs, in which no key is touched.
void compareRings(const Ring& before, const Ring& after, const KeyIndex& keys, Migration& migration,
                  FlowTally& tally);

} // namespace ringscope
