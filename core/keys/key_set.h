#pragma once

#include "core/base/big_vector.h"
#include "core/hash/numbered_text.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ringscope {

// Distinct keys in order of first appearance, and the rows that named them.
// A row is one request, unless it came with a count.
class KeySet {
public:
    // Keys held as text, end to end.
    struct Stored {
        BigVector<char> bytes;
        BigVector<std::uint64_t> ends;
        BigVector<std::uint32_t> requests;     // per key
        BigVector<std::uint32_t> sequence;     // the key of each row
        BigVector<std::uint32_t> requestsUpTo; // each row's running total; empty while every count is 1

        void append(std::string_view key) {
            const std::size_t start = bytes.size();
            bytes.resize(start + key.size());
            std::ranges::copy(key, bytes.data() + start);
            ends.push_back(bytes.size());
        }

        [[nodiscard]] std::string_view text(std::size_t key) const {
            const std::uint64_t start = key == 0 ? 0 : ends[key - 1];
            // Never null, which would stand for a key whose text is not known.
            return {bytes.empty() ? "" : bytes.data() + start, ends[key] - start};
        }
    };

    // Each `{}` in the pattern counts from 0. Throws Problem.
    KeySet(std::string_view pattern, std::uint64_t count);
    explicit KeySet(Stored stored);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t rowCount() const { return pattern_ ? size_ : stored_.sequence.size(); }
    [[nodiscard]] bool hasCounts() const { return !stored_.requestsUpTo.empty(); }
    [[nodiscard]] std::size_t requestCount() const {
        return hasCounts() ? stored_.requestsUpTo.back() : rowCount();
    }
    // A pattern also has a text for keys past its size.
    [[nodiscard]] bool isPattern() const { return pattern_.has_value(); }
    // False only if every key is requested exactly once.
    [[nodiscard]] bool hasRepeats() const { return hasCounts() || rowCount() > size_; }
    [[nodiscard]] std::uint32_t requestsFor(std::size_t key) const {
        return pattern_ ? 1 : stored_.requests[key];
    }

    [[nodiscard]] std::uint32_t keyOfRequest(std::uint32_t request) const {
        if (hasCounts()) {
            return stored_.sequence[std::ranges::upper_bound(stored_.requestsUpTo, request) -
                                    stored_.requestsUpTo.begin()];
        }
        return hasRepeats() ? stored_.sequence[request] : request;
    }

    // Each row's count; empty unless hasCounts().
    [[nodiscard]] std::vector<std::uint32_t> rowCounts() const;

    [[nodiscard]] std::string text(std::size_t key) const;
    // Both results live until `batch` is used again.
    std::span<const std::string_view> keys(std::size_t first, std::size_t count, TextBatch& batch) const;
    std::span<const std::string_view> rows(std::size_t first, std::size_t count, TextBatch& batch) const;

private:
    std::optional<NumberedText> pattern_;
    Stored stored_;
    std::size_t size_;
};

} // namespace ringscope
