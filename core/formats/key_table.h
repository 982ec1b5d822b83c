#pragma once

#include "core/formats/table.h"
#include "core/keys/key_collector.h"
#include "core/keys/key_source.h"

namespace ringscope {

// Builds a KeySet from the text of a table as it arrives. Throws Problem.
class KeyTableReader {
public:
    KeyTableReader(KeyColumns chosen, bool tabsExpected)
        : chosen_(std::move(chosen)), tabsExpected_(tabsExpected) {}

    // The text may be cut anywhere.
    void read(std::string_view text);
    std::shared_ptr<const KeySet> finish() &&;

private:
    void begin();
    void take(std::span<const CsvReader::Row> rows);
    void takeRow(const CsvReader::Row& row);

    KeyColumns chosen_;
    bool tabsExpected_;
    std::string start_; // held back until there is enough to recognise the table by
    Table table_;
    std::size_t keyColumn_ = 0;
    std::optional<std::size_t> countColumn_;
    std::unique_ptr<CsvReader> csv_;
    std::vector<std::string_view> keys_;
    std::vector<std::uint64_t> counts_;
    std::uint64_t total_ = 0;
    KeyCollector collector_;
};

} // namespace ringscope
