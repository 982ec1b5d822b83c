#include "core/hash/mix.h"
#include "core/placement/placement.h"
#include "core/placement/scheme.h"

#include <array>
#include <cmath>
#include <map>

namespace ringscope {
namespace {

// A draw uses only its top bits, so the low ones can carry the entrant, and a plain maximum will do.
constexpr Hash placeMask = (1U << 14U) - 1;

[[gnu::always_inline]] inline Hash highestEntry(Hash key, std::span<const Hash> seeds) {
    Hash highest = 0;
    for (std::size_t place = 0; place < seeds.size(); ++place) {
        highest = std::max(highest, (mix64(key ^ seeds[place]) | placeMask) - place);
    }
    return highest;
}

#ifdef __x86_64__
// The same loop, compiled for processors that multiply eight hashes at once.
[[gnu::target("avx512dq")]] Hash highestEntryInEights(Hash key, std::span<const Hash> seeds) {
    return highestEntry(key, seeds);
}
#endif

// The draw, and its place among the seeds.
std::pair<Hash, std::size_t> highestDraw(Hash key, std::span<const Hash> seeds) {
    const auto split = [](Hash entry) {
        return std::pair(entry | placeMask, placeMask - (entry & placeMask));
    };
#ifdef __x86_64__
    if (constexpr std::size_t worthIt = 16; seeds.size() >= worthIt && __builtin_cpu_supports("avx512dq")) {
        return split(highestEntryInEights(key, seeds));
    }
#endif
    return split(highestEntry(key, seeds));
}

// A key's draw for a node is u in (0, 1), and its score is -weight / ln(u).
class RendezvousPlacement final : public Placement {
public:
    explicit RendezvousPlacement(const Cluster& cluster) {
        std::map<double, WeightClass> byWeight;
        for (const Node* node : liveNodesByName(cluster)) {
            WeightClass& equals = byWeight[node->weight];
            equals.weight = node->weight;
            equals.seeds.push_back(nameSeed(cluster, node->id));
            equals.nodes.push_back(node->id);
            ++count_;
        }
        for (auto& [weight, equals] : byWeight) {
            classes_.push_back(std::move(equals));
        }
    }

    // Among equal weights the highest draw wins, so only one logarithm is needed for each weight.
    void route(KeyBatch keys, NodeId* owners) const override {
        for (const Hash hash : keys.hashes) {
            const Hash key = mix64(hash);
            double best = -1;
            for (const WeightClass& equals : classes_) {
                const auto [draw, place] = highestDraw(key, equals.seeds);
                // -ln(u) >= 1 - u, which rules most classes out without even that one.
                if (classes_.size() == 1) {
                    *owners = equals.nodes[place];
                } else if (equals.weight >= best * (1 - unitInterval(draw)) &&
                           score(equals.weight, draw) > best) {
                    best = score(equals.weight, draw);
                    *owners = equals.nodes[place];
                }
            }
            ++owners;
        }
    }

    void replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const override {
        nodes.clear();
        for (const auto& [node, points] : rank(key.hash, count).ranked) {
            nodes.push_back(node);
        }
    }

    [[nodiscard]] Working explain(Key key, std::size_t /*replicaCount*/) const override {
        return rank(key.hash, count_);
    }
    [[nodiscard]] std::size_t bytes() const override {
        return count_ * 2 * sizeof(Hash); // a seed and a weight
    }
    [[nodiscard]] Mechanism mechanism() const override { return ScoreSheet{}; }

private:
    struct WeightClass {
        double weight = 0;
        std::vector<Hash> seeds;
        std::vector<NodeId> nodes;
    };

    static double score(double weight, Hash draw) { return -weight / std::log(unitInterval(draw)); }

    [[nodiscard]] Scores rank(Hash hash, std::size_t count) const {
        std::vector<std::tuple<double, std::size_t, NodeId>> all;
        all.reserve(count_);
        for (const WeightClass& equals : classes_) {
            for (std::size_t place = 0; place < equals.seeds.size(); ++place) {
                const Hash draw = highestDraw(mix64(hash), {&equals.seeds[place], 1}).first;
                all.emplace_back(-score(equals.weight, draw), all.size(), equals.nodes[place]);
            }
        }
        const std::span best = std::span(all).first(std::min(count, all.size()));
        std::partial_sort(all.begin(), all.begin() + std::ssize(best), all.end());
        Scores scores;
        for (const auto& [negated, order, node] : best) {
            scores.ranked.emplace_back(node, -negated);
        }
        return scores;
    }

    std::vector<WeightClass> classes_;
    std::size_t count_ = 0;
};

std::shared_ptr<const Placement> build(const BuildInput& input) {
    return std::make_shared<const RendezvousPlacement>(input.cluster);
}

} // namespace

Scheme rendezvousScheme() {
    return {.name = "rendezvous", .weights = Scheme::Weights::Followed, .hasReplicas = true, .build = build};
}

} // namespace ringscope
