#include "core/base/problem.h"
#include "core/hash/mix.h"
#include "core/systems/system_ring.h"

#include <cmath>
#include <set>

namespace ringscope {
namespace {

// NetworkTopologyStrategy in one datacenter. With one rack it is SimpleStrategy.
class TokenRing final : public SystemRing {
public:
    TokenRing(const BuildInput& input, BigVector<Point> points)
        : SystemRing(input, std::move(points), {.ignoresFailure = true}), racks_(input.cluster.idCount()) {
        std::map<std::string_view, std::size_t> numbers;
        for (const Node* node : primaries(cluster())) {
            racks_[node->id] = numbers.try_emplace(node->zone, numbers.size()).first->second;
            ++nodeCount_;
        }
        rackCount_ = numbers.size();
    }

    void replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const override {
        walk(key.hash, count, nodes, [](const Visit&) {});
    }

    [[nodiscard]] Working explain(Key key, std::size_t replicaCount) const override {
        RingWalk working;
        std::vector<NodeId> nodes;
        std::size_t skips = 0;
        std::size_t unlisted = 0;
        walk(key.hash, replicaCount, nodes, [&](Visit visit) {
            if (!visit.taken() && ++skips > mostSkipsListed) {
                ++unlisted;
            } else {
                visit.unlistedBefore = std::exchange(unlisted, 0);
                working.visits.push_back(visit);
            }
        });
        return working;
    }

private:
    template <typename Note>
    void walk(Hash hash, std::size_t count, std::vector<NodeId>& nodes, const Note& note) const {
        const Ring& tokens = *ring();
        nodes.clear();
        // A rack may be used again only as often as there are more replicas than racks.
        std::size_t spare = count - std::min(count, rackCount_);
        for (std::size_t point = tokens.arcAt(hash); nodes.size() < std::min(count, nodeCount_); ++point) {
            point %= tokens.size();
            const PointId id = tokens.points()[point];
            Visit visit{.position = tokens.arcs()[point].end,
                        .node = id.node,
                        .vnode = id.vnode,
                        .verdict = Visit::Verdict::Taken};
            const bool rackUsed =
                std::ranges::any_of(nodes, [&](NodeId node) { return racks_[node] == racks_[id.node]; });
            if (rackUsed && std::ranges::count(nodes, id.node) > 0) {
                visit.verdict = Visit::Verdict::NodeUsed;
            } else if (rackUsed && spare == 0) {
                visit.verdict = Visit::Verdict::ZoneUsed;
            } else {
                spare -= rackUsed ? 1 : 0;
                nodes.push_back(id.node);
            }
            note(visit);
        }
    }

    PerNode<std::size_t> racks_;
    std::size_t rackCount_ = 0;
    std::size_t nodeCount_ = 0;
};

void check(const Cluster& cluster) {
    double tokens = 0;
    for (const Node& node : cluster.nodes) {
        tokens += node.weight;
        if (node.positions && node.weight != static_cast<double>(node.positions->size())) {
            throw Problem(Fault::TokensAreFixed, {.field = "weight"},
                          {cluster.name(node.id), std::to_string(node.positions->size())});
        }
    }
    checkPointCount(tokens);
}

std::shared_ptr<const Placement> build(const BuildInput& input) {
    BigVector<Point> points;
    for (const Node* node : primaries(input.cluster)) {
        const Hash seed = nameSeed(input.cluster, node->id);
        for (std::uint32_t number = 0; number < node->weight; ++number) {
            points.push_back({.position = node->positions ? (*node->positions)[number] : rehash(seed, number),
                              .id = {.node = node->id, .vnode = number}});
        }
    }
    return std::make_shared<const TokenRing>(input, std::move(points));
}

} // namespace

Scheme cassandraScheme() {
    static const System system{.hashes = {"cassandra-murmur3"},
                               .keepsFailed = true,
                               .knob = System::Knob::Tokens,
                               .lines = [](const Cluster& cluster) {
                                   std::set<long long> counts;
                                   for (const Node* node : primaries(cluster)) {
                                       counts.insert(std::llround(node->weight));
                                   }
                                   std::string text;
                                   for (const long long count : counts) {
                                       text += "num_tokens: " + std::to_string(count) + '\n';
                                   }
                                   return text;
                               }};
    return {.name = "cassandra",
            .weights = Scheme::Weights::WhenJoining,
            .hasReplicas = true,
            .check = check,
            .build = build,
            .system = &system};
}

} // namespace ringscope
