#pragma once

#include "core/formats/csv_reader.h"

#include <optional>

namespace ringscope {

// The start of a table, and what it shows about the whole.
struct Table {
    using Cells = std::vector<std::string>;

    // As much text as recogniseTable looks at.
    static constexpr std::size_t sampleBytes = 1U << 18U;

    char separator = CsvReader::noSeparator;
    std::size_t width = 1;
    std::size_t firstLine = 1; // of the data, below any title and header
    Cells header{};            // empty if there is none
    std::vector<Cells> rows{}; // the first of the data, each `width` wide

    // The columns headed by the first of these groups of headings that has any.
    [[nodiscard]] std::vector<std::size_t>
    columnsNamed(std::span<const std::span<const std::string_view>> groups) const;
    // The decimal mark of a spreadsheet that saves this separator.
    [[nodiscard]] char decimalMark() const { return separator == ';' ? ',' : '.'; }
    // False for a title, the header and a row of blanks. Throws Problem if the row is too wide.
    [[nodiscard]] bool isData(const CsvReader::Row& row) const;
};

struct TableHints {
    // Whether this cell would mark its row as the header; `alone` if it is the row's only one.
    std::function<bool(std::string_view cell, bool alone)> isHeading;
    bool tabsExpected = false;
    bool hasComments = false;
};

// Finds the separator and the header. `start` is the whole text, or more than Table::sampleBytes of it.
Table recogniseTable(std::string_view start, const TableHints& hints);

// A heading in lower case, without the marks that join its words: `Cache_Key` is `cachekey`.
std::string plainHeading(std::string_view heading);
bool isAmong(std::string_view heading, std::span<const std::string_view> plainHeadings);

bool isComment(std::string_view firstCell);

} // namespace ringscope
