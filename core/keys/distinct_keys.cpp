#include "core/keys/distinct_keys.h"

#include "core/hash/hash.h"

#include <array>
#include <bit>
#include <utility>

namespace ringscope {

void DistinctKeys::add(const KeySet::Stored& rows) {
    std::array<std::string_view, batchSize> keys{};
    std::array<Hash, batchSize> hashes{};
    for (std::size_t first = 0; first < rows.ends.size(); first += batchSize) {
        const std::size_t count = std::min(batchSize, rows.ends.size() - first);
        makeRoom(count);
        for (std::size_t key = 0; key < count; ++key) {
            keys[key] = rows.text(first + key);
        }
        hashFunctions().front().hashAll(std::span(keys).first(count), hashes.data());
        for (std::size_t key = 0; key < count; ++key) {
            __builtin_prefetch(&slots_[hashes[key] & (slots_.size() - 1)]);
        }
        for (std::size_t key = 0; key < count; ++key) {
            insert(keys[key], static_cast<std::uint32_t>(hashes[key]), rows.requests[first + key]);
        }
    }
}

void DistinctKeys::makeRoom(std::size_t moreKeys) {
    const std::size_t wanted = (stored_.ends.size() + moreKeys) * 3 / 2 + 1;
    if (wanted <= slots_.size()) {
        return;
    }
    const BigVector<Slot> old = std::exchange(slots_, BigVector<Slot>(std::bit_ceil(wanted), Slot{}));
    const std::size_t mask = slots_.size() - 1;
    for (const Slot& slot : old) {
        if (slot.keyPlusOne != 0) {
            std::size_t index = slot.tag & mask;
            while (slots_[index].keyPlusOne != 0) {
                index = (index + 1) & mask;
            }
            slots_[index] = slot;
        }
    }
}

void DistinctKeys::insert(std::string_view key, std::uint32_t tag, std::uint32_t count) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = tag & mask;
    while (slots_[index].keyPlusOne != 0 &&
           (slots_[index].tag != tag || stored_.text(slots_[index].keyPlusOne - 1) != key)) {
        index = (index + 1) & mask;
    }
    Slot& slot = slots_[index];
    if (slot.keyPlusOne == 0) {
        stored_.append(key);
        stored_.requests.push_back(0);
        slot = {.tag = tag, .keyPlusOne = static_cast<std::uint32_t>(stored_.ends.size())};
    }
    stored_.requests[slot.keyPlusOne - 1] += count;
    stored_.sequence.push_back(slot.keyPlusOne - 1);
}

} // namespace ringscope
