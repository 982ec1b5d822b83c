#include "core/formats/node_list.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <charconv>
#include <cmath>
#include <set>

namespace ringscope {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
    return line;
}

// Empty at the end of the line, or at a comment.
std::string_view takeWord(std::string_view& line) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(blanks)));
    const std::string_view word = line.starts_with('#') ? "" : line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

std::optional<Node> readLine(std::string_view line, Roster& roster) {
    std::string_view rest = line;
    const std::string_view name = takeWord(rest);
    const std::string_view weightText = takeWord(rest);
    if (name.empty()) {
        return std::nullopt;
    }
    double weight = 1;
    const char* const end = std::to_address(weightText.end());
    const auto parsed = std::from_chars(std::to_address(weightText.begin()), end, weight);
    const bool badWeight = !weightText.empty() && (parsed.ec != std::errc{} || parsed.ptr != end);
    // A table's row, a name joined to its weight, or a remark would as a name give a wrong ring without a
    // word.
    const bool notAName = name.find_first_of(",;\"=") != std::string_view::npos ||
                          name.find("\u00A0") != std::string_view::npos || name.starts_with("//") ||
                          name.starts_with('`');
    if (badWeight || !std::isfinite(weight) || notAName || !takeWord(rest).empty()) {
        throw Problem(Fault::NodeLine, {}, {std::string(line)});
    }
    if (weight < 0) {
        throw Problem(Fault::NegativeWeight, {}, {std::string(name), std::string(weightText)});
    }
    return Node{.id = roster.enrol(name), .weight = weight};
}

} // namespace

std::vector<Node> readNodeList(std::string_view text, Roster& roster) {
    std::vector<Node> nodes;
    std::set<NodeId> seen;
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::optional<Node> node = locating([&] { return readLine(takeLine(text), roster); },
                                                  [&](Place& place) { place.line = line; });
        if (!node) {
            continue;
        }
        if (!seen.insert(node->id).second) {
            throw Problem(Fault::RepeatedName, {.line = line}, {roster.name(node->id)});
        }
        if (nodes.size() == limits::nodes) {
            throw Problem(Fault::TooManyNodes, {.line = line});
        }
        nodes.push_back(*node);
    }
    return nodes;
}

} // namespace ringscope
