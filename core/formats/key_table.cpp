#include "core/formats/key_table.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/formats/cell_text.h"
#include "core/formats/key_columns.h"

namespace ringscope {
namespace {

constexpr std::string_view totalLabels[]{"total", "total:", "totals", "grandtotal", "sum", "합계"};

} // namespace

void KeyTableReader::read(std::string_view text) {
    if (csv_) {
        csv_->read(text);
    } else if (start_.append(text).size() > Table::sampleBytes) {
        begin();
    }
}

std::shared_ptr<const KeySet> KeyTableReader::finish() && {
    if (!csv_) {
        begin();
    }
    csv_->finish();
    return std::move(collector_).finish();
}

void KeyTableReader::begin() {
    table_ = recogniseKeyTable(start_, chosen_, tabsExpected_);
    keyColumn_ = keyColumn(table_, chosen_);
    countColumn_ = countColumn(table_, chosen_, keyColumn_);
    csv_ = std::make_unique<CsvReader>(table_.separator, [this](auto rows) { take(rows); });
    csv_->read(start_);
}

void KeyTableReader::take(std::span<const CsvReader::Row> rows) {
    keys_.clear();
    counts_.clear();
    for (const CsvReader::Row& row : rows) {
        if (table_.isData(row)) {
            locating([&] { takeRow(row); }, [&](Place& place) { place.line = row.line; });
        }
    }
    collector_.add(keys_, counts_);
}

void KeyTableReader::takeRow(const CsvReader::Row& row) {
    const std::string_view key = row.cell(keyColumn_);
    if (countColumn_) {
        const std::string_view cell = row.cell(*countColumn_);
        const std::optional<double> count = readWhole(cell, table_.decimalMark());
        if (!count) {
            throw Problem(Fault::BadCount, {}, {std::string(cell)});
        }
        // A spreadsheet's row of totals would pass for a key with half of all requests.
        if (*count == static_cast<double>(total_) && total_ > 0 &&
            (key.empty() || isAmong(key, totalLabels))) {
            return;
        }
        if (*count > static_cast<double>(limits::requests - total_)) {
            throw Problem(Fault::CountsTooHigh);
        }
        total_ += counts_.emplace_back(static_cast<std::uint64_t>(*count));
    }
    if (key.empty()) {
        throw Problem(Fault::MissingKey, {}, {std::to_string(keyColumn_ + 1)});
    }
    keys_.push_back(key);
}

} // namespace ringscope
