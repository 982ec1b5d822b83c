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

Transition between(State before, State after, const Work& work) {
    Transition result{.before = std::move(before), .after = std::move(after), .change = {}, .migration = {}};
    result.change = difference(result.before.cluster, result.after.cluster);
    result.migration = measureMigration(result.before, result.after, work);
    return result;
}

} // namespace

std::vector<NodeId> Transition::nodes() const {
    std::vector<NodeId> ids;
    for (const std::vector<Node>* list : {&before.cluster.nodes, &change.add}) {
        for (const Node& node : *list) {
            ids.push_back(node.id);
        }
    }
    return ids;
}

double Transition::movedFraction() const {
    return static_cast<double>(migration.movedKeys) / std::max(1.0, after.load.total(Measure::Keys));
}

std::shared_ptr<const KeyIndex> Evaluator::indexFor(const HashFunction& hash, const Work& work) {
    const auto found = std::ranges::find(indexes_, &hash, [](const auto& index) { return &index->hash(); });
    if (found != indexes_.end()) {
        return *found;
    }
    remember(indexes_, std::make_shared<const KeyIndex>(keys_.set, hash, work), indexesKept);
    return indexes_.front();
}

State Evaluator::build(const Cluster& cluster, const Placement* previous, const Work& work) {
    const auto keys = indexFor(*cluster.placement.hash, work.part(0, 0.4));
    lastBuilt_ = buildPlacement({.cluster = cluster,
                                 .keys = keys,
                                 .similar = lastBuilt_.get(),
                                 .previous = previous,
                                 .work = work.part(0.4, 0.5)});
    return measureState(cluster, keys, lastBuilt_, work.part(0.5, 1));
}

State Evaluator::find(const Scenario& scenario, std::size_t step, const Placement* previous,
                      const Work& work) {
    if (scenario.keys != keys_) {
        keys_ = scenario.keys;
        indexes_.clear();
        recent_.clear();
    }
    const Cluster cluster = clusterAt(scenario, step);
    Known wanted;
    if (cluster.placement.scheme->remembers) {
        wanted.history = {
            .start = scenario.start,
            .steps = {scenario.steps.begin(), scenario.steps.begin() + static_cast<std::ptrdiff_t>(step)},
            .keys = keys_};
    }
    const auto known = std::ranges::find_if(recent_, [&](const Known& old) {
        return placesAlike(old.state.cluster, cluster) && old.history == wanted.history;
    });
    if (known != recent_.end()) {
        wanted.state = std::move(known->state);
        recent_.erase(known);
        wanted.state.cluster = cluster;
        wanted.state.load.nodes.resize(cluster.idCount());
    } else if (wanted.history && previous == nullptr) {
        const auto keys = indexFor(*cluster.placement.hash, work.part(0, 0.4));
        wanted.state = measureState(cluster, keys, placementAt(scenario, step, keys, work.part(0.4, 0.5)),
                                    work.part(0.5, 1));
    } else {
        wanted.state = build(cluster, previous, work);
    }
    remember(recent_, std::move(wanted), statesKept);
    return recent_.front().state;
}

State Evaluator::state(const Scenario& scenario, std::size_t step, const Work& work) {
    return find(scenario, step, nullptr, work);
}

Transition Evaluator::step(const Scenario& scenario, std::size_t step, const Work& work) {
    State before =
        state(scenario, step == 0 || step > scenario.steps.size() ? step : step - 1, work.part(0, 0.5));
    State after = step == 0 ? before : find(scenario, step, before.placement.get(), work.part(0.5, 0.9));
    return between(std::move(before), std::move(after), work.part(0.9, 1));
}

Transition Evaluator::advance(State before, const Cluster& after, const Work& work) {
    State later = build(after, before.placement.get(), work.part(0, 0.8));
    return between(std::move(before), std::move(later), work.part(0.8, 1));
}

void forEachStep(Evaluator& evaluator, const Scenario& scenario, std::size_t first, const StepVisitor& visit,
                 const Work& work) {
    if (first == scenario.steps.size()) {
        return;
    }
    const double each = 1 / static_cast<double>(scenario.steps.size() - first + 1);
    State state = evaluator.state(scenario, first, work.part(0, each));
    for (std::size_t index = first; index < scenario.steps.size(); ++index) {
        const double done = each * static_cast<double>(index - first + 1);
        Cluster after = state.cluster;
        applyStep(scenario.steps[index], after);
        Transition transition = evaluator.advance(std::move(state), after, work.part(done, done + each));
        visit(index + 1, scenario.steps[index], transition);
        state = std::move(transition.after);
    }
}

} // namespace ringscope
