#pragma once

#include "core/analysis/migration.h"
#include "core/scenario/scenario.h"

#include <deque>
#include <functional>
#include <memory>

namespace ringscope {

// A change and all its results, as one bundle, so that no view can mix two states.
struct Transition {
    State before;
    State after;
    Step change; // what really differs
    Migration migration;

    // Of the keys; 0 if there are none.
    [[nodiscard]] double movedFraction() const;
    // Those of both sides, in order of joining.
    [[nodiscard]] std::vector<NodeId> nodes() const;
};

// Computes states, reusing the sorted keys and the results of the last few. For one thread at a time.
class Evaluator {
public:
    State state(const Scenario& scenario, std::size_t step, const Work& work = {});
    // Step 0 is a transition in which nothing changes. Throws Problem for a step that is not there.
    Transition step(const Scenario& scenario, std::size_t step, const Work& work = {});
    // `after` must share the roster of `before`, a state that this evaluator made from its latest keys.
    Transition advance(State before, const Cluster& after, const Work& work = {});

private:
    struct Known {
        State state;
        std::optional<Scenario> history; // up to that state, if its scheme remembers
    };

    State find(const Scenario& scenario, std::size_t step, const Placement* previous, const Work& work);
    State build(const Cluster& cluster, const Placement* previous, const Work& work);
    std::shared_ptr<const KeyIndex> indexFor(const HashFunction& hash, const Work& work);

    KeySource keys_ = KeySource::pattern();
    std::deque<std::shared_ptr<const KeyIndex>> indexes_; // newest first
    std::deque<Known> recent_;                            // newest first
    std::shared_ptr<const Placement> lastBuilt_;
};

using StepVisitor = std::function<void(std::size_t number, const Step& step, const Transition& transition)>;

// Each step after `first`, built from the one before it.
void forEachStep(Evaluator& evaluator, const Scenario& scenario, std::size_t first, const StepVisitor& visit,
                 const Work& work = {});

} // namespace ringscope
