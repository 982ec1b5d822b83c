#pragma once

#include "core/traffic/run.h"

namespace ringscope::obvious {

struct PlayedSecond {
    Tally tally;
    PerNode<std::uint32_t> nodeRequests;
    std::map<KeyId, std::uint32_t> keyRequests;
};

// The scenario's traffic through caches, one request at a time. Only the requests and the dice are those of
// `simulate`.
std::vector<PlayedSecond> playCaches(const Scenario& scenario);

} // namespace ringscope::obvious
