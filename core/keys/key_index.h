#pragma once

#include "core/base/work.h"
#include "core/hash/hash.h"
#include "core/hash/top_bits_index.h"
#include "core/keys/key_set.h"

#include <memory>
#include <mutex>
#include <span>

namespace ringscope {

// The keys' hashes in order. With it the keys of a range are counted by one subtraction, so an edit
// costs the same for ten million keys as for ten. A key's place in this order is its rank.
class KeyIndex {
public:
    KeyIndex(std::shared_ptr<const KeySet> keys, const HashFunction& hash, const Work& work = {});
    KeyIndex(const KeyIndex&) = delete;
    KeyIndex& operator=(const KeyIndex&) = delete;

    [[nodiscard]] const KeySet& keys() const { return *keys_; }
    [[nodiscard]] const HashFunction& hash() const { return *hash_; }
    [[nodiscard]] std::span<const Hash> hashes() const { return sorted_.hashes; }

    // How many keys hash to each position or lower.
    void countUpTo(std::span<const Hash> positions, std::uint32_t* counts) const {
        index_.count(positions, counts, std::less_equal{});
    }

    // The keys' numbers in bytewise order of their texts, sorted when first asked for.
    std::span<const std::uint32_t> textOrder(const Work& work = {}) const;

    // Requests for the keys of ranks [from, to).
    [[nodiscard]] std::uint32_t requestsBetween(std::size_t from, std::size_t to) const {
        return sorted_.requestsBefore.empty() ? static_cast<std::uint32_t>(to - from)
                                              : sorted_.requestsBefore[to] - sorted_.requestsBefore[from];
    }

private:
    struct Sorted {
        BigVector<Hash> hashes;
        BigVector<std::uint32_t> requestsBefore; // empty when every key is requested once
    };

    static Sorted hashAndSort(const KeySet& keys, const HashFunction& hash, const Work& work);

    std::shared_ptr<const KeySet> keys_;
    const HashFunction* hash_;
    Sorted sorted_;
    TopBitsIndex<Hash> index_;
    mutable std::mutex sorting_;
    mutable BigVector<std::uint32_t> textOrder_;
};

// Calls `body` with batches that cover `total` keys, on all cores when that pays.
void forEachBatch(std::size_t total, const Work& work, const std::function<void(Chunk)>& body,
                  std::size_t worthAThread = 1U << 16U);

} // namespace ringscope
