#pragma once

#include "core/analysis/flow_tally.h"
#include "core/analysis/state.h"

#include <optional>

namespace ringscope {

// The hashes first..last changed owner. `first` is the greater in a range that wraps round.
struct MovedRange {
    Hash first;
    Hash last;
    NodeId from;
    NodeId to;

    bool operator==(const MovedRange&) const = default;
};

struct Migration {
    std::size_t movedKeys = 0;
    std::size_t movedRequests = 0;
    // Moved between two nodes that the change left alone.
    std::size_t needlessKeys = 0;
    // Of the hash space, where that is known exactly.
    std::optional<double> movedShare;
    // The least that a perfectly balanced scheme would move: the sum of the rises in fair share.
    double evenShare = 0;
    // Only pairs between which keys moved.
    BigVector<Flow> flows;
    // Both states are rings over one hash. Only then are there ranges, in order of `last`.
    bool hasRanges = false;
    BigVector<MovedRange> ranges;
};

// The two states must share their roster and their keys.
Migration measureMigration(const State& before, const State& after, const Work& work = {});

// The nodes between which no move is needless, and NodeId::None.
NodeFlags changedNodes(const Cluster& before, const Cluster& after);

// The ranges that changed owner or, between two tables of one size, the runs of slots. Nothing otherwise.
std::optional<std::vector<MovedRange>> movedRanges(const State& before, const State& after,
                                                   const Migration& migration);

// The part of the hash space that moved needlessly, where that is known exactly.
std::optional<double> needlessShare(const State& before, const State& after, const Migration& migration);

// The key, if just one moved and there are few enough to name it at no cost.
std::optional<std::string> soleMovedKey(const State& before, const State& after, const Migration& migration);

// What hash % n would have moved between the same two clusters.
struct ModuloContrast {
    std::size_t movedKeys = 0;
    std::size_t keysTried = 0; // fewer than all when the keys were sampled

    [[nodiscard]] double fraction() const {
        return keysTried == 0 ? 0 : static_cast<double>(movedKeys) / static_cast<double>(keysTried);
    }
};

ModuloContrast contrastWithModulo(const State& before, const State& after);

} // namespace ringscope
