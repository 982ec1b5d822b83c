#pragma once

#include "core/formats/scenario_format.h"

#include <optional>
#include <span>
#include <string_view>

namespace ringscope {

struct IncludedFile {
    std::string path;
    std::string text;
};

// The files that a pattern names, in order of name. Nothing if that file, or that folder, is not there.
using IncludeReader = std::function<std::optional<std::vector<IncludedFile>>(const std::string& pattern)>;

struct SourceInput {
    std::string_view text;
    std::string pool{}; // which of several pools or datacenters; empty if there should be only one
    KeyFileReader readKeyFile{};
    IncludeReader readIncludes{}; // empty for pasted text
};

// One kind of file that describes a cluster.
struct SourceFormat {
    std::string_view name;
    bool (*recognises)(std::string_view text);
    // Throws Problem: SeveralPools, with their names as its details, if the input must say which.
    Scenario (*read)(const SourceInput& input);
    bool isSystem = true;
};

// The first is Ringscope's own format, and the last takes whatever is left.
std::span<const SourceFormat> sourceFormats();

const SourceFormat& recogniseSource(std::string_view text);

// Each is defined in the file of its system.
SourceFormat nginxFormat();
SourceFormat twemproxyFormat();
SourceFormat libmemcachedFormat();
SourceFormat haproxyFormat();
SourceFormat envoyFormat();
SourceFormat grpcFormat();
SourceFormat cassandraFormat();
SourceFormat redisFormat();

} // namespace ringscope
