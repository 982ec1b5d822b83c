#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser; // NOLINT(readability-identifier-naming): libcsv's

namespace ringscope {

// Splits text into rows of exact cells, as it arrives. Rows whose cells are all empty are dropped.
class CsvReader {
public:
    // For a table of one column.
    static constexpr char noSeparator = '\0';

    struct Row {
        std::size_t line; // where it starts
        std::span<const std::string_view> cells;

        [[nodiscard]] std::string_view cell(std::size_t column) const {
            return column < cells.size() ? cells[column] : std::string_view();
        }
    };
    // The rows live only as long as the call.
    using Take = std::function<void(std::span<const Row>)>;

    CsvReader(char separator, Take take);
    ~CsvReader();
    CsvReader(const CsvReader&) = delete;
    CsvReader& operator=(const CsvReader&) = delete;

    // The text may be cut anywhere. Both throw Problem, after handing over the rows before the fault.
    void read(std::string_view text);
    void finish();

private:
    struct RowEnd {
        std::size_t line;
        std::size_t cells;
    };

    static void endCell(void* bytes, std::size_t size, void* reader);
    static void endRow(int terminator, void* reader);
    std::size_t parse(std::string_view text);
    void handOver();

    std::unique_ptr<csv_parser> parser_;
    Take take_;
    std::string bytes_;
    std::vector<std::size_t> cellEnds_;
    std::vector<RowEnd> rowEnds_;
    std::vector<std::string_view> cells_;
    std::vector<Row> rows_;
    std::size_t rowStart_ = 0; // in bytes_
    std::size_t line_ = 1;
    bool afterReturn_ = false;
};

} // namespace ringscope
