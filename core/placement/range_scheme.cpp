#include "core/keys/text_order.h"
#include "core/placement/placement.h"
#include "core/placement/scheme.h"

#include <bit>
#include <cmath>

namespace ringscope {
namespace {

using Interval = KeyLine::Interval;

// The keys in bytewise order, cut into one interval for each node.
class RangePlacement final : public Placement {
public:
    RangePlacement(std::vector<Interval> intervals, std::size_t keyCount) : intervals_(std::move(intervals)) {
        // An interval that starts after the last key has no key to start at, and takes none.
        for (const Interval& interval : std::span(intervals_).subspan(1)) {
            if (interval.firstRank < keyCount) {
                cuts_.emplace_back(interval.firstKey);
                cutDigits_.push_back(0);
            }
        }
        if (!cuts_.empty()) {
            shared_ = {cuts_.front().begin(), std::ranges::mismatch(cuts_.front(), cuts_.back()).in1};
            std::ranges::transform(cuts_, cutDigits_.begin(),
                                   [&](std::string_view cut) { return textDigits(cut, shared_.size()); });
        }
    }

    void route(KeyBatch keys, NodeId* owners) const override {
        std::ranges::transform(keys.texts, owners,
                               [&](std::string_view text) { return intervals_[intervalOf(text)].owner; });
    }

    void replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const override {
        const std::size_t first = intervalOf(key.text);
        nodes = {intervals_[first].owner};
        for (std::size_t next = 1; next < intervals_.size() && nodes.size() < count; ++next) {
            const Interval& interval = intervals_[(first + next) % intervals_.size()];
            if (interval.owner == interval.node && interval.node != nodes.front()) {
                nodes.push_back(interval.node);
            }
        }
    }

    [[nodiscard]] Working explain(Key key, std::size_t /*replicaCount*/) const override {
        const std::size_t index = intervalOf(key.text);
        return KeyInterval{.from = index > 0 ? std::optional<std::string>(cuts_[index - 1]) : std::nullopt,
                           .below = index < cuts_.size() ? std::optional<std::string>(cuts_[index])
                                                         : std::nullopt};
    }

    [[nodiscard]] std::size_t bytes() const override {
        std::size_t total = intervals_.size() * sizeof(NodeId);
        for (const std::string_view cut : cuts_) {
            total += cut.size() + sizeof(Hash);
        }
        return total;
    }

    [[nodiscard]] Mechanism mechanism() const override { return KeyLine{intervals_}; }
    [[nodiscard]] const std::vector<Interval>& intervals() const { return intervals_; }

private:
    // Numbers made of the first bytes that differ narrow the search without a branch, and texts finish it.
    [[nodiscard]] std::size_t intervalOf(std::string_view text) const {
        if (cuts_.empty() || !text.starts_with(shared_)) {
            return text < shared_ ? 0 : cuts_.size();
        }
        const Hash digits = textDigits(text, shared_.size());
        std::size_t below = 0;
        for (std::size_t left = cutDigits_.size(); left > 1; left -= left / 2) {
            below += static_cast<std::size_t>(cutDigits_[below + left / 2 - 1] < digits) * (left / 2);
        }
        below += static_cast<std::size_t>(cutDigits_[below] < digits);
        if (below == cuts_.size() || cutDigits_[below] != digits) {
            return below;
        }
        return static_cast<std::size_t>(std::ranges::upper_bound(cuts_, text) - cuts_.begin());
    }

