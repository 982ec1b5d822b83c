#include "core/formats/table.h"

#include "core/base/problem.h"
#include "core/formats/cell_text.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace ringscope {
namespace {

constexpr std::size_t mostSampleRows = 1'000;
constexpr std::size_t mostTitleRows = 30;

bool isFilled(std::string_view cell) {
    return !trimmed(cell).empty();
}

struct SampleRow {
    std::size_t line;
    Table::Cells cells;

    [[nodiscard]] std::size_t filled() const {
        return static_cast<std::size_t>(std::ranges::count_if(cells, isFilled));
    }
};

// The start of the text, as one separator would split it.
class Sample {
public:
    Sample(std::string_view start, char separator, const TableHints& hints) : separator_(separator) {
        CsvReader reader(separator, [&](std::span<const CsvReader::Row> rows) {
            for (const CsvReader::Row& row : rows) {
                const bool skipped = row.cell(0).starts_with("sep=") && row.line == 1;
                if (!skipped && rows_.size() < mostSampleRows &&
                    !(hints.hasComments && isComment(row.cell(0)))) {
                    rows_.push_back({.line = row.line, .cells = {row.cells.begin(), row.cells.end()}});
                }
            }
        });
        try {
            reader.read(start.substr(0, Table::sampleBytes));
            if (start.size() <= Table::sampleBytes) {
                reader.finish();
            }
        } catch (const Problem&) {
            // The wrong separator, or a fault that reading the whole will report.
            broken_ = true;
        }
        std::erase_if(rows_, [](const SampleRow& row) { return row.cells.size() > 1 && row.filled() == 0; });
        measure();
        header_ = namedHeader(hints);
    }

    // A header that names a column counts for most, then how many rows are split alike.
    [[nodiscard]] auto merit() const {
        const bool splitsHeader = header_ && rows_[*header_].cells.size() > 1;
        const bool loneHeader = header_ && separator_ == CsvReader::noSeparator;
        const bool splitsRows = usualWidth_ > 1 && usualRows_ * 2 >= rows_.size();
        return std::tuple(splitsHeader, loneHeader, splitsRows ? usualRows_ : 0, !broken_);
    }

    [[nodiscard]] bool hasNamedHeader() const { return header_.has_value(); }

    [[nodiscard]] Table table() const {
        Table table{.separator = separator_, .width = usualWidth_};
        std::size_t first = header_ ? *header_ : titleRows();
        if (first == rows_.size()) {
            return table;
        }
        table.firstLine = rows_[first].line;
        if (header_ || headsNumbers(first)) {
            table.header = rows_[first++].cells;
            table.width = table.header.size();
            ++table.firstLine;
        }
        for (const SampleRow& row : std::span(rows_).subspan(first)) {
            table.rows.emplace_back(row.cells).resize(table.width);
        }
        return table;
    }

private:
    void measure() {
        std::map<std::size_t, std::size_t> rowsOfWidth;
        for (const SampleRow& row : rows_) {
            if (++rowsOfWidth[row.cells.size()] >= usualRows_) {
                usualRows_ = rowsOfWidth[row.cells.size()];
                usualWidth_ = row.cells.size();
            }
        }
    }

    // In words, or set apart by an empty row.
    [[nodiscard]] bool readsLikeTitle(std::size_t row) const {
        const std::string& first = rows_[row].cells.front();
        return first.find(' ') != std::string::npos || first.starts_with('#') || first.ends_with(':') ||
               (row + 1 < rows_.size() && rows_[row + 1].line > rows_[row].line + 1);
    }

    // The fullest row that has a known heading and only titles above it, since a title may be "Keys".
    [[nodiscard]] std::optional<std::size_t> namedHeader(const TableHints& hints) const {
        std::optional<std::size_t> found;
        std::size_t fullestData = 0;
        for (std::size_t row = 0; row < std::min(rows_.size(), mostTitleRows); ++row) {
            const Table::Cells& cells = rows_[row].cells;
            const std::size_t filled = rows_[row].filled();
            const auto known = std::ranges::count_if(
                cells, [&](const std::string& cell) { return hints.isHeading(cell, filled == 1); });
            if ((known > 1 && !found) ||
                (known > 0 && filled > fullestData && std::ranges::none_of(cells, looksNumeric))) {
                found = row;
            }
            if (found == row || !readsLikeTitle(row)) {
                fullestData = std::max(fullestData, filled);
            }
            if (found && fullestData > 1) {
                break;
            }
        }
        return found;
    }

