#include "tests/support/textbook.h"

#include "core/hash/mix.h"
#include "core/placement/scheme.h"
#include "tests/support/key_texts.h"
#include "tests/support/obvious.h"
#include "tests/support/textbook_history.h"

#include <cmath>
#include <set>
#include <unordered_map>

namespace ringscope::obvious {
namespace {

using testing::Texts;

Hash xxh3(std::string_view text) {
    return hashFunctions().front()(text);
}

std::vector<Node> liveByName(const Cluster& cluster) {
    std::vector<Node> nodes = live(cluster);
    std::ranges::sort(nodes, {}, [&](const Node& node) { return cluster.name(node.id); });
    return nodes;
}

class Nobody final : public Textbook {
public:
    [[nodiscard]] NodeId owner(Key /*key*/) const override { return NodeId::None; }
};

class PlainRing final : public Textbook {
public:
    explicit PlainRing(const Input& input) : cluster_(input.cluster), ring_(cluster_) {}

    [[nodiscard]] NodeId owner(Key key) const override { return ring_.owner(key.hash); }
    [[nodiscard]] std::vector<NodeId> replicas(Key key, std::size_t count) const override {
        return ring_.replicas(key.hash, count);
    }

private:
    Cluster cluster_;
    Ring ring_;
};

class Modulo final : public Textbook {
public:
    explicit Modulo(const Input& input) : nodes_(live(input.cluster)) {}

    [[nodiscard]] NodeId owner(Key key) const override { return nodes_[key.hash % nodes_.size()].id; }
    [[nodiscard]] std::vector<NodeId> replicas(Key key, std::size_t count) const override {
        std::vector<NodeId> nodes;
        while (nodes.size() < std::min(count, nodes_.size())) {
            nodes.push_back(owner({.hash = key.hash % nodes_.size() + nodes.size()}));
        }
        return nodes;
    }

private:
    std::vector<Node> nodes_;
};

class Rendezvous final : public Textbook {
public:
    explicit Rendezvous(const Input& input) {
        for (const Node& node : live(input.cluster)) {
            nodes_.push_back(
                {.id = node.id, .weight = node.weight, .seed = xxh3(input.cluster.name(node.id))});
        }
    }

    [[nodiscard]] NodeId owner(Key key) const override {
        std::pair best(0.0, NodeId::None);
        for (const Entrant& node : nodes_) {
            best = std::max(best, std::pair(node.score(key), node.id));
        }
        return best.second;
    }
    [[nodiscard]] std::vector<NodeId> replicas(Key key, std::size_t count) const override {
        std::vector<Entrant> ranked = nodes_;
        std::ranges::sort(ranked, std::greater{}, [&](const Entrant& node) { return node.score(key); });
        std::vector<NodeId> nodes(std::min(count, ranked.size()));
        std::ranges::transform(std::span(ranked).first(nodes.size()), nodes.begin(), &Entrant::id);
        return nodes;
    }

private:
    struct Entrant {
        NodeId id;
        double weight;
        Hash seed;

        [[nodiscard]] double score(Key key) const {
            return -weight / std::log(unitInterval(mix64(mix64(key.hash) ^ seed)));
        }
    };

    std::vector<Entrant> nodes_;
};

class Jump final : public Textbook {
public:
    explicit Jump(const Input& input) : nodes_(live(input.cluster)) {}

    [[nodiscard]] NodeId owner(Key key) const override {
        std::size_t bucket = 0;
        for (std::size_t next = 0; next < nodes_.size();) {
            bucket = next;
            key.hash = key.hash * 2862933555777941757U + 1;
            next = static_cast<std::size_t>(static_cast<double>(bucket + 1) *
                                            (0x1p31 / static_cast<double>((key.hash >> 33U) + 1)));
        }
        return nodes_[bucket].id;
    }

private:
    std::vector<Node> nodes_;
};

class Maglev final : public Textbook {
public:
    explicit Maglev(const Input& input) : table_(input.cluster.placement.tableSize) {
        std::vector<Node> nodes = live(input.cluster);
        std::ranges::sort(nodes, {}, [&](const Node& node) {
            return std::pair(-node.weight, input.cluster.name(node.id));
        });
        PerNode<double> turns(input.cluster.idCount());
        PerNode<std::size_t> wishes(input.cluster.idCount());
        const auto due = [&](const Node& node) {
            return (turns[node.id] + 0.5) * (nodes[0].weight / node.weight);
        };
        const std::size_t size = table_.size();
        for (std::size_t filled = 0; filled < size; ++filled) {
            const NodeId node = std::ranges::min_element(nodes, {}, due)->id;
            const Hash seed = xxh3(input.cluster.name(node));
            const auto wish = [&] {
                return (rehash(seed, 0) % size + wishes[node] * (rehash(seed, 1) % (size - 1) + 1)) % size;
            };
            while (table_[wish()] != NodeId::None) {
                ++wishes[node];
            }
            table_[wish()] = node;
            ++turns[node];
        }
    }

