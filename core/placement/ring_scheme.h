#pragma once

#include "core/hash/numbered_text.h"
#include "core/placement/scheme.h"

namespace ringscope {

Scheme ringScheme();

// Doubles, since an unchecked weight may ask for more than any integer holds.
double pointsWanted(const Node& node, std::size_t vnodes);
double totalPoints(const Cluster& cluster, std::size_t vnodes);

// The texts whose hashes are a node's points.
NumberedText pointLabels(const Cluster& cluster, NodeId node);

} // namespace ringscope
