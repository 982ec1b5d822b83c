#pragma once

#include "core/formats/scenario_format.h"

#include <span>
#include <string_view>

namespace ringscope {

// One kind of file that describes a cluster.
struct SourceFormat {
    std::string_view name;
    bool (*recognises)(std::string_view text);
    // Throws Problem.
    Scenario (*read)(std::string_view text, const KeyFileReader& readKeyFile);
};

// The first is Ringscope's own format.
std::span<const SourceFormat> sourceFormats();

// Throws Problem if the text is of no known kind.
const SourceFormat& recogniseSource(std::string_view text);

} // namespace ringscope
