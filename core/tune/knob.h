#pragma once

#include "core/systems/system.h"

// The one number that evens out a cluster's load. Under any general scheme it is the virtual nodes of a
// plain ring; a real system has its own, or none.
namespace ringscope {

using Knob = System::Knob;

Knob knobOf(const Cluster& cluster);

// Whether `turnedTo` gives a ring.
bool hasRing(const Cluster& cluster);

// A weight scale is the weights' greatest common divisor, and a token count that of the heaviest node.
std::size_t settingOf(const Cluster& cluster);

// The highest that the system, and the limit on points, allow.
std::size_t mostSetting(const Cluster& cluster);

// A table's size goes up to a prime. Throws Problem past `mostSetting`.
Cluster turnedTo(Cluster cluster, std::size_t setting);

// Every count with at most two significant digits, from `least` to `most`.
std::vector<std::size_t> roundCounts(std::size_t least, std::size_t most);

// The settings worth trying. A real system has fewer, since each is built from nothing.
std::vector<std::size_t> roundSettings(const Cluster& cluster, std::size_t least, std::size_t most);

} // namespace ringscope
