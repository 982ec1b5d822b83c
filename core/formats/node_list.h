#pragma once

#include "core/scenario/cluster.h"

#include <string_view>
#include <vector>

namespace ringscope {

// Reads lines of `name` or `name weight`, with `#` comments, or a table with name, weight and zone
// columns, and enters the names in `roster`. Throws Problem.
std::vector<Node> readNodeList(std::string_view text, Roster& roster);

} // namespace ringscope
