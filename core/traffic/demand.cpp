#include "core/traffic/demand.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <array>

namespace ringscope {

std::size_t countKeys(const Scenario& scenario, double end) {
    const KeySet& keys = *scenario.keys.set;
    if (keys.size() == 0) {
        throw Problem(Fault::NoKeys, {.field = "keys"});
    }
    if (scenario.traffic.workload != Workload::Rising || !keys.isPattern()) {
        return keys.size();
    }
    const std::size_t count = keys.size() + static_cast<std::size_t>(scenario.traffic.newKeys * end) + 1;
    if (count > limits::keys) {
        throw Problem(Fault::TooManyKeys, {.field = "traffic.new_keys_per_s"});
    }
    return count;
}

Demand::Demand(const Scenario& scenario, double end, const Work& work)
    : traffic_(scenario.traffic),
      keys_(*scenario.keys.set),
      dice_(traffic_, Dice::Purpose::Key),
      keyCount_(countKeys(scenario, end)) {
    if (traffic_.workload == Workload::Zipf || traffic_.workload == Workload::HotKey) {
        buildColumns(work);
    }
}

void Demand::buildColumns(const Work& work) {
    BigVector<double> heights(keyCount_);
    forEachChunk(keyCount_, 1U << 16U, work, [&](Chunk chunk) {
        for (std::size_t key = chunk.first; key < chunk.first + chunk.count; ++key) {
            heights[key] = std::pow(static_cast<double>(key + 1), -traffic_.zipf);
        }
    });
    for (const double height : heights) {
        zipfTotal_ += height;
    }
    const double scale = static_cast<double>(keyCount_) / zipfTotal_;
    columns_.resize(keyCount_);
    // Heights only fall, so the short columns are a tail, and the tall ones can fill them in order.
    KeyId tall = 0;
    double left = heights[0] * scale;
    for (auto low = static_cast<KeyId>(keyCount_ - 1); low > tall;) {
        if (left < 1) {
            columns_[tall] = {.own = static_cast<float>(left), .alias = tall + 1};
            left += heights[++tall] * scale - 1;
        } else {
            columns_[low] = {.own = static_cast<float>(heights[low] * scale), .alias = tall};
            left += heights[low--] * scale - 1;
        }
    }
    columns_[tall] = {.own = 1, .alias = tall};
}

void Demand::drawZipf(Tick first, std::span<KeyId> keys) const {
    std::array<float, batchSize> heights{};
    const auto count = static_cast<double>(keyCount_);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const double place = dice_.fraction(first + index) * count;
        keys[index] = static_cast<KeyId>(place);
        heights[index] = static_cast<float>(place - keys[index]);
        __builtin_prefetch(&columns_[keys[index]]);
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Column column = columns_[keys[index]];
        // By arithmetic, since a branch here is a coin toss.
        keys[index] += static_cast<KeyId>(heights[index] >= column.own) * (column.alias - keys[index]);
    }
}

std::size_t Demand::recentKeys() const {
    return std::min(static_cast<std::size_t>(traffic_.recentKeys), keys_.size());
}

KeyId Demand::drawRising(Tick tick) const {
    const std::size_t newest =
        keys_.size() - 1 + static_cast<std::size_t>(tick / traffic_.rate * traffic_.newKeys);
    // A list has no further keys, and starts again.
    return static_cast<KeyId>((newest - dice_.below(recentKeys(), tick)) % keyCount_);
}

void Demand::draw(Tick first, std::span<KeyId> keys) const {
    const auto each = [&](const auto& keyAt) {
        for (Tick index = 0; index < keys.size(); ++index) {
            keys[index] = keyAt(first + index);
        }
    };
    switch (traffic_.workload) {
    case Workload::Keys:
        each([&](Tick tick) { return keys_.keyOfRequest(dice_.below(keys_.requestCount(), tick)); });
        break;
    case Workload::Uniform:
        each([&](Tick tick) { return dice_.below(keyCount_, tick); });
        break;
    case Workload::Zipf:
        drawZipf(first, keys);
        break;
    case Workload::HotKey: {
        drawZipf(first, keys);
        const Dice turnsHot(traffic_, Dice::Purpose::TurnsHot);
        const Tick onset = Clock{traffic_.rate}.tickAt(traffic_.hotAt);
        each([&](Tick tick) {
            const bool hot = tick >= onset && turnsHot.fraction(tick) < traffic_.hotShare;
            return hot ? static_cast<KeyId>(keyCount_ - 1) : keys[tick - first];
        });
        break;
    }
    case Workload::Rising:
        each([&](Tick tick) { return drawRising(tick); });
        break;
    case Workload::Trace:
        each([&](Tick tick) { return keys_.keyOfRequest(tick); });
        break;
    }
}

double Demand::popularity(KeyId key) const {
    switch (traffic_.workload) {
    case Workload::Uniform:
        return 1 / static_cast<double>(keyCount_);
    case Workload::Zipf:
    case Workload::HotKey:
        return std::pow(key + 1.0, -traffic_.zipf) / zipfTotal_;
    case Workload::Rising:
        return key < keys_.size() && key + recentKeys() >= keys_.size()
                   ? 1 / static_cast<double>(recentKeys())
                   : 0;
    case Workload::Keys:
    case Workload::Trace:
        break;
    }
    return keys_.requestsFor(key) / static_cast<double>(keys_.requestCount());
}

} // namespace ringscope
