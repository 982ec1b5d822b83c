#include "core/tune/costs.h"

#include "core/analysis/flow_tally.h"
#include "core/placement/ring.h"
#include "core/placement/scheme.h"

#include <algorithm>
#include <set>

namespace ringscope {
namespace {

// Shares are tallied as whole numbers of these, rounded at the points so that no error adds up.
constexpr double unitsPerTurn = 0x1p31;

// From each node to the nodes that would take over its ranges.
BigVector<Flow> inheritances(const Ring& ring, std::size_t idCount) {
    const std::span<const Arc> arcs = ring.arcs();
    const auto units = [&](std::size_t arc) {
        return static_cast<std::uint32_t>(ring.space().fraction(arcs[arc].end) * unitsPerTurn);
    };
    const auto other =
        std::ranges::find_if(arcs, [&](const Arc& arc) { return arc.owner != arcs.front().owner; });
    FlowTally tally(idCount);
    NodeId heir = other == arcs.end() ? NodeId::None : other->owner;
    auto end = static_cast<std::uint32_t>(unitsPerTurn);
    for (std::size_t index = arcs.size(); index-- > 0;) {
        if (index + 1 < arcs.size() && arcs[index + 1].owner != arcs[index].owner) {
            heir = arcs[index + 1].owner;
        }
        const std::uint32_t start = index == 0 ? 0 : units(index - 1);
        tally.add({.from = arcs[index].owner, .to = heir, .keys = std::exchange(end, start) - start});
    }
    return tally.sum();
}

// The nodes that hold a replica of some range. One whose points all lose their ties may hold none.
std::size_t countHolders(const Placement& placement, std::size_t replicas, std::size_t most,
                         const Work& work) {
    std::set<NodeId> holders;
    std::vector<NodeId> nodes;
    const std::span<const Arc> arcs = placement.ring()->arcs();
    for (std::size_t index = 0; index < arcs.size() && holders.size() < most; ++index) {
        work.throwIfStopped();
        placement.replicas({.hash = arcs[index].end}, replicas, nodes);
        holders.insert(nodes.begin(), nodes.end());
    }
    return holders.size();
}

double pairsOf(std::size_t count) {
    return static_cast<double>(count) * (static_cast<double>(count) - 1) / 2;
}

} // namespace

std::optional<Failure> worstFailure(const State& state) {
    const Load& load = state.load;
    const auto ratio = [&](NodeId node) { return load.ratio(node, Measure::HashSpace); };
    std::vector<NodeId> live = idsOf(liveNodes(state.cluster));
    if (live.size() < 2) {
        return std::nullopt;
    }
    std::ranges::partial_sort(live, live.begin() + 2, std::greater{}, ratio);
    PerNode<Failure> failures(state.cluster.idCount());
    for (const NodeId node : live) {
        failures[node] = {.failed = node,
                          .heir = NodeId::None,
                          .inherited = 0,
                          .peak = ratio(live[node == live[0] ? 1 : 0])};
    }
    for (const Flow& flow : inheritances(*state.placement->ring(), state.cluster.idCount())) {
        if (flow.from == NodeId::None || flow.to == NodeId::None) {
            continue;
        }
        const double share = flow.keys / unitsPerTurn;
        Failure& failure = failures[flow.from];
        failure.peak = std::max(failure.peak, ratio(flow.to) + share / load.nodes[flow.to].fairShare);
        if (const double part = std::min(1.0, share / load.nodes[flow.from].share);
            part > failure.inherited) {
            failure.heir = flow.to;
            failure.inherited = part;
        }
    }
    // The others' fair shares rise too.
    for (const NodeId node : live) {
        failures[node].peak *= 1 - load.nodes[node].fairShare;
    }
    return *std::ranges::max_element(failures, {}, &Failure::peak);
}

Peak replicatedPeak(const State& state, const Work& work) {
    const Ring& ring = *state.placement->ring();
    Load load = state.load;
    PerNode<double> held(state.cluster.idCount());
    double total = 0;
    std::vector<NodeId> nodes;
    for (Hash start = 0; const Arc& arc : ring.arcs()) {
        work.throwIfStopped();
        const double width = ring.space().fraction(arc.end - std::exchange(start, arc.end));
        state.placement->replicas({.hash = arc.end}, state.cluster.placement.replicas, nodes);
        for (const NodeId node : nodes) {
            held[node] += width;
            total += width;
        }
    }
    for (const Node& node : state.cluster.nodes) {
        load.nodes[node.id].share = total > 0 ? held[node.id] / total : 0;
    }
    return load.peak(Measure::HashSpace);
}

std::optional<double> quorumBreakingPairs(const State& state, const Work& work) {
    const std::vector<const Node*> live = liveNodes(state.cluster);
    const std::size_t count = live.size();
    const auto withPoints = static_cast<std::size_t>(
        std::ranges::count_if(live, [&](const Node* node) { return state.load.nodes[node->id].points > 0; }));
    const std::size_t replicas = std::min(state.cluster.placement.replicas, withPoints);
    if (replicas < 2) {
        return std::nullopt;
    }
    // A majority of two needs both, and one of five or more survives any two losses.
    if (replicas == 2) {
        return 1 -
               pairsOf(count - countHolders(*state.placement, replicas, withPoints, work)) / pairsOf(count);
    }
    if (replicas > 4) {
        return 0;
    }
    PerNode<std::size_t> place(state.cluster.idCount());
    for (std::size_t index = 0; index < count; ++index) {
        place[live[index]->id] = index;
    }
    std::vector<bool> together(count * count);
    std::vector<NodeId> nodes;
    const std::span<const Arc> arcs = state.placement->ring()->arcs();
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        work.reach(static_cast<double>(index) / static_cast<double>(arcs.size()));
        state.placement->replicas({.hash = arcs[index].end}, replicas, nodes);
        std::ranges::sort(nodes);
        for (std::size_t first = 0; first < nodes.size(); ++first) {
            for (const NodeId second : std::span(nodes).subspan(first + 1)) {
                together[place[nodes[first]] * count + place[second]] = true;
            }
        }
    }
    return static_cast<double>(std::count(together.begin(), together.end(), true)) / pairsOf(count);
}

} // namespace ringscope
