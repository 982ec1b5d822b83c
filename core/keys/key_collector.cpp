#include "core/keys/key_collector.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/hash/hash.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace ringscope {

void KeyCollector::add(std::span<const std::string_view> keys, std::span<const std::uint64_t> counts) {
    if (stored_.sequence.size() + keys.size() > limits::keys) {
        throw Problem(Fault::TooManyKeys);
    }
    std::array<Hash, batchSize> hashes{};
    for (std::size_t first = 0; first < keys.size(); first += batchSize) {
        const auto batch = keys.subspan(first, std::min(batchSize, keys.size() - first));
        makeRoom(batch.size());
        hashFunctions().front().hashAll(batch, hashes.data());
        for (std::size_t key = 0; key < batch.size(); ++key) {
            __builtin_prefetch(&slots_[hashes[key] & (slots_.size() - 1)]);
        }
        for (std::size_t key = 0; key < batch.size(); ++key) {
            const std::uint64_t count = counts.empty() ? 1 : counts[first + key];
            addToTotal(count);
            insert(batch[key], static_cast<std::uint32_t>(hashes[key]), static_cast<std::uint32_t>(count));
        }
    }
}

void KeyCollector::addLines(std::string_view text) {
    std::vector<std::string_view> lines;
    std::size_t start = 0;
    for (std::size_t end = 0; end < text.size(); ++end) {
        if (text[end] != '\n' && text[end] != '\r') {
            continue;
        }
        std::string_view line = text.substr(start, end - start);
        if (start == 0) {
            line = unfinishedLine_.append(line);
        }
        if (!line.empty()) {
            lines.push_back(line);
        }
        start = end + 1;
    }
    add(lines);
    if (start > 0) {
        unfinishedLine_.clear();
    }
    unfinishedLine_.append(text.substr(start));
}

std::shared_ptr<const KeySet> KeyCollector::finish() && {
    addLines("\n");
    if (total_ == 0 && !stored_.sequence.empty()) {
        throw Problem(Fault::CountsAllZero);
    }
    return std::make_shared<const KeySet>(std::move(stored_));
}

void KeyCollector::makeRoom(std::size_t moreKeys) {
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

void KeyCollector::addToTotal(std::uint64_t count) {
    // Requests are summed in 32 bits everywhere.
    static_assert(std::in_range<std::uint32_t>(limits::requests));
    if (count > limits::requests - total_) {
        throw Problem(Fault::CountsTooHigh);
    }
    total_ += count;
    BigVector<std::uint32_t>& totals = stored_.requestsUpTo;
    if (totals.empty()) {
        if (count == 1) {
            return;
        }
        totals.resize(stored_.sequence.size());
        std::iota(totals.begin(), totals.end(), 1U);
    }
    totals.push_back(static_cast<std::uint32_t>(total_));
}

void KeyCollector::insert(std::string_view key, std::uint32_t tag, std::uint32_t count) {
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
