#pragma once

#include "core/base/problem.h"
#include "core/formats/source_format.h"

namespace ringscope {

struct NginxDirective {
    std::vector<std::string> words;
    Place place;
};

struct NginxUpstream {
    std::string name;
    Place place;
    bool inStream = false;
    std::vector<NginxDirective> directives{};
    // The first include inside it that could not be followed.
    std::optional<NginxDirective> missing{};
};

struct NginxConfiguration {
    std::vector<NginxUpstream> upstreams;
    // The last include outside any upstream that could not be followed.
    std::optional<NginxDirective> missing;
};

// Follows includes, through the dump itself if the text is from `nginx -T`. Throws Problem.
NginxConfiguration parseNginx(const SourceInput& input);

} // namespace ringscope
