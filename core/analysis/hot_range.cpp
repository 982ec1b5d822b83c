#include "core/analysis/hot_range.h"

namespace ringscope {

std::optional<HotRange> hotRangeOf(const State& state) {
    constexpr std::size_t nextKeys = 100;
    const KeySet& keys = state.keys->keys();
    if (!keys.hasRepeats() && !keys.isPattern()) {
        return std::nullopt;
    }
    PerNode<double> shares(state.cluster.idCount());
    for (std::size_t next = 0; keys.isPattern() && next < nextKeys; ++next) {
        shares[state.ownerOf(keys.text(keys.size() + next))] += 1.0 / nextKeys;
    }
    for (const Node& node : state.cluster.nodes) {
        shares[node.id] += keys.hasRepeats() ? state.load.amount(node.id, Measure::Requests) /
                                                   state.load.total(Measure::Requests)
                                             : 0;
    }
    const auto hottest = std::ranges::max_element(shares);
    return HotRange{.node = nodeAt(static_cast<std::size_t>(hottest - shares.begin())),
                    .share = *hottest,
                    .ofNewKeys = keys.isPattern()};
}

} // namespace ringscope
