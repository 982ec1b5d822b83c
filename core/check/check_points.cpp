#include "core/check/finding.h"
#include "core/scenario/hand_placed.h"
#include "core/systems/system_ring.h"
#include "core/tune/costs.h"
#include "core/tune/hash_quality.h"

namespace ringscope {
namespace {

using Kind = Finding::Kind;

void checkEmptyNodes(const State& state, Findings& findings) {
    Finding finding{.kind = Kind::NoPoints};
    const bool isRing = state.placement->ring() != nullptr;
    for (const Node* node : liveNodes(state.cluster)) {
        const NodeLoad& load = state.load.nodes[node->id];
        if (isRing ? load.points == 0 : state.load.hasShares && load.share == 0) {
            finding.nodes.push_back(node->id);
        }
    }
    if (!finding.nodes.empty()) {
        findings.push_back(std::move(finding));
    }
}

void checkCollisions(const State& state, const Ring& ring, Findings& findings, const Work& work) {
    const Cluster& cluster = state.cluster;
    const PerNode<const Node*> members = cluster.byId();
    Finding labels{.kind = Kind::LabelsCollide, .count = ring.size(), .total = ring.size()};
    Finding points{.kind = Kind::PointsCollide};
    const auto note = [&](PointId winner, PointId loser, Hash position) {
        work.throwIfStopped();
        const auto label = labelOfPoint(cluster, *members[winner.node], winner.vnode);
        if (label && label == labelOfPoint(cluster, *members[loser.node], loser.vnode)) {
            if (labels.count-- == labels.total) {
                labels.nodes = {winner.node, loser.node};
                labels.text = *label;
            }
        } else if (winner.node != loser.node && points.count++ == 0) {
            points.nodes = {winner.node, loser.node};
            points.text = cluster.placement.hash->positionText(position);
        }
    };
    for (std::size_t index = 1; index < ring.size(); ++index) {
        if (const Hash position = ring.arcs()[index].end; position == ring.arcs()[index - 1].end) {
            note(ring.points()[index - 1], ring.points()[index], position);
        }
    }
    if (const auto* real = dynamic_cast<const SystemRing*>(state.placement.get())) {
        for (const Collision& collision : real->dropped()) {
            note(collision.winner, collision.loser, collision.position);
        }
    }
    for (const Finding& finding : {labels, points}) {
        if (!finding.nodes.empty()) {
            findings.push_back(finding);
        }
    }
}

// The hash is to blame only if a good one does better with the same labels.
void checkPointHash(const State& state, Findings& findings, const Work& work) {
    const Cluster& cluster = state.cluster;
    const HashFunction& good = hashFunctions().front();
    if (!cluster.placement.scheme->hasPoints || cluster.placement.hash == &good ||
        hasHandPlacedPoints(cluster)) {
        return;
    }
    const Luck luck = luckAt(cluster, cluster.placement.vnodes, work.part(0, 0.5));
    if (!hashQualityOf(state, luck).rangesBeyondLuck) {
        return;
    }
    Cluster rehashed = cluster;
    rehashed.placement.hash = &good;
    if (const HashQuality better = hashQualityOf(bareState(rehashed, work.part(0.5, 1)), luck);
        !better.rangesBeyondLuck) {
        const Peak peak = state.load.peak(Measure::HashSpace);
        findings.push_back({.kind = Kind::WeakPointHash,
                            .nodes = {peak.node},
                            .size = peak.ratio,
                            .usual = better.ranges.peak});
    }
}

void checkKeyHashWidth(const State& state, const Ring& ring, Findings& findings) {
    const Hash highest = state.cluster.placement.hash->highest;
    if (highest >= ring.space().last / 2) {
        return;
    }
    PerNode<double> reached(state.cluster.idCount());
    for (double start = -1; const Arc& arc : ring.arcs().first(ring.arcAt(highest) + 1)) {
        const auto end = static_cast<double>(std::min(arc.end, highest));
        reached[arc.owner] += end - std::exchange(start, end);
    }
    const auto most = std::ranges::max_element(reached);
    findings.push_back({.kind = Kind::NarrowKeyHash,
                        .nodes = {nodeAt(static_cast<std::size_t>(most - reached.begin()))},
                        .size = *most / (static_cast<double>(highest) + 1)});
}

void checkBalance(const State& state, Findings& findings, const Work& work) {
    if (!state.load.hasShares || has(findings, Kind::WeakPointHash)) {
        return;
    }
    // Every replica of a store is a full copy, so that is the load that counts.
    const System* system = state.cluster.placement.scheme->system;
    const bool isStore = system != nullptr && state.cluster.placement.scheme->hasReplicas;
    if (const Peak peak = isStore ? replicatedPeak(state, work) : state.load.peak(Measure::HashSpace);
        peak.ratio > tolerablePeak + 1e-6) {
        findings.push_back({.kind = Kind::UnevenRanges, .nodes = {peak.node}, .size = peak.ratio});
    }
}

} // namespace

void checkPoints(const State& state, Findings& findings, const Work& work) {
    checkEmptyNodes(state, findings);
    if (const Ring* ring = state.placement->ring(); ring != nullptr && liveNodes(state.cluster).size() > 1) {
        checkCollisions(state, *ring, findings, work);
        checkPointHash(state, findings, work.part(0, 0.7));
        checkKeyHashWidth(state, *ring, findings);
    }
    checkBalance(state, findings, work.part(0.7, 1));
}

} // namespace ringscope
