#include "core/keys/key_collector.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <numeric>
#include <utility>

namespace ringscope {

void KeyCollector::add(std::span<const std::string_view> keys, std::span<const std::uint64_t> counts) {
    constexpr std::size_t rowsWorthAThread = 1U << 16U;
    constexpr std::size_t bytesWorthAThread = 1U << 22U;
    if (rowCount_ + keys.size() > limits::keys) {
        throw Problem(Fault::TooManyKeys);
    }
    for (std::size_t key = 0; key < keys.size(); ++key) {
        const std::uint64_t count = counts.empty() ? 1 : counts[key];
        addToTotal(count);
        ++rowCount_;
        arriving_.append(keys[key]);
        arriving_.requests.push_back(static_cast<std::uint32_t>(count));
        if (arriving_.ends.size() >= rowsWorthAThread || arriving_.bytes.size() >= bytesWorthAThread) {
            handOver(std::launch::async);
        }
    }
}

void KeyCollector::handOver(std::launch way) {
    if (inserting_.valid()) {
        inserting_.get();
    }
    std::swap(arriving_, handedOver_);
    arriving_.bytes.clear();
    arriving_.ends.clear();
    arriving_.requests.clear();
    inserting_ = std::async(way, [this] { distinct_.add(handedOver_); });
}

void KeyCollector::addLines(std::string_view text) {
    std::vector<std::string_view> lines;
    std::size_t start = 0;
    for (std::size_t end = 0; end < text.size(); ++end) {
        if (text[end] != '\n' && text[end] != '\r') {
            continue;
        }
        std::string_view line = text.substr(start, end - start);
        if (start == 0) {
            line = unfinishedLine_.append(line);
        }
        if (!line.empty()) {
            lines.push_back(line);
        }
        start = end + 1;
    }
    add(lines);
    if (start > 0) {
        unfinishedLine_.clear();
    }
    unfinishedLine_.append(text.substr(start));
}

std::shared_ptr<const KeySet> KeyCollector::finish() && {
    addLines("\n");
    if (total_ == 0 && rowCount_ > 0) {
        throw Problem(Fault::CountsAllZero);
    }
    handOver(std::launch::deferred);
    inserting_.get();
    KeySet::Stored stored = std::move(distinct_).finish();
    stored.requestsUpTo = std::move(totals_);
    return std::make_shared<const KeySet>(std::move(stored));
}

void KeyCollector::addToTotal(std::uint64_t count) {
    // Requests are summed in 32 bits everywhere.
    static_assert(std::in_range<std::uint32_t>(limits::requests));
    if (count > limits::requests - total_) {
        throw Problem(Fault::CountsTooHigh);
    }
    total_ += count;
    if (totals_.empty()) {
        if (count == 1) {
            return;
        }
        totals_.resize(rowCount_);
        std::iota(totals_.begin(), totals_.end(), 1U);
    }
    totals_.push_back(static_cast<std::uint32_t>(total_));
}

} // namespace ringscope