    std::vector<Interval> intervals_;
    std::vector<std::string_view> cuts_;
    std::vector<Hash> cutDigits_;
    std::string_view shared_; // by all the cuts
};

// Also while it is down.
bool holdsInterval(const Node& node) {
    return node.weight > 0 && !node.backup;
}

Interval intervalFrom(std::size_t firstRank, NodeId node) {
    return {.firstRank = firstRank, .node = node, .owner = node, .firstKey = {}};
}

std::vector<Interval> cutByWeight(Cluster cluster, std::size_t keyCount) {
    for (Node& node : cluster.nodes) {
        node.failed = false;
    }
    const PerNode<double> fair = fairShares(cluster);
    std::vector<Interval> intervals;
    double before = 0;
    for (const Node* node : liveNodes(cluster)) {
        intervals.push_back(intervalFrom(
            static_cast<std::size_t>(std::round(before * static_cast<double>(keyCount))), node->id));
        before += fair[node->id];
    }
    return intervals;
}

// An interval whose node has gone joins the next, or at the end the one before.
std::vector<Interval> survivors(const std::vector<Interval>& old, const PerNode<const Node*>& members) {
    std::vector<Interval> intervals;
    std::size_t start = 0;
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (const Node* node = members[old[index].node]; node != nullptr && holdsInterval(*node)) {
            intervals.push_back(intervalFrom(start, node->id));
            start = index + 1 < old.size() ? old[index + 1].firstRank : 0;
        }
    }
    return intervals;
}

void splitFullest(std::vector<Interval>& intervals, const Node& joining, const PerNode<const Node*>& members,
                  std::size_t keyCount) {
    const auto end = [&](std::size_t index) {
        return index + 1 < intervals.size() ? intervals[index + 1].firstRank : keyCount;
    };
    const auto size = [&](std::size_t index) { return end(index) - intervals[index].firstRank; };
    std::size_t fullest = 0;
    for (std::size_t index = 1; index < intervals.size(); ++index) {
        fullest = size(index) > size(fullest) ? index : fullest;
    }
    const double part = 1 / (1 + members[intervals[fullest].node]->weight / joining.weight);
    const auto taken = static_cast<std::size_t>(std::round(static_cast<double>(size(fullest)) * part));
    intervals.insert(intervals.begin() + static_cast<std::ptrdiff_t>(fullest) + 1,
                     intervalFrom(end(fullest) - taken, joining.id));
}

// A failed node keeps its interval, and meanwhile the next live node serves it, or else the last one.
void coverForFailed(std::vector<Interval>& intervals, const PerNode<const Node*>& members) {
    NodeId heir = NodeId::None;
    for (const Interval& interval : intervals) {
        heir = members[interval.node]->failed ? heir : interval.node;
    }
    for (std::size_t index = intervals.size(); index-- > 0;) {
        heir = members[intervals[index].node]->failed ? heir : intervals[index].node;
        intervals[index].owner = heir;
    }
}

std::shared_ptr<const Placement> build(const BuildInput& input) {
    const std::span<const std::uint32_t> order = input.keys->textOrder(input.work);
    const PerNode<const Node*> members = input.cluster.byId();
    const auto* previous = dynamic_cast<const RangePlacement*>(input.previous);
    std::vector<Interval> intervals =
        previous != nullptr ? survivors(previous->intervals(), members) : std::vector<Interval>{};
    if (intervals.empty()) {
        intervals = cutByWeight(input.cluster, order.size());
    }
    NodeFlags placed(input.cluster.idCount());
    for (const Interval& interval : intervals) {
        placed[interval.node] = 1;
    }
    for (const Node& node : input.cluster.nodes) {
        if (holdsInterval(node) && placed[node.id] == 0) {
            splitFullest(intervals, node, members, order.size());
        }
    }
    coverForFailed(intervals, members);
    for (Interval& interval : intervals) {
        interval.firstKey =
            interval.firstRank < order.size() ? input.keys->keys().text(order[interval.firstRank]) : "";
    }
    return std::make_shared<const RangePlacement>(std::move(intervals), order.size());
}

} // namespace

Scheme rangeScheme() {
    return {.name = "range",
            .weights = Scheme::Weights::WhenJoining,
            .hasReplicas = true,
            .usesHash = false,
            .needsKeys = true,
            .remembers = true,
            // Grown from one node, the fullest interval is 1 / 2^floor(log2 n) of the keys.
            .growthMoves = [](std::size_t nodes) { return 0.5 / static_cast<double>(std::bit_floor(nodes)); },
            .build = build};
}

} // namespace ringscope
