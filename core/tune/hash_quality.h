#pragma once

#include "core/analysis/state.h"
#include "core/keys/key_source.h"
#include "core/tune/luck.h"

namespace ringscope {

// How one hash does on one ring and its keys. Chance alone fails a check about once in a thousand times.
struct HashQuality {
    const HashFunction* hash;
    Balance ranges;
    double keyPeak;
    std::size_t points;
    std::size_t distinctPoints;
    std::size_t keys;
    std::size_t distinctKeyHashes;
    std::vector<double> density; // of the keys round the ring; 1 is even
    bool rangesBeyondLuck;
    bool keysBeyondLuck; // they clump, or their shares are far from the ranges'
};

// The nodes' keys are further from their shares of the hash space than chance explains.
bool keySharesBeyondLuck(const State& state);

// `luck` is that of the state's cluster, which must be a ring.
HashQuality hashQualityOf(const State& state, const Luck& luck);

// The cluster's ring under each hash whose space holds its hand-placed points, or that its system has.
// None for a system without a ring.
std::vector<HashQuality> compareHashes(const Cluster& cluster, const KeySource& keys, const Work& work = {});

} // namespace ringscope
