#pragma once

#include "core/hash/numbered_text.h"
#include "core/placement/scheme.h"

namespace ringscope {

Scheme ringScheme();

// The texts whose hashes are a node's points.
NumberedText pointLabels(const Cluster& cluster, NodeId node);

} // namespace ringscope
