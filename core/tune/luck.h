#pragma once

#include "core/tune/sweep.h"

// How clusters of one shape fare: the same weights and point counts, with ideal random points. Their
// shares are exactly Dirichlet, so this takes seeded Gamma draws and no rings.
namespace ringscope {

struct Band {
    double low = 0; // 5% of clusters are below it
    double median = 0;
    double high = 0; // 95% are at or below it
};

struct Luck {
    Band peak;
    Band spread;
};

Luck luckAt(const Cluster& cluster, std::size_t setting, const Work& work = {});

// The same as `luckAt(...).peak.high <= peak`, but quick to say no.
bool usuallyMeets(const Cluster& cluster, std::size_t setting, double peak, const Work& work = {});

} // namespace ringscope
