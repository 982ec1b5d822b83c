#include "core/check/finding.h"

#include "core/placement/ring_scheme.h"
#include "core/systems/system.h"

namespace ringscope {

Findings findingsOf(State state, const KeySource& keys, const Work& work) {
    // Without a keyspace `nodetool ring` does not tell the replication, and a store seldom has none.
    constexpr std::size_t usualReplicas = 3;
    if (PlacementSettings& placement = state.cluster.placement;
        placement.scheme->system != nullptr && placement.scheme->hasReplicas && placement.replicas == 1) {
        placement.replicas = usualReplicas;
    }
    Findings findings;
    checkSystemTraps(state, findings, work.part(0, 0.2));
    checkPoints(state, findings, work.part(0.2, 0.6));
    checkAvailability(state, findings, work.part(0.6, 1));
    if (!keys.isStandIn) {
        checkKeys(state, findings);
    }
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    return findings;
}

bool isNews(const Finding& finding, const Findings& known) {
    const auto harm = [](const Finding& each) {
        return each.kind == Finding::Kind::HotKey ? each.usual : each.size;
    };
    const auto earlier = std::ranges::find(known, finding.kind, &Finding::kind);
    return earlier == known.end() || harm(finding) > 1.1 * harm(*earlier);
}

std::optional<std::string> labelOfPoint(const Cluster& cluster, const Node& node, std::uint32_t number) {
    const Scheme& scheme = *cluster.placement.scheme;
    if (scheme.system != nullptr && scheme.system->pointLabel != nullptr) {
        return scheme.system->pointLabel(cluster, node, number);
    }
    return scheme.hasPoints && !node.positions ? std::optional(pointLabels(cluster, node.id).at(number))
                                               : std::nullopt;
}

} // namespace ringscope
