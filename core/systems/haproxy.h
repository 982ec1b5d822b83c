#pragma once

#include "core/scenario/cluster.h"

namespace ringscope {

// Each server's numeric id: its own, or the one that its place in the file gives it.
PerNode<std::uint32_t> haproxyIds(const Cluster& cluster);

} // namespace ringscope
