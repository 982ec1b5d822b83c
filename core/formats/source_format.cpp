#include "core/formats/source_format.h"

#include "core/base/problem.h"
#include "core/formats/node_list.h"

#include <algorithm>
#include <array>

namespace ringscope {
namespace {

bool isScenario(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return false;
    }
    // A node list may begin with an IPv6 address in brackets, and a paste with a shell's prompt.
    const std::string_view inside =
        text.substr(first + 1, text.find_first_of("[]{\"\n", first + 1) - first - 1);
    const bool isList = text[first] == '[' && inside.find_first_of(":@") == std::string_view::npos;
    return (text[first] == '{' || isList) && !envoyFormat().recognises(text);
}

Scenario readNodes(const SourceInput& input) {
    Scenario scenario;
    auto roster = std::make_shared<Roster>();
    scenario.start.nodes = readNodeList(input.text, *roster);
    scenario.start.roster = std::move(roster);
    if (scenario.start.nodes.empty()) {
        throw Problem(Fault::EmptySource);
    }
    validate(scenario);
    return scenario;
}

} // namespace

std::span<const SourceFormat> sourceFormats() {
    static const std::array formats{
        SourceFormat{
            .name = "scenario",
            .recognises = isScenario,
            .read = [](const SourceInput& input) { return readScenario(input.text, input.readKeyFile); },
            .isSystem = false},
        envoyFormat(),
        grpcFormat(),
        redisFormat(),
        cassandraFormat(),
        nginxFormat(),
        haproxyFormat(),
        twemproxyFormat(),
        libmemcachedFormat(),
        SourceFormat{.name = "nodes",
                     .recognises = [](std::string_view) { return true; },
                     .read = readNodes,
                     .isSystem = false},
    };
    return formats;
}

const SourceFormat& recogniseSource(std::string_view text) {
    return *std::ranges::find_if(sourceFormats(),
                                 [&](const SourceFormat& format) { return format.recognises(text); });
}

} // namespace ringscope
