#pragma once

#include "core/scenario/cluster.h"

// What twemproxy and libmemcached share.
namespace ringscope {

// Groups of four points for a server. Both programs work this out in single precision, and so must we.
std::uint32_t ketamaGroups(double weight, double totalWeight, std::size_t servers);

// What is hashed for a server that has no `label` of its own: its address, without the default port.
std::string usualKetamaLabel(std::string_view name);

} // namespace ringscope
