#pragma once

#include "core/base/work.h"
#include "core/hash/mix.h"
#include "core/scenario/scenario.h"
#include "core/traffic/clock.h"

namespace ringscope {

// Random numbers that depend on the seed, their purpose and one index alone. So a remedy never changes
// which requests come, and two runs differ only by what was changed.
class Dice {
public:
    enum class Purpose : std::uint8_t { Key, TurnsHot, Write, Client, Copy, Recency, Presence, Age };

    Dice(const Traffic& traffic, Purpose purpose)
        : seed_(rehash(mix64(static_cast<Hash>(traffic.seed)), static_cast<Hash>(purpose))) {}

    [[nodiscard]] double fraction(std::uint64_t index) const { return unitInterval(rehash(seed_, index)); }
    [[nodiscard]] std::uint32_t below(std::size_t count, std::uint64_t index) const {
        return static_cast<std::uint32_t>(fraction(index) *
                                          static_cast<double>(static_cast<std::int64_t>(count)));
    }

private:
    Hash seed_;
};

// More than the scenario has, when ids rise past them before `end`. Throws Problem.
std::size_t countKeys(const Scenario& scenario, double end);

// Which key each request asks for.
class Demand {
public:
    // Throws Problem.
    Demand(const Scenario& scenario, double end, const Work& work = {});

    [[nodiscard]] std::size_t keyCount() const { return keyCount_; }
    // For at most `batchSize` requests.
    void draw(Tick first, std::span<KeyId> keys) const;
    // The key's share of the requests at the start.
    [[nodiscard]] double popularity(KeyId key) const;

private:
    // Walker's alias method: a column is picked evenly, and then itself or its alias.
    struct Column {
        float own;
        KeyId alias;
    };

    void buildColumns(const Work& work);
    void drawZipf(Tick first, std::span<KeyId> keys) const;
    [[nodiscard]] KeyId drawRising(Tick tick) const;
    [[nodiscard]] std::size_t recentKeys() const;

    const Traffic& traffic_;
    const KeySet& keys_;
    Dice dice_;
    std::size_t keyCount_;
    double zipfTotal_ = 0;
    BigVector<Column> columns_;
};

} // namespace ringscope
