#pragma once

#include "core/traffic/run.h"

#include <functional>
#include <string>
#include <string_view>

namespace ringscope {

// A count by the name that it has in CSV and JSON.
struct NamedCount {
    std::string_view name;
    std::uint32_t value;
};

std::vector<NamedCount> namedCounts(const Tally& tally);

// One row for each second, with a column for each node where the run kept those second by second.
std::string seriesCsv(const Run& run);

} // namespace ringscope
