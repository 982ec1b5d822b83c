#include "core/tune/hash_quality.h"

#include "core/analysis/evaluator.h"
#include "core/hash/key_part.h"
#include "core/placement/ring.h"
#include "core/placement/scheme.h"

#include <cmath>

namespace ringscope {
namespace {

constexpr std::size_t densityBins = 120; // divides the toy space evenly

// Pearson's test, with cells pooled until each expects enough for it to hold.
class ChiSquare {
public:
    void add(double observed, double expected) {
        constexpr double enough = 10;
        observed_ += observed;
        expected_ += expected;
        if (expected_ >= enough) {
            sum_ += (observed_ - expected_) * (observed_ - expected_) / expected_;
            ++cells_;
            observed_ = 0;
            expected_ = 0;
        }
    }

    // By Wilson and Hilferty's cube root, which is close to normal.
    [[nodiscard]] bool isBeyondLuck() const {
        const double freedom = cells_ - 1;
        const double variance = 2 / (9 * std::max(freedom, 1.0));
        return freedom >= 1 && std::cbrt(sum_ / freedom) > 1 - variance + 3.4 * std::sqrt(variance);
    }

private:
    double observed_ = 0;
    double expected_ = 0;
    double sum_ = 0;
    double cells_ = 0;
};

template <typename Item, typename HashOf>
std::size_t countDistinct(std::span<const Item> sorted, HashOf hashOf) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < sorted.size(); ++index) {
        count += static_cast<std::size_t>(index == 0 || hashOf(sorted[index]) != hashOf(sorted[index - 1]));
    }
    return count;
}

} // namespace

bool keySharesBeyondLuck(const State& state) {
    ChiSquare perNode;
    for (const Node* node : liveNodes(state.cluster)) {
        perNode.add(state.load.nodes[node->id].keys,
                    state.load.nodes[node->id].share * static_cast<double>(state.load.keys));
    }
    return perNode.isBeyondLuck();
}

HashQuality hashQualityOf(const State& state, const Luck& luck) {
    const Ring& ring = *state.placement->ring();
    const std::span<const Hash> hashes = state.keys->hashes();
    const auto keyCount = static_cast<double>(hashes.size());

    std::vector<double> density(densityBins);
    for (const Hash hash : hashes) {
        ++density[std::min(densityBins - 1,
                           static_cast<std::size_t>(
                               (ring.space().fraction(hash) + 0.5 / ring.space().size()) * densityBins))];
    }
    ChiSquare perBin;
    for (double& bin : density) {
        perBin.add(bin, keyCount / densityBins);
        bin *= densityBins / std::max(keyCount, 1.0);
    }
    const Balance ranges = balanceOf(state);
    // The 99.9th percentile, reached from the median and the 95th, since trials seldom get that far.
    const double unlucky = luck.spread.median + 2.1 * (luck.spread.high - luck.spread.median);
    return {.hash = &state.keys->hash(),
            .ranges = ranges,
            .keyPeak = state.load.peak(Measure::Keys).ratio,
            .points = ring.size(),
            .distinctPoints = countDistinct(ring.arcs().first(ring.size()), ArcEnd{}),
            .keys = hashes.size(),
            .distinctKeyHashes = countDistinct(hashes, std::identity{}),
            .density = std::move(density),
            .rangesBeyondLuck = ranges.spread > unlucky + 1e-9,
            .keysBeyondLuck = keySharesBeyondLuck(state) || perBin.isBeyondLuck()};
}

std::vector<HashQuality> compareHashes(const Cluster& cluster, const KeySource& keys, const Work& work) {
    if (!hasRing(cluster)) {
        return {};
    }
    Scenario scenario{.start = turnedTo(cluster, settingOf(cluster)), .steps = {}, .keys = keys};
    const Luck luck = luckAt(cluster, settingOf(cluster), work.part(0, 0));
    std::vector<HashQuality> rows;
    const std::vector<const HashFunction*> hashes = hashesFor(*cluster.placement.scheme);
    const double each = 1.0 / static_cast<double>(hashes.size());
    double done = 0;
    for (const HashFunction* whole : hashes) {
        const HashFunction& hash = hashOver(*whole, cluster.placement.hash->keyPart);
        const auto fits = [&](const Node& node) {
            return !node.positions || std::ranges::all_of(*node.positions, [&](Hash position) {
                return position <= hash.space.last;
            });
        };
        if (std::ranges::all_of(cluster.nodes, fits)) {
            scenario.start.placement.hash = &hash;
            rows.push_back(hashQualityOf(Evaluator().state(scenario, 0, work.part(done, done + each)), luck));
        }
        done += each;
    }
    return rows;
}

} // namespace ringscope
