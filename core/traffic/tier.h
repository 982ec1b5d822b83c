#pragma once

#include "core/traffic/demand.h"
#include "core/traffic/machines.h"
#include "core/traffic/router.h"

namespace ringscope {

// What the nodes are: caches in front of a backend, or a store.
class Tier {
public:
    // The parts of a simulation that both kinds work with.
    struct Parts {
        const Traffic& traffic;
        const Demand& demand;
        const Membership& membership;
        Router& router;
        Machines& machines;
        Run& run;
    };

    virtual ~Tier() = default;

    // Finishes what was due by now, before the cluster changes.
    virtual void settle(Tick /*now*/) {}
    // The router has already followed the change.
    virtual void follow(const Membership::Change& change, const Work& work) = 0;
    virtual void startSecond(std::size_t /*second*/) {}
    // Serves a batch of prepared keys, one each tick, and returns the answer to the last.
    virtual Answer serve(Tick first, std::span<const KeyId> keys, Tally& tally) = 0;
    // May mark which of the second's hottest keys it spread.
    virtual void endSecond(std::size_t second, std::span<HotKey> hottest) = 0;
    virtual void finish() {}
};

std::unique_ptr<Tier> makeCacheTier(const Tier::Parts& parts, const Work& work);
std::unique_ptr<Tier> makeStoreTier(const Tier::Parts& parts, const Work& work);

} // namespace ringscope
