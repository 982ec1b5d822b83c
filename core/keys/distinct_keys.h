#pragma once

#include "core/keys/key_set.h"

namespace ringscope {

// Tells new keys from repeats, and keeps each text once.
class DistinctKeys {
public:
    // `rows` holds a text and its requests for each row, repeats and all.
    void add(const KeySet::Stored& rows);
    // All but the running totals.
    KeySet::Stored finish() && { return std::move(stored_); }

private:
    struct Slot {
        std::uint32_t tag;
        std::uint32_t keyPlusOne; // 0 while the slot is free
    };

    void makeRoom(std::size_t moreKeys);
    void insert(std::string_view key, std::uint32_t tag, std::uint32_t count);

    KeySet::Stored stored_;
    BigVector<Slot> slots_;
};

} // namespace ringscope
