#pragma once

#include "core/keys/distinct_keys.h"

#include <future>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace ringscope {

// Builds a KeySet from keys as they arrive, counting a repeat as one more request.
// Throws Problem as soon as there are too many.
class KeyCollector {
public:
    // `counts` has the requests of each key, or is empty for one each.
    void add(std::span<const std::string_view> keys, std::span<const std::uint64_t> counts = {});

    // Takes the next stretch of a text with one key per line, cut anywhere. Empty lines are dropped.
    void addLines(std::string_view text);

    std::shared_ptr<const KeySet> finish() &&;

private:
    void addToTotal(std::uint64_t count);
    // Repeats are looked for on another thread, while the caller reads on.
    void handOver(std::launch way);

    KeySet::Stored arriving_;
    std::size_t rowCount_ = 0;
    std::uint64_t total_ = 0;
    BigVector<std::uint32_t> totals_; // empty while every count is 1
    std::string unfinishedLine_;
    alignas(64) KeySet::Stored handedOver_; // the other thread's part starts on a cache line of its own
    DistinctKeys distinct_;
    std::future<void> inserting_; // last, so that it is waited for first
};

} // namespace ringscope
