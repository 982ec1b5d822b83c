#pragma once

#include "core/analysis/migration.h"
#include "core/placement/ring.h"

namespace ringscope {

// Finds the ranges that changed owner, and their share, requests and flows. It is one pass over both rings'
// arcs, in which no key is touched.
Migration compareRings(const Ring& before, const Ring& after, const KeyIndex& keys, std::size_t idCount);

} // namespace ringscope
