#include "core/check/finding.h"
#include "core/hash/mix.h"
#include "core/placement/ring.h"
#include "core/systems/system.h"
#include "core/tune/costs.h"

#include <set>

namespace ringscope {
namespace {

using Kind = Finding::Kind;

// A name without its port. An IPv6 address has a port only outside brackets.
std::string_view hostOf(std::string_view name) {
    const std::size_t colon = name.rfind(':');
    const std::string_view host = name.substr(0, colon);
    const bool hasPort = colon != std::string_view::npos && wholeOf<std::uint16_t>(name.substr(colon + 1)) &&
                         (host.find(':') == std::string_view::npos || host.ends_with(']'));
    return hasPort ? host : name;
}

void checkSharedHosts(const State& state, Findings& findings, const Work& work) {
    constexpr std::size_t samples = 20'000;
    const Cluster& cluster = state.cluster;
    const auto host = [&](NodeId node) { return hostOf(cluster.name(node)); };
    std::set<std::string_view> hosts;
    const std::vector<const Node*> live = liveNodes(cluster);
    for (const Node* node : live) {
        hosts.insert(host(node->id));
    }
    if (hosts.size() == live.size()) {
        return;
    }
    Finding finding{.kind = Kind::ReplicasShareHost};
    std::vector<NodeId> nodes;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        work.throwIfStopped();
        state.placement->replicas({.hash = cluster.placement.hash->space.at(unitInterval(mix64(sample + 1)))},
                                  cluster.placement.replicas, nodes);
        std::ranges::sort(nodes, {}, host);
        if (const auto pair = std::ranges::adjacent_find(nodes, {}, host); pair != nodes.end()) {
            finding.nodes = {pair[0], pair[1]};
            finding.text = host(*pair);
            finding.size += 1.0 / samples;
        }
    }
    if (!finding.nodes.empty()) {
        findings.push_back(std::move(finding));
    }
}

// In a smaller cluster every pair shares some range, however few the tokens.
void checkQuorums(const State& state, Findings& findings, const Work& work) {
    constexpr double nearlyAll = 0.95;
    const std::size_t replicas = state.cluster.placement.replicas;
    if (replicas >= 3 && liveNodes(state.cluster).size() >= 2 * replicas) {
        if (const double pairs = quorumBreakingPairs(state, work).value_or(0); pairs > nearlyAll) {
            findings.push_back({.kind = Kind::ManyTokens, .size = pairs, .count = replicas});
        }
    }
}

void checkHeirs(const State& state, Findings& findings) {
    if (const std::optional<Failure> failure = worstFailure(state);
        failure && failure->inherited > 0.9 && failure->peak > 1.3 && liveNodes(state.cluster).size() > 2) {
        findings.push_back({.kind = Kind::HeirTakesAll,
                            .nodes = {failure->failed, failure->heir},
                            .size = failure->inherited,
                            .usual = failure->peak});
    }
}

} // namespace

void checkAvailability(const State& state, Findings& findings, const Work& work) {
    const Scheme& scheme = *state.cluster.placement.scheme;
    if (const double share = state.load.nodes[NodeId::None].share; share > 0) {
        findings.push_back({.kind = Kind::Unplaced, .size = share});
    }
    if (scheme.hasReplicas && state.cluster.placement.replicas > 1) {
        checkSharedHosts(state, findings, work.part(0, 0));
    }
    if (scheme.system != nullptr && scheme.system->keepsFailed) {
        checkQuorums(state, findings, work);
    } else if (state.placement->ring() != nullptr) {
        checkHeirs(state, findings);
    }
}

} // namespace ringscope
