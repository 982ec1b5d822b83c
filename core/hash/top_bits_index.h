#pragma once

#include "core/base/big_vector.h"
#include "core/hash/hash.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <span>

namespace ringscope {

// Finds many hashes in a sorted array at about two cache misses each, all overlapped.
// The array must outlive the index.
template <typename T, typename HashOf = std::identity>
class TopBitsIndex {
public:
    TopBitsIndex(std::span<const T> sorted, HashSpace space) : sorted_(sorted) {
        // About one item to a bucket.
        shift_ = space.shiftLeaving(std::clamp(static_cast<int>(std::bit_width(sorted.size())), 1, 23));
        starts_.assign((space.last >> shift_) + 2, 0);
        for (std::size_t index = 0; index < sorted.size(); ++index) {
            starts_[(HashOf{}(sorted[index]) >> shift_) + 1] = static_cast<std::uint32_t>(index + 1);
        }
        for (std::size_t bucket = 1; bucket < starts_.size(); ++bucket) {
            starts_[bucket] = std::max(starts_[bucket], starts_[bucket - 1]);
        }
    }

    // For each hash, how many items `precede` it: std::less gives lower bounds, std::less_equal upper.
    template <typename Precedes>
    void count(std::span<const Hash> hashes, std::uint32_t* counts, Precedes precedes) const {
        const std::uint32_t* const starts = starts_.data();
        const T* const items = sorted_.data();
        const unsigned shift = shift_;
        for (std::size_t query = 0; query < hashes.size(); ++query) {
            counts[query] = starts[hashes[query] >> shift];
            __builtin_prefetch(items + counts[query]);
            __builtin_prefetch(items + std::min<std::size_t>(counts[query] + glance - 1, sorted_.size()));
        }
        for (std::size_t query = 0; query < hashes.size(); ++query) {
            const Hash hash = hashes[query];
            const auto before = [&](const T& item) { return precedes(HashOf{}(item), hash); };
            const std::uint32_t start = counts[query];
            if (start + glance <= sorted_.size()) {
                std::uint32_t passed = 0;
                for (std::uint32_t offset = 0; offset < glance; ++offset) {
                    passed += static_cast<std::uint32_t>(before(items[start + offset]));
                }
                counts[query] = start + passed;
                if (passed < glance) {
                    continue;
                }
            }
            const T* const end = items + starts[(hash >> shift) + 1];
            counts[query] =
                static_cast<std::uint32_t>(std::partition_point(items + start, end, before) - items);
        }
    }

private:
    static constexpr std::uint32_t glance = 4; // items compared without a branch

    std::span<const T> sorted_;
    unsigned shift_ = 0;
    BigVector<std::uint32_t> starts_;
};

} // namespace ringscope
