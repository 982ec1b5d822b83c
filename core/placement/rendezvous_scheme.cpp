#include "core/hash/mix.h"
#include "core/placement/placement.h"
#include "core/placement/scheme.h"

#include <array>
#include <cmath>
#include <map>

namespace ringscope {
namespace {

// A key's draw for a node is u in (0, 1), and its score is -weight / ln(u).
class RendezvousPlacement final : public Placement {
public:
    explicit RendezvousPlacement(const Cluster& cluster) {
        std::map<double, std::vector<Entrant>> byWeight;
        for (const Node* node : liveNodesByName(cluster)) {
            byWeight[node->weight].push_back({.seed = nameSeed(cluster, node->id), .id = node->id});
        }
        for (auto& [weight, entrants] : byWeight) {
            count_ += entrants.size();
            classes_.push_back({.weight = weight, .entrants = std::move(entrants)});
        }
    }

    // Among equal weights the highest draw wins, so only one logarithm is needed for each weight.
    void route(KeyBatch keys, NodeId* owners) const override {
        for (const Hash hash : keys.hashes) {
            const Hash key = mix64(hash);
            double best = -1;
            for (const WeightClass& equals : classes_) {
                const auto [draw, node] = highestDraw(key, equals.entrants);
                // -ln(u) >= 1 - u, which rules most classes out without even that one.
                if (classes_.size() == 1) {
                    *owners = node;
                } else if (equals.weight >= best * (1 - unitInterval(draw)) &&
                           score(equals.weight, draw) > best) {
                    best = score(equals.weight, draw);
                    *owners = node;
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
    [[nodiscard]] std::size_t bytes() const override { return count_ * sizeof(Entrant); }
    [[nodiscard]] Mechanism mechanism() const override { return ScoreSheet{}; }

private:
    struct Entrant {
        Hash seed;
        NodeId id;
    };

    struct WeightClass {
        double weight;
        std::vector<Entrant> entrants;
    };

    static double score(double weight, Hash draw) { return -weight / std::log(unitInterval(draw)); }

    static std::pair<Hash, NodeId> highestDraw(Hash key, std::span<const Entrant> entrants) {
        // A draw uses only its top bits, so the low ones can carry the entrant, and a plain maximum will do.
        constexpr Hash placeMask = (1U << 14U) - 1;
        Hash highest = 0;
        for (std::size_t place = 0; place < entrants.size(); ++place) {
            highest = std::max(highest, (mix64(key ^ entrants[place].seed) | placeMask) - place);
        }
        return {highest | placeMask, entrants[placeMask - (highest & placeMask)].id};
    }

    [[nodiscard]] Scores rank(Hash hash, std::size_t count) const {
        std::vector<std::tuple<double, std::size_t, NodeId>> all;
        all.reserve(count_);
        for (const WeightClass& equals : classes_) {
            for (const Entrant& entrant : equals.entrants) {
                all.emplace_back(-score(equals.weight, highestDraw(mix64(hash), {&entrant, 1}).first),
                                 all.size(), entrant.id);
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
