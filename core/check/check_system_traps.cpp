#include "core/check/finding.h"
#include "core/systems/system_ring.h"
#include "core/tune/sweep.h"

namespace ringscope {
namespace {

using Kind = Finding::Kind;

// Only equal weights are due a round number of points, so only there does the rounding surprise.
void checkKetamaRounding(const State& state, Findings& findings) {
    constexpr std::size_t usualPoints = 160;
    const std::vector<const Node*> live = liveNodes(state.cluster);
    const auto isUsual = [&](const Node& node) {
        return node.weight == live.front()->weight && !node.options.contains("repeats");
    };
    if (!live.empty() && std::ranges::all_of(state.cluster.nodes, isUsual)) {
        if (const std::size_t points = state.load.nodes[live.front()->id].points; points != usualPoints) {
            findings.push_back(
                {.kind = Kind::PointsRounded, .nodes = idsOf(live), .count = points, .total = usualPoints});
        }
    }
}

// Measured on the worst deletion, that of the first server.
void checkHaproxyIds(const State& state, Findings& findings, const Work& work) {
    const std::vector<const Node*> live = liveNodes(state.cluster);
    if (live.size() < 3 ||
        std::ranges::all_of(live, [](const Node* node) { return node->options.contains("id"); })) {
        return;
    }
    const NodeId first = live.front()->id;
    Cluster without = state.cluster;
    applyStep({.remove = {first}}, without);
    const State before = bareState(state.cluster, work.part(0, 0.5));
    const State after = bareState(without, work.part(0.5, 1));
    const Migration migration = measureMigration(before, after);
    if (needlessShare(before, after, migration).value_or(0) > 0) {
        findings.push_back({.kind = Kind::IdsFollowTheFile,
                            .nodes = {first},
                            .size = migration.movedShare.value_or(0),
                            .usual = state.load.nodes[first].share});
    }
}

} // namespace

void checkSystemTraps(const State& state, Findings& findings, const Work& work) {
    constexpr std::size_t mostInLibmemcached = 100;
    const Cluster& cluster = state.cluster;
    const std::string_view scheme = cluster.placement.scheme->name;
    if (const std::string_view what = optionText(cluster.placement.options, unmodelledOption);
        !what.empty()) {
        findings.push_back({.kind = Kind::Unmodelled, .text = std::string(what)});
    }
    if (scheme == "libmemcached" && cluster.nodes.size() > mostInLibmemcached) {
        findings.push_back({.kind = Kind::TooManyServers, .count = cluster.nodes.size()});
    }
    if (scheme == "twemproxy" || scheme == "libmemcached") {
        checkKetamaRounding(state, findings);
    } else if (scheme == "haproxy") {
        checkHaproxyIds(state, findings, work);
    }
}

} // namespace ringscope
