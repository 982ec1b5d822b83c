#include "core/base/named_table.h"
#include "core/base/problem.h"
#include "core/formats/key_table.h"
#include "core/formats/source_format.h"
#include "core/learn/progress.h"
#include "core/placement/placement.h"
#include "core/placement/scheme.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace {

using namespace ringscope;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

bool isQuickToBuild(const Cluster& cluster) {
    double weight = 0;
    for (const Node& node : cluster.nodes) {
        weight += node.weight;
    }
    const PlacementSettings& placement = cluster.placement;
    return weight * static_cast<double>(placement.vnodes) < 50'000 && placement.tableSize < 70'000 &&
           placement.slotCount < 70'000 && !placement.scheme->needsKeys &&
           optionCount(placement.options, "minimum_ring_size", 0) < 50'000;
}

// Whatever is accepted must save, open again as the same, and place a key.
void readSource(const SourceFormat& format, std::string_view text) {
    const auto keyFile = [](const std::string& /*path*/, const KeyColumns& /*columns*/) {
        return KeySource::pattern();
    };
    const auto includesItself = [text](const std::string& pattern) {
        return pattern.size() % 2 == 0
                   ? std::optional(std::vector{IncludedFile{.path = pattern, .text = std::string(text)}})
                   : std::nullopt;
    };
    recogniseSource(text);
    const Scenario scenario =
        format.read({.text = text, .readKeyFile = keyFile, .readIncludes = includesItself});
    try {
        const std::string saved = writeScenario(scenario);
        require(writeScenario(readScenario(saved, keyFile)) == saved);
        if (isQuickToBuild(scenario.start)) {
            const Key key{.hash = (*scenario.start.placement.hash)("key"), .text = "key"};
            require(buildPlacement({.cluster = scenario.start})->lookUp(key, 3).nodes.size() <= 3);
        }
    } catch (const Problem&) {
        require(false);
    }
}

// In two pieces, as a file arrives.
template <typename Take>
void inPieces(std::string_view text, const Take& take) {
    take(text.substr(0, text.size() / 2));
    take(text.substr(text.size() / 2));
}

void read(std::string_view parser, std::string_view text) {
    if (parser == "key-list") {
        KeyCollector collector;
        inPieces(text, [&](std::string_view piece) { collector.addLines(piece); });
        require(std::move(collector).finish()->size() <= text.size());
    } else if (parser == "key-table") {
        KeyTableReader reader({}, text.size() % 2 == 0);
        inPieces(text, [&](std::string_view piece) { reader.read(piece); });
        require(std::move(reader).finish()->size() <= text.size());
    } else if (parser == "progress") {
        const LearnerProgress progress = readProgress(text);
        require(readProgress(writeProgress(progress)) == progress);
    } else {
        const SourceFormat* format = findNamed(sourceFormats(), parser);
        require(format != nullptr);
        readSource(*format, text);
    }
}

// The programs hand a parser nothing but UTF-8 without NUL.
bool isText(std::string_view text) {
    using Json = nlohmann::json;
    const Json json(text);
    return text.find('\0') == std::string_view::npos &&
           json.dump(-1, ' ', false, Json::error_handler_t::ignore) ==
               json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

// RINGSCOPE_PARSER names a kind of source, or key-list, key-table or progress.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const char* const parser = std::getenv("RINGSCOPE_PARSER");
    require(parser != nullptr);
    const std::string_view text(bytes, size);
    if (!isText(text)) {
        return -1;
    }
    try {
        read(parser, text);
    } catch (const Problem&) {
        return 0;
    }
    return 0;
}
