#pragma once

#include "core/analysis/migration.h"
#include "core/scenario/scenario.h"

#include <deque>
#include <memory>

namespace ringscope {

// A change and all its results, as one bundle, so that no view can mix two states.
struct Transition {
    State before;
    State after;
    Step change; // what really differs
    Migration migration;
};

// Computes states, reusing the sorted keys and the rings of the last few. For one thread at a time.
class Evaluator {
public:
    State state(const Cluster& cluster, const KeySource& keys, const Work& work = {});
    // The two clusters must share their roster.
    Transition transition(const Cluster& before, const Cluster& after, const KeySource& keys,
                          const Work& work = {});
    // Step 0 is a transition in which nothing changes.
    Transition step(const Scenario& scenario, std::size_t step, const Work& work = {});

private:
    std::shared_ptr<const KeyIndex> indexFor(const HashFunction& hash, const Work& work);

    KeySource keys_ = KeySource::pattern();
    std::deque<std::shared_ptr<const KeyIndex>> indexes_; // newest first
    std::deque<State> recent_;                            // newest first
    std::shared_ptr<const Placement> lastBuilt_;
};

} // namespace ringscope
