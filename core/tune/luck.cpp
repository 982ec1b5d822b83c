#include "core/tune/luck.h"

#include "core/hash/mix.h"
#include "core/placement/placement.h"
#include "core/placement/ring.h"
#include "core/placement/ring_scheme.h"

#include <algorithm>
#include <cmath>

namespace ringscope {
namespace {

// The standard library's distributions differ between implementations, and results here must not.
class Draws {
public:
    explicit Draws(std::uint64_t seed) : seed_(mix64(seed + 1)) {}

    // Marsaglia and Tsang's method, for a shape of 1 or more: d = shape - 1/3, c = 1 / sqrt(9 d).
    double gamma(double d, double c) {
        while (true) {
            const double x = normal();
            const double root = 1 + c * x;
            const double cube = root * root * root;
            const double u = uniform();
            if (root > 0 && (u < 1 - 0.0331 * x * x * x * x ||
                             std::log(u) < x * x / 2 + d * (1 - cube + std::log(cube)))) {
                return d * cube;
            }
        }
    }

private:
    double uniform() { return unitInterval(rehash(seed_, drawn_++)); }

    // The polar method, which gives two at a time.
    double normal() {
        if (std::exchange(hasSpare_, !hasSpare_)) {
            return spare_;
        }
        while (true) {
            const double x = 2 * uniform() - 1;
            const double y = 2 * uniform() - 1;
            if (const double square = x * x + y * y; square < 1) {
                const double scale = std::sqrt(-2 * std::log(square) / square);
                spare_ = y * scale;
                return x * scale;
            }
        }
    }

    Hash seed_;
    std::uint64_t drawn_ = 0;
    double spare_ = 0;
    bool hasSpare_ = false;
};

// How many of the ring's random gaps make up each node's share.
PerNode<double> gapsAt(const Cluster& cluster, std::size_t setting, const Work& work) {
    PerNode<double> gaps(cluster.idCount());
    const System* system = cluster.placement.scheme->system;
    const auto real = system != nullptr
                          ? buildPlacement({.cluster = turnedTo(cluster, setting), .work = work.part(0, 0)})
                          : nullptr;
    for (const Node& node : cluster.nodes) {
        gaps[node.id] = system != nullptr
                            ? real->ring()->pointCount(node.id) * (system->takesNearest ? 2.0 : 1.0)
                            : pointsWanted(node, setting);
    }
    return gaps;
}

// A table is filled by rule, and leaves nothing to luck.
std::optional<Balance> certainBalance(const Cluster& cluster, std::size_t setting, const Work& work) {
    return hasRing(cluster) ? std::nullopt
                            : std::optional(balanceOf(bareState(turnedTo(cluster, setting), work)));
}

class Trials {
public:
    Trials(const Cluster& cluster, std::size_t setting, const Work& work) {
        const PerNode<double> fair = fairShares(cluster);
        const PerNode<double> gaps = gapsAt(cluster, setting, work);
        for (const Node* node : liveNodes(cluster)) {
            const double d = gaps[node->id] - 1.0 / 3;
            shapes_.push_back({.fair = fair[node->id], .d = d, .c = d > 0 ? 1 / std::sqrt(9 * d) : 0});
        }
        std::ranges::sort(shapes_, {}, [](const Shape& shape) { return std::pair(shape.fair, shape.d); });
    }

    // A large cluster's peak varies less, and needs fewer.
    [[nodiscard]] std::size_t count() const {
        return std::clamp<std::size_t>(1'000'000 / (shapes_.size() + 1), 400, 10'000);
    }
    [[nodiscard]] std::size_t rank(double quantile) const {
        return static_cast<std::size_t>(std::ceil(quantile * static_cast<double>(count()))) - 1;
    }

    // Calls `take(trial, balance)` on all cores, for as long as it returns true.
    template <typename Take>
    void run(const Work& work, const Take& take) const {
        std::atomic<bool> wanted = true;
        forEachChunk(count(), count() / 40, work, [&](Chunk chunk) {
            std::vector<double> ratios(shapes_.size());
            for (std::size_t trial = chunk.first; trial < chunk.first + chunk.count && wanted; ++trial) {
                if (!take(trial, draw(trial, ratios))) {
                    wanted = false;
                }
            }
        });
    }

private:
    struct Shape {
        double fair;
        double d; // negative for a node without points
        double c;
    };

    Balance draw(std::size_t trial, std::vector<double>& ratios) const {
        Draws draws(trial);
        double total = 0;
        for (std::size_t node = 0; node < shapes_.size(); ++node) {
            ratios[node] = shapes_[node].d > 0 ? draws.gamma(shapes_[node].d, shapes_[node].c) : 0;
            total += ratios[node];
        }
        for (std::size_t node = 0; total > 0 && node < shapes_.size(); ++node) {
            ratios[node] /= total * shapes_[node].fair;
        }
        return balanceOf(ratios);
    }

    std::vector<Shape> shapes_;
};

} // namespace

Luck luckAt(const Cluster& cluster, std::size_t setting, const Work& work) {
    if (const std::optional<Balance> own = certainBalance(cluster, setting, work)) {
        return {.peak = {own->peak, own->peak, own->peak}, .spread = {own->spread, own->spread, own->spread}};
    }
    const Trials trials(cluster, setting, work);
    std::vector<Balance> balances(trials.count());
    trials.run(work, [&](std::size_t trial, Balance balance) {
        balances[trial] = balance;
        return true;
    });
    const auto band = [&](double Balance::* figure) {
        std::ranges::sort(balances, {}, figure);
        return Band{.low = balances[trials.rank(0.05)].*figure,
                    .median = balances[trials.rank(0.5)].*figure,
                    .high = balances[trials.rank(0.95)].*figure};
    };
    return {.peak = band(&Balance::peak), .spread = band(&Balance::spread)};
}

bool usuallyMeets(const Cluster& cluster, std::size_t setting, double peak, const Work& work) {
    if (const std::optional<Balance> own = certainBalance(cluster, setting, work)) {
        return own->peak <= peak;
    }
    const Trials trials(cluster, setting, work);
    const std::size_t allowed = trials.count() - 1 - trials.rank(0.95);
    std::atomic<std::size_t> misses = 0;
    trials.run(work, [&](std::size_t /*trial*/, Balance balance) {
        return balance.peak <= peak || ++misses <= allowed;
    });
    return misses <= allowed;
}

} // namespace ringscope
