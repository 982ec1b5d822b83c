#include "core/analysis/evaluator.h"

#include "core/placement/scheme.h"

#include <algorithm>

namespace ringscope {
namespace {

// A step's two sides, and the state that a drag has just left.
constexpr std::size_t statesKept = 3;
constexpr std::size_t indexesKept = 2;

template <typename T>
void remember(std::deque<T>& recent, T value, std::size_t most) {
    recent.push_front(std::move(value));
    if (recent.size() > most) {
        recent.pop_back();
    }
}

} // namespace

std::shared_ptr<const KeyIndex> Evaluator::indexFor(const HashFunction& hash, const Work& work) {
    const auto found = std::ranges::find(indexes_, &hash, [](const auto& index) { return &index->hash(); });
    if (found != indexes_.end()) {
        return *found;
    }
    remember(indexes_, std::make_shared<const KeyIndex>(keys_.set, hash, work), indexesKept);
    return indexes_.front();
}

State Evaluator::state(const Cluster& cluster, const KeySource& keys, const Work& work) {
    if (keys != keys_) {
        keys_ = keys;
        indexes_.clear();
        recent_.clear();
    }
    State state;
    const auto known =
        std::ranges::find_if(recent_, [&](const State& old) { return placesAlike(old.cluster, cluster); });
    if (known != recent_.end()) {
        state = std::move(*known);
        recent_.erase(known);
        state.load.nodes.resize(cluster.idCount());
    } else {
        state.keys = indexFor(*cluster.placement.hash, work.part(0, 0.7));
        state.placement = buildPlacement({.cluster = cluster,
                                          .keys = state.keys,
                                          .similar = lastBuilt_.get(),
                                          .work = work.part(0.7, 0.9)});
        state.load = measureLoad(cluster, *state.placement, *state.keys, work.part(0.9, 1));
        lastBuilt_ = state.placement;
    }
    state.cluster = cluster;
    remember(recent_, state, statesKept);
    return state;
}

Transition Evaluator::transition(const Cluster& before, const Cluster& after, const KeySource& keys,
                                 const Work& work) {
    Transition result{.before = state(before, keys, work.part(0, 0.6)),
                      .after = state(after, keys, work.part(0.6, 0.8)),
                      .change = difference(before, after),
                      .migration = {}};
    result.migration = measureMigration(result.before, result.after, work.part(0.8, 1));
    return result;
}

Transition Evaluator::step(const Scenario& scenario, std::size_t step, const Work& work) {
    const Cluster after = clusterAt(scenario, step);
    return transition(step == 0 ? after : clusterAt(scenario, step - 1), after, scenario.keys, work);
}

} // namespace ringscope
