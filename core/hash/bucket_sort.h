#pragma once

#include "core/base/big_vector.h"
#include "core/base/work.h"
#include "core/hash/hash.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace ringscope {

// A stable sort by hash. It deals items into buckets by the top bits of the range that they really
// cover, so a weak hash costs a few more passes and never quadratic time.
template <typename T, typename HashOf>
class BucketSort {
public:
    explicit BucketSort(HashOf hashOf) : hashOf_(hashOf) {}

    void sort(std::span<T> items, std::span<T> scratch, const Work& work) const {
        if (items.size() <= cacheSized) {
            sortInPlace(items, scratch);
            return;
        }
        const Edges edges = deal(items, scratch);
        forEachChunk(edges.size() - 1, bucketsPerChunk, work, [&](Chunk chunk) {
            for (std::size_t bucket = chunk.first; bucket < chunk.first + chunk.count; ++bucket) {
                const std::span<T> dealt = slice(scratch, edges, bucket);
                const std::span<T> home = slice(items, edges, bucket);
                if (!sortInto(dealt, home)) {
                    std::ranges::copy(dealt, home.begin());
                }
            }
        });
    }

private:
    using Edges = std::vector<std::uint32_t>; // bucket b is [edges[b], edges[b + 1])

    static constexpr std::size_t fewItems = 24;
    static constexpr std::size_t cacheSized = 1U << 16U;
    static constexpr int widePassBits = 10; // more write streams than this miss the cache
    static constexpr std::size_t bucketsPerChunk = 16;

    static std::span<T> slice(std::span<T> items, const Edges& edges, std::size_t bucket) {
        return items.subspan(edges[bucket], edges[bucket + 1] - edges[bucket]);
    }

    [[nodiscard]] Edges deal(std::span<const T> items, std::span<T> dealt) const {
        Hash low = hashOf_(items.front());
        Hash high = low;
        for (const T& item : items) {
            low = std::min(low, hashOf_(item));
            high = std::max(high, hashOf_(item));
        }
        const int bits =
            items.size() > cacheSized ? widePassBits : static_cast<int>(std::bit_width(items.size()));
        const unsigned shift = HashSpace{high - low}.shiftLeaving(bits);
        Edges edges(((high - low) >> shift) + 3);
        for (const T& item : items) {
            ++edges[((hashOf_(item) - low) >> shift) + 2];
        }
        std::partial_sum(edges.begin(), edges.end(), edges.begin());
        for (const T& item : items) {
            dealt[edges[((hashOf_(item) - low) >> shift) + 1]++] = item;
        }
        edges.pop_back();
        return edges;
    }

    // False if `items` were already in order, and `sorted` was left alone. Otherwise spoils `items`.
    [[nodiscard]] bool sortInto(std::span<T> items, std::span<T> sorted) const {
        if (std::ranges::is_sorted(items, {}, hashOf_)) {
            return false;
        }
        const Edges edges = deal(items, sorted);
        for (std::size_t bucket = 0; bucket + 1 < edges.size(); ++bucket) {
            if (edges[bucket + 1] - edges[bucket] > fewItems) {
                sortInPlace(slice(sorted, edges, bucket), slice(items, edges, bucket));
            }
        }
        insertionSort(sorted);
        return true;
    }

    void sortInPlace(std::span<T> items, std::span<T> scratch) const {
        if (sortInto(items, scratch)) {
            std::ranges::copy(scratch, items.begin());
        }
    }

    void insertionSort(std::span<T> items) const {
        for (std::size_t next = 1; next < items.size(); ++next) {
            const T item = items[next];
            std::size_t hole = next;
            for (; hole > 0 && hashOf_(item) < hashOf_(items[hole - 1]); --hole) {
                items[hole] = items[hole - 1];
            }
            items[hole] = item;
        }
    }

    HashOf hashOf_;
};

template <typename T, typename HashOf = std::identity>
void sortByHash(BigVector<T>& items, const Work& work, HashOf hashOf = {}) {
    BigVector<T> scratch(items.size());
    BucketSort<T, HashOf>(hashOf).sort(items, scratch, work);
}

} // namespace ringscope
