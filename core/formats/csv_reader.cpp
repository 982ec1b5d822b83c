#include "core/formats/csv_reader.h"

#include "core/base/problem.h"

#include <csv.h>

#include <algorithm>
#include <new>

namespace ringscope {
namespace {

constexpr unsigned char options = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;

} // namespace

CsvReader::CsvReader(char separator, Take take)
    : parser_(std::make_unique<csv_parser>()), take_(std::move(take)) {
    csv_init(parser_.get(), options);
    csv_set_delim(parser_.get(), static_cast<unsigned char>(separator));
    // Or libcsv would trim the cells.
    csv_set_space_func(parser_.get(), [](unsigned char /*byte*/) { return 0; });
    csv_set_blk_size(parser_.get(), 1U << 20U);
}

CsvReader::~CsvReader() {
    csv_free(parser_.get());
}

void CsvReader::read(std::string_view text) {
    text.remove_prefix(parse(text));
    while (!text.empty() && csv_error(parser_.get()) == CSV_EPARSE && parser_->quoted == 0) {
        // A quote in the middle of an unquoted cell can only be itself.
        csv_set_opts(parser_.get(), options & ~CSV_STRICT);
        text.remove_prefix(parse(text.substr(0, 1)));
        csv_set_opts(parser_.get(), options);
        text.remove_prefix(parse(text));
    }
    handOver();
    if (!text.empty() && csv_error(parser_.get()) == CSV_EPARSE) {
        throw Problem(Fault::BrokenQuote, {.line = line_});
    }
    if (!text.empty()) {
        throw std::bad_alloc();
    }
}

void CsvReader::finish() {
    if (csv_fini(parser_.get(), endCell, endRow, this) != 0) {
        throw Problem(Fault::BrokenQuote, {.line = line_});
    }
    handOver();
}

std::size_t CsvReader::parse(std::string_view text) {
    return text.empty() ? 0 : csv_parse(parser_.get(), text.data(), text.size(), endCell, endRow, this);
}

void CsvReader::endCell(void* bytes, std::size_t size, void* reader) {
    auto& self = *static_cast<CsvReader*>(reader);
    self.bytes_.append(static_cast<const char*>(bytes), size);
    self.cellEnds_.push_back(self.bytes_.size());
    self.afterReturn_ = false;
}

void CsvReader::endRow(int terminator, void* reader) {
    auto& self = *static_cast<CsvReader*>(reader);
    const std::string_view row = std::string_view(self.bytes_).substr(self.rowStart_);
    if (row.empty()) {
        self.cellEnds_.resize(self.rowEnds_.empty() ? 0 : self.rowEnds_.back().cells);
    } else {
        self.rowEnds_.push_back({.line = self.line_, .cells = self.cellEnds_.size()});
    }
    self.line_ += terminator == '\n' && self.afterReturn_ ? 0 : 1;
    if (row.find('\n') != std::string_view::npos) {
        self.line_ += static_cast<std::size_t>(std::ranges::count(row, '\n'));
    }
    self.afterReturn_ = terminator == '\r';
    self.rowStart_ = self.bytes_.size();
}

// Outside libcsv's callbacks, so that no Problem unwinds through C.
void CsvReader::handOver() {
    if (rowEnds_.empty()) {
        return;
    }
    cells_.resize(rowEnds_.back().cells);
    for (std::size_t cell = 0, start = 0; cell < cells_.size(); start = cellEnds_[cell++]) {
        cells_[cell] = {bytes_.data() + start, cellEnds_[cell] - start};
    }
    rows_.clear();
    std::size_t first = 0;
    for (const RowEnd& end : rowEnds_) {
        rows_.push_back({.line = end.line, .cells = std::span(cells_).subspan(first, end.cells - first)});
        first = end.cells;
    }
    take_(rows_);

    // The cells of an unfinished row stay.
    rowEnds_.clear();
    cellEnds_.erase(cellEnds_.begin(), cellEnds_.begin() + static_cast<std::ptrdiff_t>(cells_.size()));
    for (std::size_t& end : cellEnds_) {
        end -= rowStart_;
    }
    bytes_.erase(0, rowStart_);
    rowStart_ = 0;
}

} // namespace ringscope
