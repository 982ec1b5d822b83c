#include "core/formats/source_format.h"

#include "core/base/problem.h"
#include "core/formats/node_list.h"

#include <algorithm>
#include <array>

namespace ringscope {
namespace {

bool startsLikeJson(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return false;
    }
    // A node list may begin with an IPv6 address in brackets.
    const std::string_view bracketed = text.substr(first + 1, text.find(']', first) - first - 1);
    const bool address = bracketed.find(':') != std::string_view::npos &&
                         bracketed.find_first_not_of("0123456789abcdefABCDEF:.") == std::string_view::npos;
    return text[first] == '{' || (text[first] == '[' && !address);
}

// host:port:weight
bool isMemcachedServer(std::string_view name) {
    for (int field = 0; field < 2; ++field) {
        const std::size_t colon = name.find_last_not_of("0123456789.");
        if (colon == std::string_view::npos || name[colon] != ':' || colon + 1 == name.size()) {
            return false;
        }
        name = name.substr(0, colon);
    }
    return name.find(':') == std::string_view::npos || name.ends_with(']');
}

Scenario readNodes(std::string_view text, const KeyFileReader& /*readKeyFile*/) {
    Scenario scenario;
    auto roster = std::make_shared<Roster>();
    scenario.start.nodes = readNodeList(text, *roster);
    scenario.start.roster = std::move(roster);
    if (scenario.start.nodes.empty()) {
        throw Problem(Fault::EmptySource);
    }
    validate(scenario);
    return scenario;
}

bool isNodeList(std::string_view text) {
    Roster roster;
    const std::vector<Node> nodes = readNodeList(text, roster);
    return nodes.empty() || !std::ranges::all_of(nodes, [&](const Node& node) {
               return isMemcachedServer(roster.name(node.id));
           });
}

constexpr std::array formats{
    SourceFormat{.name = "scenario", .recognises = startsLikeJson, .read = readScenario},
    SourceFormat{.name = "nodes", .recognises = isNodeList, .read = readNodes},
};

} // namespace

std::span<const SourceFormat> sourceFormats() {
    return formats;
}

const SourceFormat& recogniseSource(std::string_view text) {
    for (const SourceFormat& format : formats) {
        if (format.recognises(text)) {
            return format;
        }
    }
    throw Problem(Fault::ServerList);
}

} // namespace ringscope
