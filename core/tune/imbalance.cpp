#include "core/tune/imbalance.h"

#include "core/placement/scheme.h"

#include <cmath>
#include <numbers>

namespace ringscope {
namespace {

// The expected largest of n standard normal values, by the Gumbel approximation.
double expectedLargest(double n) {
    const double root = std::sqrt(2 * std::log(n));
    return root -
           (std::log(std::log(n)) + std::log(4 * std::numbers::pi) - 2 * std::numbers::egamma) / (2 * root);
}

} // namespace

Imbalance imbalanceOf(const State& state) {
    Imbalance result{.ranges = state.load.peak(Measure::HashSpace).ratio};
    const KeySet& keys = state.keys->keys();
    const std::vector<const Node*> live = liveNodes(state.cluster);
    if (live.empty() || keys.size() == 0) {
        return result;
    }
    const auto nodeCount = static_cast<double>(live.size());
    const auto keyCount = static_cast<double>(keys.size());
    double variance = 0;
    double largestFair = 0;
    for (const Node* node : live) {
        const double fair = state.load.nodes[node->id].fairShare;
        variance += (1 - fair) / fair / nodeCount;
        largestFair = std::max(largestFair, fair);
    }
    // `squares` is the sum of the squares of the keys' parts of the load.
    const auto byChance = [&](double squares) {
        return live.size() == 1 ? 1 : 1 + expectedLargest(nodeCount) * std::sqrt(variance * squares);
    };
    // However they fall, some node has at least one key.
    result.fewKeys = std::max(byChance(1 / keyCount), 1 / keyCount / largestFair);

    if (keys.hasRepeats()) {
        std::size_t hottest = 0;
        double squares = 0;
        for (std::size_t key = 0; key < keys.size(); ++key) {
            squares += std::pow(keys.requestsFor(key) / static_cast<double>(keys.requestCount()), 2);
            hottest = keys.requestsFor(key) > keys.requestsFor(hottest) ? key : hottest;
        }
        result.hottestKey = keys.text(hottest);
        result.hottestShare = keys.requestsFor(hottest) / static_cast<double>(keys.requestCount());
        result.hotKey = result.hottestShare / largestFair;
        result.unevenRequests = std::max(result.hotKey, byChance(squares));
    }
    return result;
}

} // namespace ringscope
