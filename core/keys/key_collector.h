#pragma once

#include "core/keys/key_set.h"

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
    struct Slot {
        std::uint32_t tag;
        std::uint32_t keyPlusOne; // 0 while the slot is free
    };

    void makeRoom(std::size_t moreKeys);
    void addToTotal(std::uint64_t count);
    void insert(std::string_view key, std::uint32_t tag, std::uint32_t count);

    KeySet::Stored stored_;
    std::uint64_t total_ = 0;
    BigVector<Slot> slots_;
    std::string unfinishedLine_;
};

} // namespace ringscope
