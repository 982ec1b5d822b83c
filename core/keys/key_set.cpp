#include "core/keys/key_set.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <numeric>
#include <utility>

namespace ringscope {

KeySet::KeySet(std::string_view pattern, std::uint64_t count)
    : pattern_(std::in_place, pattern, "{}"), size_(count) {
    if (pattern.size() > limits::hashedTextBytes) {
        throw Problem(Fault::TextTooLong, {.field = "keys.pattern"});
    }
    if (!pattern_->hasNumber()) {
        throw Problem(Fault::PatternWithoutNumber, {.field = "keys.pattern"}, {std::string(pattern)});
    }
    if (count > limits::keys) {
        throw Problem(Fault::TooManyKeys, {.field = "keys.count"});
    }
}

KeySet::KeySet(Stored stored) : stored_(std::move(stored)), size_(stored_.ends.size()) {}

std::vector<std::uint32_t> KeySet::rowCounts() const {
    std::vector<std::uint32_t> counts(stored_.requestsUpTo.size());
    std::adjacent_difference(stored_.requestsUpTo.begin(), stored_.requestsUpTo.end(), counts.begin());
    return counts;
}

std::string KeySet::text(std::size_t key) const {
    return pattern_ ? pattern_->at(key) : std::string(stored_.text(key));
}

std::span<const std::string_view> KeySet::keys(std::size_t first, std::size_t count, TextBatch& batch) const {
    if (pattern_) {
        return pattern_->write(first, count, batch);
    }
    batch.texts.resize(count);
    for (std::size_t offset = 0; offset < count; ++offset) {
        batch.texts[offset] = stored_.text(first + offset);
    }
    return batch.texts;
}

std::span<const std::string_view> KeySet::rows(std::size_t first, std::size_t count, TextBatch& batch) const {
    if (!hasRepeats()) {
        return keys(first, count, batch);
    }
    batch.texts.resize(count);
    for (std::size_t offset = 0; offset < count; ++offset) {
        batch.texts[offset] = stored_.text(stored_.sequence[first + offset]);
    }
    return batch.texts;
}

} // namespace ringscope
