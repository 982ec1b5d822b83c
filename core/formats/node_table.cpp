#include "core/formats/node_table.h"

#include "core/base/named_table.h"
#include "core/base/problem.h"
#include "core/formats/cell_text.h"
#include "core/formats/table.h"

#include <algorithm>
#include <array>

namespace ringscope {
namespace {

using Headings = std::span<const std::string_view>;

constexpr std::string_view nameHeadings[]{"name", "nodename", "이름"};
constexpr std::string_view nodeHeadings[]{"node", "nodes", "노드"};
constexpr std::string_view hostHeadings[]{"host", "hostname", "server", "servername", "instance", "address"};
constexpr std::string_view weightHeadings[]{"weight", "weights", "가중치"};
constexpr std::string_view zoneHeadings[]{"zone", "zones", "az", "availabilityzone", "영역"};
constexpr std::string_view rackHeadings[]{"rack"};
constexpr std::string_view sizeHeadings[]{"memory", "ram", "size", "capacity", "메모리", "용량"};

// Stands for a column that the table lacks, whose cells are all empty.
constexpr std::size_t absent = std::string_view::npos;

struct Columns {
    std::size_t name = 0;
    std::size_t weight = 1;
    std::size_t zone = 2;
};

// Alone on the first line, "node" or "server" may well be a node.
bool isHeading(std::string_view cell, bool alone) {
    return isAmong(cell, nameHeadings) ||
           (!alone && (isAmong(cell, nodeHeadings) || isAmong(cell, hostHeadings)));
}

std::size_t columnNamed(const Table& table, std::initializer_list<Headings> groups) {
    const std::vector<std::size_t> columns = table.columnsNamed(groups);
    if (columns.size() > 1) {
        throw Problem(Fault::RepeatedColumn, {.line = table.firstLine - 1},
                      {std::string(groups.begin()->front())});
    }
    return columns.empty() ? absent : columns.front();
}

// Strict, since without a header little else tells a table from a list or a configuration.
bool isBareRow(const Table::Cells& row) {
    return row.size() >= 2 && row.size() <= 3 && !row[0].empty() &&
           trimmed(row[0]).find_first_of(" \t=,;") == std::string_view::npos &&
           (row[1].empty() || looksNumeric(row[1])) && !trimmed(row.back()).starts_with('#') &&
           (row.size() == 2 || !looksNumeric(row[2]));
}

// Read as equal nodes, such a table would give plausible figures for the wrong cluster.
void refuseSizesWithoutWeights(const Table& table) {
    for (std::size_t column = 0; column < table.width; ++column) {
        const std::string heading = plainHeading(table.header[column]);
        const bool isSize = std::ranges::any_of(
            sizeHeadings, [&](std::string_view start) { return heading.starts_with(start); });
        if (isSize && std::ranges::any_of(table.rows, [&](const Table::Cells& row) {
                return row[column] != table.rows.front()[column];
            })) {
            throw Problem(Fault::UnknownColumn, {.line = table.firstLine - 1},
                          {"weight", commaList(table.header, std::identity{})});
        }
    }
}

std::optional<Columns> columnsOf(const Table& table) {
    if (table.header.empty()) {
        // A list's line has no final semicolon, so `daemon;` is no row either.
        const bool weighted = std::ranges::any_of(
            table.rows, [](const Table::Cells& row) { return row.size() > 1 && !row[1].empty(); });
        return weighted && std::ranges::all_of(table.rows, isBareRow) ? std::optional(Columns{})
                                                                      : std::nullopt;
    }
    const std::size_t name = columnNamed(table, {nameHeadings, nodeHeadings, hostHeadings});
    if (name == absent) {
        return std::nullopt;
    }
    if (columnNamed(table, {weightHeadings}) == absent) {
        refuseSizesWithoutWeights(table);
    }
    return Columns{.name = name,
                   .weight = columnNamed(table, {weightHeadings}),
                   .zone = columnNamed(table, {zoneHeadings, rackHeadings})};
}

NodeRow readRow(const CsvReader::Row& row, const Columns& columns, char decimalMark) {
    const std::string_view name = trimmed(row.cell(columns.name));
    const std::string_view weightText = trimmed(row.cell(columns.weight));
    const std::optional<double> weight = weightText.empty() ? 1 : readDecimal(weightText, decimalMark);
    if (!weight) {
        throw Problem(Fault::BadWeight, {}, {std::string(name), std::string(weightText)});
    }
    return {.line = row.line, .name = name, .weight = *weight, .zone = trimmed(row.cell(columns.zone))};
}

} // namespace

bool readNodeTable(std::string_view text, const std::function<void(const NodeRow&)>& take) {
    const Table table = recogniseTable(text, {.isHeading = isHeading, .hasComments = true});
    const std::optional<Columns> columns = columnsOf(table);
    if (!columns) {
        return false;
    }
    CsvReader reader(table.separator, [&](std::span<const CsvReader::Row> rows) {
        for (const CsvReader::Row& row : rows) {
            const bool blank = row.cells.size() == 1 && trimmed(row.cell(0)).empty();
            if (!blank && !isComment(row.cell(0)) && table.isData(row)) {
                take(locating([&] { return readRow(row, *columns, table.decimalMark()); },
                              [&](Place& place) { place.line = row.line; }));
            }
        }
    });
    // In pieces, so that a table with too many nodes is refused before it is all split.
    for (std::size_t start = 0; start < text.size(); start += Table::sampleBytes) {
        reader.read(text.substr(start, Table::sampleBytes));
    }
    reader.finish();
    return true;
}

} // namespace ringscope