    [[nodiscard]] std::size_t titleRows() const {
        std::size_t row = 0;
        while (usualWidth_ > 1 && row + 1 < rows_.size() && rows_[row].filled() == 1) {
            ++row;
        }
        const bool titles = row > 0 && row <= mostTitleRows && rows_[row].filled() > 1 &&
                            (readsLikeTitle(0) || readsLikeTitle(row - 1) || headsNumbers(row));
        return titles ? row : 0;
    }

    // True if the row is all words, and one of them stands over a column of numbers.
    [[nodiscard]] bool headsNumbers(std::size_t row) const {
        const Table::Cells& cells = rows_[row].cells;
        const auto below = std::span(rows_).subspan(row + 1);
        if (cells.size() < 2 || below.empty() || std::ranges::any_of(cells, looksNumeric)) {
            return false;
        }
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (isFilled(cells[column]) && std::ranges::all_of(below, [&](const SampleRow& each) {
                    return column < each.cells.size() && looksNumeric(each.cells[column]);
                })) {
                return true;
            }
        }
        return false;
    }

    char separator_;
    std::vector<SampleRow> rows_;
    std::size_t usualWidth_ = 1;
    std::size_t usualRows_ = 0;
    std::optional<std::size_t> header_;
    bool broken_ = false;
};

} // namespace

std::vector<std::size_t>
Table::columnsNamed(std::span<const std::span<const std::string_view>> groups) const {
    std::vector<std::size_t> columns;
    for (std::size_t group = 0; group < groups.size() && columns.empty(); ++group) {
        for (std::size_t column = 0; column < header.size(); ++column) {
            if (isAmong(header[column], groups[group])) {
                columns.push_back(column);
            }
        }
    }
    return columns;
}

bool Table::isData(const CsvReader::Row& row) const {
    if (row.line < firstLine) {
        return false;
    }
    if (row.cells.size() > width && std::ranges::any_of(row.cells.subspan(width), isFilled)) {
        throw Problem(Fault::RowTooWide, {.line = row.line},
                      {std::to_string(row.cells.size()), std::to_string(width)});
    }
    // Alone on its line a space is a key. The first test spares most rows the second.
    return width == 1 || row.cell(0).find_first_not_of(" \t\u00A0") != std::string_view::npos ||
           std::ranges::any_of(row.cells, isFilled);
}

Table recogniseTable(std::string_view start, const TableHints& hints) {
    // Excel's way to declare the separator.
    if (start.starts_with("sep=") && start.find_first_of("\r\n") == 5) {
        Table table = Sample(start, start[4], hints).table();
        table.firstLine = std::max<std::size_t>(table.firstLine, 2);
        return table;
    }
    // The comma comes last, since it may also be the decimal mark beside one of the others.
    Sample best(start, CsvReader::noSeparator, hints);
    for (const char separator : {'\t', ';', ','}) {
        Sample sample(start, separator, hints);
        if (sample.merit() > best.merit() &&
            (separator == '\t' || !hints.tabsExpected || sample.hasNamedHeader())) {
            best = std::move(sample);
        }
    }
    return best.table();
}

std::string plainHeading(std::string_view heading) {
    std::string plain;
    for (const char byte : trimmed(heading)) {
        if (std::string_view(" _-()*#\"\r\n").find(byte) == std::string_view::npos) {
            plain += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
        }
    }
    return plain;
}

bool isAmong(std::string_view heading, std::span<const std::string_view> plainHeadings) {
    return std::ranges::find(plainHeadings, plainHeading(heading)) != plainHeadings.end();
}

// `#` alone heads a column of row numbers.
bool isComment(std::string_view firstCell) {
    const std::string_view text = trimmed(firstCell);
    return text.starts_with('#') && text.size() > 1;
}

} // namespace ringscope
