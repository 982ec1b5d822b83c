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

// Distinct keys in order of first appearance, and the requests that named them.
class KeySet {
public:
    // Keys held as text, end to end.
    struct Stored {
        BigVector<char> bytes;
        BigVector<std::uint64_t> ends;
        BigVector<std::uint32_t> requests; // per key
        BigVector<std::uint32_t> sequence; // the key of each request

        void append(std::string_view key) {
            const std::size_t start = bytes.size();
            bytes.resize(start + key.size());
            std::ranges::copy(key, bytes.data() + start);
            ends.push_back(bytes.size());
        }

        [[nodiscard]] std::string_view text(std::size_t key) const {
            const std::uint64_t start = key == 0 ? 0 : ends[key - 1];
            return {bytes.data() + start, ends[key] - start};
        }
    };

    // Each `{}` in the pattern counts from 0. Throws Problem.
    KeySet(std::string_view pattern, std::uint64_t count);
    explicit KeySet(Stored stored);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t requestCount() const { return pattern_ ? size_ : stored_.sequence.size(); }
    // A pattern also has a text for keys past its size.
    [[nodiscard]] bool isPattern() const { return pattern_.has_value(); }
    [[nodiscard]] bool hasRepeats() const { return requestCount() > size_; }
    [[nodiscard]] std::uint32_t requestsFor(std::size_t key) const {
        return pattern_ ? 1 : stored_.requests[key];
    }

    [[nodiscard]] std::uint32_t keyOfRequest(std::uint32_t request) const {
        return hasRepeats() ? stored_.sequence[request] : request;
    }

    [[nodiscard]] std::string text(std::size_t key) const;
    // Both results live until `batch` is used again.
    std::span<const std::string_view> keys(std::size_t first, std::size_t count, TextBatch& batch) const;
    std::span<const std::string_view> requests(std::size_t first, std::size_t count, TextBatch& batch) const;

private:
    std::optional<NumberedText> pattern_;
    Stored stored_;
    std::size_t size_;
};

} // namespace ringscope
