#include "core/check/finding.h"
#include "core/placement/scheme.h"

namespace ringscope {
namespace {

using Kind = Finding::Kind;

// Maglev and its like trade a little needless movement for balance, on purpose.
constexpr double tolerableNeedless = 0.02;

bool hasEqualWeights(const Cluster& cluster) {
    const std::vector<const Node*> live = liveNodes(cluster);
    return std::ranges::adjacent_find(live, std::not_equal_to{}, &Node::weight) == live.end();
}

// The first node that both sides have, and make points for from different texts.
bool findOtherLabel(const Transition& transition, Finding& finding) {
    const PerNode<const Node*> earlier = transition.before.cluster.byId();
    for (const Node& node : transition.after.cluster.nodes) {
        const auto before = earlier[node.id] != nullptr
                                ? labelOfPoint(transition.before.cluster, *earlier[node.id], 0)
                                : std::nullopt;
        if (const auto after = labelOfPoint(transition.after.cluster, node, 0);
            before && after && before != after) {
            finding.nodes = {node.id};
            finding.text = *before;
            finding.otherText = *after;
            return true;
        }
    }
    return false;
}

std::optional<Kind> causeOf(const Transition& transition, Finding& finding) {
    const Cluster& before = transition.before.cluster;
    const Cluster& after = transition.after.cluster;
    const std::string_view scheme = after.placement.scheme->name;
    const bool isTolerable = finding.usual <= tolerableNeedless;
    if (findOtherLabel(transition, finding)) {
        return Kind::LabelsDiffer;
    }
    if (before.placement.scheme != after.placement.scheme || before.placement.hash != after.placement.hash) {
        return isTolerable ? std::nullopt : std::optional(Kind::PlacedAfresh);
    }
    if (before.placement != after.placement) {
        return isTolerable ? std::nullopt : std::optional(Kind::NeedlessMoves);
    }
    if (scheme == "twemproxy" || scheme == "libmemcached") {
        return hasEqualWeights(before) && hasEqualWeights(after) ? Kind::RoundingDisturbs
                                                                 : Kind::ReweightingDisturbs;
    }
    if (scheme == "envoy" || scheme == "grpc") {
        return Kind::RingSizeShared;
    }
    if (after.placement.scheme->minimal == Scheme::Minimal::LastNodeOnly) {
        return scheme == "haproxy" ? Kind::Renumbered : Kind::MiddleRemoved;
    }
    return isTolerable ? std::nullopt : std::optional(Kind::NeedlessMoves);
}

} // namespace

// By hash space where that is exact, and otherwise by the keys, as a sample of it.
Findings findingsOf(const Transition& transition) {
    const Migration& migration = transition.migration;
    const std::optional<double> exact = needlessShare(transition.before, transition.after, migration);
    Finding finding{.kind = Kind::NeedlessMoves,
                    .size = exact ? migration.movedShare.value_or(0) : transition.movedFraction(),
                    .usual = exact.value_or(static_cast<double>(migration.needlessKeys) /
                                            std::max(1.0, transition.after.load.total(Measure::Keys)))};
    if (finding.usual == 0) {
        return {};
    }
    const NodeFlags changed = changedNodes(transition.before.cluster, transition.after.cluster);
    const auto points = [](const State& state, NodeId node) { return state.load.nodes[node].points; };
    std::vector<NodeId> bystanders = idsOf(liveNodes(transition.after.cluster));
    std::erase_if(bystanders, [&](NodeId node) { return changed[node] != 0; });
    std::ranges::stable_partition(bystanders, [&](NodeId node) {
        return points(transition.before, node) != points(transition.after, node);
    });
    if (!bystanders.empty()) {
        finding.count = points(transition.before, bystanders.front());
        finding.total = points(transition.after, bystanders.front());
    }
    finding.nodes = std::move(bystanders);
    const std::optional<Kind> cause = causeOf(transition, finding);
    finding.kind = cause.value_or(finding.kind);
    return cause ? Findings{finding} : Findings{};
}

} // namespace ringscope
