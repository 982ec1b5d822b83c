#include "core/formats/key_columns.h"

#include "core/base/problem.h"
#include "core/formats/cell_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

namespace ringscope {
namespace {

using Headings = std::span<const std::string_view>;

constexpr std::string_view keyHeadings[]{"key", "keys", "cachekey", "keyname", "키"};
// These make a column a likely key, but not a certain one: an id may be the row's number.
constexpr std::string_view keyLikeHeadings[]{"id",       "url",   "uri",  "path",   "name", "object",
                                             "objectid", "objid", "item", "itemid", "user", "userid"};
constexpr std::string_view countHeadings[]{"count", "counts", "requests", "requestcount", "횟수", "요청수"};
constexpr std::string_view countLikeHeadings[]{"hits",     "hitcount",    "frequency",  "freq",
                                               "cnt",      "n",           "reqs",       "numrequests",
                                               "accesses", "accesscount", "occurrences"};
constexpr std::string_view operations[]{"get", "gets",   "set",  "add",   "put", "post",
                                        "del", "delete", "read", "write", "hit", "miss"};

std::string listed(const Table& table) {
    std::string list;
    for (std::size_t column = 0; column < table.width; ++column) {
        list += (column == 0 ? "" : ", ") + std::to_string(column + 1);
        list += table.header.empty() ? "" : " \"" + table.header[column] + '"';
    }
    return list;
}

template <typename Test>
std::vector<std::size_t> columnsWhere(const Table& table, const Test& test) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < table.width; ++column) {
        if (test(column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

bool isNamed(std::string_view heading, std::string_view choice) {
    return !choice.empty() && !columnNumber(choice) && plainHeading(heading) == plainHeading(choice);
}

std::size_t chosenColumn(const Table& table, const std::string& choice) {
    if (const auto number = columnNumber(choice); number && *number >= 1 && *number <= table.width) {
        return *number - 1;
    }
    const auto named = [&](const auto& matches) {
        return columnsWhere(table, [&](std::size_t column) {
            return !table.header.empty() && matches(table.header[column], choice);
        });
    };
    const auto exact = named(std::equal_to{});
    const auto columns = exact.empty() ? named(isNamed) : exact;
    if (columns.size() != 1) {
        throw Problem(columns.empty() ? Fault::UnknownColumn : Fault::RepeatedColumn, {},
                      {choice, listed(table)});
    }
    return columns.front();
}

std::vector<std::size_t> namedCounts(const Table& table) {
    return table.columnsNamed(std::array<Headings, 2>{countHeadings, countLikeHeadings});
}

template <typename Test>
bool everyCell(const Table& table, std::size_t column, const Test& test) {
    return std::ranges::all_of(table.rows, [&](const Table::Cells& row) { return test(row[column]); });
}

std::size_t distinctCells(const Table& table, std::size_t column) {
    std::set<std::string_view> cells;
    for (const Table::Cells& row : table.rows) {
        cells.insert(row[column]);
    }
    return cells.size();
}

// Not times, sizes or a few labels that keep coming back.
bool looksLikeKeys(const Table& table, std::size_t column) {
    constexpr std::size_t mostLabels = 12;
    const std::size_t distinct = distinctCells(table, column);
    return (distinct > mostLabels || distinct * 4 > table.rows.size()) &&
           !everyCell(table, column, [](std::string_view cell) {
               return cell.empty() || looksNumeric(cell) || isAmong(cell, operations);
           });
}

// Beside keys that never repeat, a bare number could be a count as well as a size. A time rises.
bool mayBeCounts(const Table& table, std::size_t keys) {
    if (table.width != 2 || !table.header.empty() || distinctCells(table, keys) < table.rows.size()) {
        return false;
    }
    const bool times = keys == 1 && std::ranges::is_sorted(table.rows, {}, [](const Table::Cells& row) {
                           return std::pair(row[0].size(), std::string_view(row[0]));
                       });
    return !times && everyCell(table, 1 - keys, looksNumeric);
}

} // namespace

Table recogniseKeyTable(std::string_view start, const KeyColumns& chosen, bool tabsExpected) {
    const auto isHeading = [&](std::string_view cell, bool alone) {
        return isNamed(cell, chosen.key) || isNamed(cell, chosen.count) || isAmong(cell, keyHeadings) ||
               isAmong(cell, keyLikeHeadings) || (!alone && isAmong(cell, countHeadings));
    };
    return recogniseTable(start, {.isHeading = isHeading, .tabsExpected = tabsExpected});
}

std::size_t keyColumn(const Table& table, const KeyColumns& chosen) {
    if (!chosen.key.empty()) {
        return chosenColumn(table, chosen.key);
    }
    std::vector<std::size_t> columns = table.columnsNamed(std::array<Headings, 1>{keyHeadings});
    if (columns.empty()) {
        const bool countChosen = !chosen.count.empty() && chosen.count != KeyColumns::noCounts;
        const auto counts = countChosen ? std::vector{chosenColumn(table, chosen.count)} : namedCounts(table);
        columns = columnsWhere(table, [&](std::size_t column) {
            return std::ranges::count(counts, column) == 0 &&
                   (column == 0 || !everyCell(table, column, std::mem_fn(&std::string::empty)));
        });
        if (columns.size() > 1) {
            std::erase_if(columns, [&](std::size_t column) {
                return !looksLikeKeys(table, column) &&
                       (table.header.empty() || !isAmong(table.header[column], keyLikeHeadings));
            });
        }
    }
    if (columns.size() != 1) {
        throw Problem(Fault::UnclearKeys, {}, {listed(table)});
    }
    return columns.front();
}

std::optional<std::size_t> countColumn(const Table& table, const KeyColumns& chosen, std::size_t keys) {
    if (chosen.count == KeyColumns::noCounts) {
        return std::nullopt;
    }
    if (!chosen.count.empty()) {
        const std::size_t column = chosenColumn(table, chosen.count);
        if (column == keys) {
            throw Problem(Fault::SameColumn);
        }
        return column;
    }
    std::vector<std::size_t> columns = namedCounts(table);
    std::erase(columns, keys);
    if (columns.size() > 1 || (chosen.key.empty() && mayBeCounts(table, keys))) {
        throw Problem(Fault::UnclearCounts, {}, {listed(table)});
    }
    return columns.empty() ? std::nullopt : std::optional(columns.front());
}

std::string choiceOf(const Table& table, std::size_t column) {
    const std::string name = table.header.empty() ? "" : table.header[column];
    const bool byName =
        !plainHeading(name).empty() && !columnNumber(name) && std::ranges::count(table.header, name) == 1;
    return byName ? name : std::to_string(column + 1);
}

std::optional<std::size_t> columnNumber(std::string_view choice) {
    std::size_t number = 0;
    const char* const end = std::to_address(choice.end());
    const auto [stop, error] = std::from_chars(std::to_address(choice.begin()), end, number);
    return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace ringscope
