#include "tests/support/textbook_history.h"

#include <cmath>
#include <functional>
#include <set>
#include <utility>

namespace ringscope::obvious {
namespace {

class Range final : public Textbook {
public:
    explicit Range(const Input& input) : cluster_(input.cluster) {
        const std::set<std::string> keys(input.keys.begin(), input.keys.end());
        if (const auto* previous = dynamic_cast<const Range*>(input.previous)) {
            inherit(previous->parts_);
        }
        if (parts_.empty()) {
            cutByWeight(keys.size());
        }
        for (const Node& node : cluster_.nodes) {
            if (node.weight > 0 && !node.backup && std::ranges::count(parts_, node.id, &Part::node) == 0) {
                const auto fullest = std::ranges::max_element(parts_, {}, &Part::keys);
                const double part = 1 / (1 + cluster_.find(fullest->node)->weight / node.weight);
                const std::ptrdiff_t taken = std::lround(static_cast<double>(fullest->keys) * part);
                fullest->keys -= taken;
                parts_.insert(fullest + 1, {.node = node.id, .keys = taken});
            }
        }
        auto first = keys.begin();
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            parts_[index].failed = cluster_.find(parts_[index].node)->failed;
            if (index > 0 && first != keys.end()) {
                cuts_.push_back(*first);
            }
            std::advance(first, parts_[index].keys);
        }
    }

    [[nodiscard]] NodeId owner(Key key) const override {
        auto part = std::find_if(partOf(key), parts_.end(), std::not_fn(&Part::failed));
        while (part == parts_.end() || part->failed) {
            --part;
        }
        return part->node;
    }
    [[nodiscard]] std::vector<NodeId> replicas(Key key, std::size_t count) const override {
        std::vector<Part> onward(parts_.size());
        std::ranges::rotate_copy(parts_, partOf(key), onward.begin());
        std::vector nodes{owner(key)};
        for (const Part& part : onward) {
            if (nodes.size() < count && !part.failed && part.node != nodes.front()) {
                nodes.push_back(part.node);
            }
        }
        return nodes;
    }

private:
    struct Part {
        NodeId node;
        std::ptrdiff_t keys;
        bool failed = false;
    };

    [[nodiscard]] std::vector<Part>::const_iterator partOf(Key key) const {
        return parts_.begin() + (std::ranges::upper_bound(cuts_, key.text, std::less{}) - cuts_.begin());
    }

    void inherit(const std::vector<Part>& old) {
        std::ptrdiff_t orphans = 0;
        for (const Part& part : old) {
            orphans += part.keys;
            if (const Node* node = cluster_.find(part.node);
                node != nullptr && node->weight > 0 && !node->backup) {
                parts_.push_back({.node = part.node, .keys = std::exchange(orphans, 0)});
            }
        }
        if (!parts_.empty()) {
            parts_.back().keys += orphans;
        }
    }

    void cutByWeight(std::size_t keyCount) {
        Cluster allUp = cluster_;
        for (Node& node : allUp.nodes) {
            node.failed = false;
        }
        const PerNode<double> fair = fairShares(allUp);
        double share = 0;
        std::ptrdiff_t given = 0;
        for (const Node& node : live(allUp)) {
            share += fair[node.id];
            parts_.push_back(
                {.node = node.id, .keys = std::lround(share * static_cast<double>(keyCount)) - given});
            given += parts_.back().keys;
        }
    }

    Cluster cluster_;
    std::vector<Part> parts_;
    std::vector<std::string> cuts_;
};

class Slots final : public Textbook {
public:
    explicit Slots(const Input& input) : table_(input.cluster.placement.slotCount) {
        if (const auto* previous = dynamic_cast<const Slots*>(input.previous);
            previous != nullptr && previous->table_.size() == table_.size()) {
            table_ = previous->table_;
        }
        PerNode<std::ptrdiff_t> held(input.cluster.idCount());
        for (const NodeId node : table_) {
            ++held[node];
        }
        const PerNode<std::ptrdiff_t> quota = quotas(input.cluster, held);
        for (std::size_t slot = table_.size(); slot-- > 0;) {
            if (held[table_[slot]] > quota[table_[slot]]) {
                --held[std::exchange(table_[slot], NodeId::None)];
            }
        }
        auto free = table_.begin();
        for (const Node& node : input.cluster.nodes) {
            for (; held[node.id] < quota[node.id]; ++held[node.id]) {
                free = std::find(free, table_.end(), NodeId::None);
                *free = node.id;
            }
        }
    }

    [[nodiscard]] NodeId owner(Key key) const override { return table_[key.hash % table_.size()]; }

private:
    // Rounded up first for nodes that need not gain by it, then for those that gain anyway.
    [[nodiscard]] PerNode<std::ptrdiff_t> quotas(const Cluster& cluster,
                                                 const PerNode<std::ptrdiff_t>& held) const {
        const PerNode<double> fair = fairShares(cluster);
        PerNode<std::ptrdiff_t> quota(cluster.idCount());
        std::set<std::tuple<bool, bool, double, NodeId>> claims;
        std::ptrdiff_t spare = std::ssize(table_);
        for (const Node& node : live(cluster)) {
            const double exact = fair[node.id] * static_cast<double>(table_.size());
            const auto whole = static_cast<std::ptrdiff_t>(exact + 1e-7);
            quota[node.id] = whole;
            spare -= whole;
            if (const double rest = exact - static_cast<double>(whole); rest >= 1e-7) {
                claims.emplace(held[node.id] <= whole, held[node.id] == whole && whole > 0, -rest, node.id);
            }
        }
        for (auto claim = claims.begin(); spare-- > 0; ++claim) {
            ++quota[std::get<NodeId>(*claim)];
        }
        return quota;
    }

    std::vector<NodeId> table_;
};

} // namespace

std::unique_ptr<Textbook> makeRange(const Input& input) {
    return std::make_unique<Range>(input);
}

std::unique_ptr<Textbook> makeSlots(const Input& input) {
    return std::make_unique<Slots>(input);
}

} // namespace ringscope::obvious
