#include "core/formats/node_list.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/base/words.h"
#include "core/formats/cell_text.h"
#include "core/formats/node_table.h"
#include "core/formats/table.h"

#include <set>

namespace ringscope {
namespace {

// Empty at the end of the line, or at a comment.
std::string_view takeWord(std::string_view& line) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(blanks)));
    const std::string_view word = line.starts_with('#') ? "" : line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

// Empty for a line without a node.
std::optional<NodeRow> readLine(std::string_view rest, std::size_t line) {
    const std::string_view name = takeWord(rest);
    const std::string_view weightText = takeWord(rest);
    if (name.empty() ||
        (plainHeading(name) == "name" && plainHeading(weightText) == "weight" && takeWord(rest).empty())) {
        return std::nullopt;
    }
    const std::optional<double> weight = weightText.empty() ? 1 : readDecimal(weightText, '.');
    // A table's row, a name joined to its weight, or a remark would as a name give a wrong ring without a
    // word.
    const bool notAName = name.find_first_of(",;\"=") != std::string_view::npos ||
                          name.find("\u00A0") != std::string_view::npos || name.starts_with("//") ||
                          name.starts_with('`');
    if (!weight || notAName || !takeWord(rest).empty()) {
        throw Problem(Fault::NodeLine);
    }
    return NodeRow{.line = line, .name = name, .weight = *weight};
}

} // namespace

std::vector<Node> readNodeList(std::string_view text, Roster& roster) {
    std::vector<Node> nodes;
    std::set<NodeId> seen;
    const auto add = [&](const NodeRow& row) {
        const NodeId id =
            locating([&] { return roster.enrol(row.name); }, [&](Place& place) { place.line = row.line; });
        if (row.weight < 0) {
            throw Problem(Fault::NegativeWeight, {.line = row.line}, {roster.name(id), shown(row.weight)});
        }
        if (!seen.insert(id).second) {
            throw Problem(Fault::RepeatedName, {.line = row.line}, {roster.name(id)});
        }
        if (nodes.size() == limits::nodes) {
            throw Problem(Fault::TooManyNodes, {.line = row.line});
        }
        nodes.push_back({.id = id, .weight = row.weight, .zone = std::string(row.zone)});
    };
    if (readNodeTable(text, add)) {
        return nodes;
    }
    for (std::size_t line = 1; !text.empty(); ++line) {
        if (const auto row = locating([&] { return readLine(takeLine(text), line); },
                                      [&](Place& place) { place.line = line; })) {
            add(*row);
        }
    }
    return nodes;
}

} // namespace ringscope
