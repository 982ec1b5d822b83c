#include "core/check/finding.h"
#include "core/tune/hash_quality.h"
#include "core/tune/imbalance.h"

namespace ringscope {
namespace {

using Kind = Finding::Kind;

// With millions of keys a deviation can be beyond luck and still not matter.
void checkClumps(const State& state, Findings& findings) {
    constexpr double noticeable = 1.1;
    if (!state.load.hasShares || has(findings, Kind::NarrowKeyHash) || !keySharesBeyondLuck(state)) {
        return;
    }
    const auto keyShare = [&](NodeId node) {
        return state.load.nodes[node].keys / static_cast<double>(state.load.keys);
    };
    const NodeId fullest = std::ranges::max(idsOf(liveNodes(state.cluster)), {}, [&](NodeId node) {
        return keyShare(node) - noticeable * state.load.nodes[node].share;
    });
    if (const double share = state.load.nodes[fullest].share; keyShare(fullest) > noticeable * share) {
        findings.push_back(
            {.kind = Kind::KeysClump, .nodes = {fullest}, .size = keyShare(fullest), .usual = share});
    }
}

} // namespace

void checkKeys(const State& state, Findings& findings) {
    // A key that was asked for only a few times is not known to be hot.
    constexpr double leastHotRequests = 10;
    if (liveNodes(state.cluster).size() < 2 || state.load.keys == 0) {
        return;
    }
    checkClumps(state, findings);
    const Imbalance imbalance = imbalanceOf(state);
    const NodeId owner = state.ownerOf(imbalance.hottestKey);
    if (owner != NodeId::None &&
        imbalance.hottestShare * static_cast<double>(state.load.requests) >= leastHotRequests &&
        imbalance.hottestShare > (tolerablePeak - 1) * state.load.nodes[owner].fairShare) {
        findings.push_back({.kind = Kind::HotKey,
                            .nodes = {owner},
                            .size = imbalance.hottestShare,
                            .usual = state.load.ratio(owner, Measure::Requests),
                            .text = imbalance.hottestKey});
    }
    if (imbalance.fewKeys > tolerablePeak) {
        findings.push_back({.kind = Kind::FewKeys, .size = imbalance.fewKeys, .count = state.load.keys});
    }
}

} // namespace ringscope