    [[nodiscard]] NodeId owner(Key key) const override { return table_[key.hash % table_.size()]; }

private:
    std::vector<NodeId> table_;
};

class MultiProbe final : public Textbook {
public:
    explicit MultiProbe(const Input& input) : probes_(input.cluster.placement.probes) {
        const PlacementSettings& placement = input.cluster.placement;
        const Hash last = placement.hash->space.last;
        for (const Node& node : liveByName(input.cluster)) {
            const Hash position = (*placement.hash)(label(placement.label, input.cluster.name(node.id), 0));
            points_.emplace(last == UINT64_MAX ? position : position * (UINT64_MAX / (last + 1)), node.id);
        }
    }

    [[nodiscard]] NodeId owner(Key key) const override {
        std::pair nearest(UINT64_MAX, NodeId::None);
        for (std::size_t probe = 0; probe < probes_; ++probe) {
            const Hash position = rehash(key.hash, probe);
            const auto next = points_.lower_bound(position);
            const auto& [point, node] = next == points_.end() ? *points_.begin() : *next;
            nearest = std::min(nearest, {point - position, node});
        }
        return nearest.second;
    }

private:
    std::size_t probes_;
    std::map<Hash, NodeId> points_;
};

class BoundedLoad final : public Textbook {
public:
    explicit BoundedLoad(const Input& input) {
        const Ring ring(input.cluster);
        std::set<std::tuple<Hash, Hash, std::string_view>> inOrder;
        for (const std::string& key : input.keys) {
            inOrder.emplace((*input.cluster.placement.hash)(key), xxh3(key), key);
        }
        PerNode<std::size_t> room = caps(input.cluster, inOrder.size());
        const std::vector<Ring::Point>& points = ring.points();
        for (const auto& [hash, tie, key] : inOrder) {
            NodeId& node = owners_[std::string(key)];
            for (std::size_t point = ring.successor(hash); !points.empty() && node == NodeId::None; ++point) {
                if (const NodeId next = points[point % points.size()].node->id; room[next] > 0) {
                    --room[next];
                    node = next;
                }
            }
        }
    }

    [[nodiscard]] NodeId owner(Key key) const override { return owners_.at(std::string(key.text)); }

private:
    std::unordered_map<std::string, NodeId> owners_;
};

template <typename Form>
std::unique_ptr<Textbook> make(const Input& input) {
    return std::make_unique<Form>(input);
}

} // namespace

std::vector<Node> live(const Cluster& cluster) {
    std::vector<Node> nodes = cluster.nodes;
    std::erase_if(nodes, [](const Node& node) { return node.failed || node.backup || node.weight == 0; });
    return nodes;
}

std::vector<NodeId> Textbook::replicas(Key key, std::size_t /*count*/) const {
    const NodeId node = owner(key);
    return node == NodeId::None ? std::vector<NodeId>{} : std::vector{node};
}

std::unique_ptr<Textbook> textbook(const Cluster& cluster, const Texts& keys, const Textbook* previous) {
    static const std::map<std::string_view, std::unique_ptr<Textbook> (*)(const Input&)> forms{
        {"ring", make<PlainRing>},
        {"modulo", make<Modulo>},
        {"range", makeRange},
        {"rendezvous", make<Rendezvous>},
        {"jump", make<Jump>},
        {"maglev", make<Maglev>},
        {"multi-probe", make<MultiProbe>},
        {"bounded-load", make<BoundedLoad>},
        {"slots", makeSlots}};
    if (live(cluster).empty()) {
        return std::make_unique<Nobody>();
    }
    return forms.at(cluster.placement.scheme->name)({.cluster = cluster, .keys = keys, .previous = previous});
}

std::unique_ptr<Textbook> textbookAt(const Scenario& scenario, std::size_t step) {
    const Cluster cluster = clusterAt(scenario, step);
    const Scheme& scheme = *cluster.placement.scheme;
    const bool continues =
        step > 0 && scheme.remembers && clusterAt(scenario, step - 1).placement.scheme == &scheme;
    const auto previous = continues ? textbookAt(scenario, step - 1) : nullptr;
    return textbook(cluster, scheme.needsKeys ? testing::distinctKeys(*scenario.keys.set) : Texts{},
                    previous.get());
}

std::vector<NodeId> owners(const Textbook& scheme, const HashFunction& hash, const Texts& keys) {
    std::vector<NodeId> result;
    result.reserve(keys.size());
    for (const std::string& key : keys) {
        result.push_back(scheme.owner({.hash = hash(key), .text = key}));
    }
    return result;
}

} // namespace ringscope::obvious
