#pragma once

#include "core/traffic/run.h"

namespace ringscope {

// Counts each key's requests second by second, exactly, and never clears or searches the counts.
class HotKeys {
public:
    // Keys below this share of a second's requests are not reported.
    static constexpr double leastShare = 0.001;

    explicit HotKeys(std::size_t keyCount) : counts_(keyCount, 0) {}

    void startSecond(Tick first, std::uint32_t requests) {
        base_ = first;
        threshold_ = first + std::max(2U, static_cast<std::uint32_t>(leastShare * requests));
        candidates_.clear();
    }

    void count(std::span<const KeyId> keys) {
        for (const KeyId key : keys) {
            __builtin_prefetch(&counts_[key]);
        }
        for (const KeyId key : keys) {
            // Counts start from the second's first tick, which none of an earlier second can have passed.
            counts_[key] = std::max(counts_[key], base_) + 1;
            if (counts_[key] == threshold_) {
                candidates_.push_back(key);
            }
        }
    }

    // Of the second so far, the hottest first.
    [[nodiscard]] std::vector<HotKey> hottest() const {
        std::vector<HotKey> keys;
        keys.reserve(candidates_.size());
        for (const KeyId key : candidates_) {
            keys.push_back({.key = key, .requests = counts_[key] - base_});
        }
        std::ranges::sort(keys, {}, [](const HotKey& hot) { return std::pair(~hot.requests, hot.key); });
        return keys;
    }

private:
    BigVector<Tick> counts_;
    Tick base_ = 0;
    Tick threshold_ = 0;
    std::vector<KeyId> candidates_;
};

} // namespace ringscope
