#pragma once

#include "core/scenario/beat.h"
#include "core/scenario/cluster.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ringscope {

// The placement settings that a step replaces.
struct PlacementChange {
    std::optional<const Scheme*> scheme{};
    std::optional<const HashFunction*> hash{};
    std::optional<std::size_t> vnodes{};
    std::optional<std::string> label{};
    std::optional<std::size_t> replicas{};
    std::optional<std::size_t> tableSize{};
    std::optional<std::size_t> probes{};
    std::optional<double> bound{};
    std::optional<std::size_t> slotCount{};
    std::optional<Options> options{};

    bool operator==(const PlacementChange&) const = default;
};

// Calls `visit(name, setting, change)` with the two member pointers of each placement setting.
template <typename Visit>
void forEachSetting(const Visit& visit) {
    visit("scheme", &PlacementSettings::scheme, &PlacementChange::scheme);
    visit("hash", &PlacementSettings::hash, &PlacementChange::hash);
    visit("vnodes", &PlacementSettings::vnodes, &PlacementChange::vnodes);
    visit("label", &PlacementSettings::label, &PlacementChange::label);
    visit("replicas", &PlacementSettings::replicas, &PlacementChange::replicas);
    visit("table_size", &PlacementSettings::tableSize, &PlacementChange::tableSize);
    visit("probes", &PlacementSettings::probes, &PlacementChange::probes);
    visit("bound", &PlacementSettings::bound, &PlacementChange::bound);
    visit("slots", &PlacementSettings::slotCount, &PlacementChange::slotCount);
    visit("options", &PlacementSettings::options, &PlacementChange::options);
}

PlacementSettings merged(PlacementSettings settings, const PlacementChange& change);

// Changes to a cluster, applied in the order of these fields.
struct Step {
    std::string title{};
    std::vector<NodeId> remove{};
    std::vector<Node> add{};
    std::map<NodeId, double> weight{};
    std::map<NodeId, Positions> positions{};
    std::map<NodeId, Options> options{};
    std::vector<NodeId> fail{};
    std::vector<NodeId> recover{};
    std::vector<NodeId> order{}; // all the nodes, where their order changes
    PlacementChange placement{};
    std::optional<double> at{}; // when it happens in a simulated run, in seconds
    std::vector<Beat> beats{};

    bool operator==(const Step&) const = default;
};

enum class StepKind : std::uint8_t {
    Nothing,
    Add,
    Remove,
    Reweight,
    Move,
    Fail,
    Recover,
    Placement,
    UseVirtualNodes,
    Several
};

StepKind kindOf(const Step& step);

// Throws Problem if the step or the cluster that it leads to is invalid; `cluster` is then unspecified.
void applyStep(const Step& step, Cluster& cluster);

// What differs between two clusters of one roster.
Step difference(const Cluster& before, const Cluster& after);

// The step that turns one into the other. Unlike `difference`, it has nodes rejoin that differ in other ways.
Step stepBetween(const Cluster& before, const Cluster& after);

// The nodes that a step adds, removes or alters, each once, in order of id.
std::vector<NodeId> touchedNodes(const Step& step);

} // namespace ringscope
