#include "core/scenario/step.h"

#include "core/base/limits.h"
#include "core/base/primes.h"
#include "core/base/problem.h"
#include "core/systems/system.h"

#include <algorithm>
#include <tuple>

namespace ringscope {
namespace {

// A cluster being changed, with its nodes at hand by id.
class ClusterChange {
public:
    ClusterChange(Cluster& cluster, std::size_t joining) : cluster_(cluster), members_(cluster.idCount()) {
        cluster.nodes.reserve(cluster.nodes.size() + joining);
        for (Node& node : cluster.nodes) {
            members_[node.id] = &node;
        }
    }

    Node& member(NodeId node, const char* field) {
        if (members_[node] == nullptr) {
            throw Problem(Fault::UnknownNode, {.field = field}, {cluster_.name(node)});
        }
        return *members_[node];
    }

    void markRemoved(NodeId node) {
        member(node, "remove").id = NodeId::None;
        members_[node] = nullptr;
    }

    void add(const Node& node, std::size_t index) {
        const std::string field = "add[" + std::to_string(index) + "]";
        if (members_[node.id] != nullptr) {
            throw Problem(Fault::RepeatedName, {.field = field + ".name"}, {cluster_.name(node.id)});
        }
        members_[node.id] = &cluster_.nodes.emplace_back(node);
        setWeight(node.id, node.weight, field + ".weight");
    }

    void setWeight(NodeId node, double weight, const std::string& field) {
        member(node, "weight").weight = weight;
        if (weight < 0) {

            throw Problem(Fault::NegativeWeight, {.field = field}, {cluster_.name(node), shown(weight)});
        }
    }

private:
    Cluster& cluster_;
    PerNode<Node*> members_;
};

// Nodes that the order leaves out come after the rest.
void reorder(Cluster& cluster, const std::vector<NodeId>& order) {
    PerNode<std::size_t> places(cluster.idCount(), order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        places[order[place]] = place;
    }
    std::ranges::stable_sort(cluster.nodes, {}, [&](const Node& node) { return places[node.id]; });
}

// Every scheme's parameters, whichever is in use, since Compare builds them all.
void checkSettings(const PlacementSettings& placement) {
    for (const auto& [value, most, fault, field] : {
             std::tuple(placement.label.size(), limits::hashedTextBytes, Fault::TextTooLong,
                        "placement.label"),
             std::tuple(placement.replicas, limits::nodes, Fault::TooManyReplicas, "placement.replicas"),
             std::tuple(placement.tableSize, limits::tableSlots, Fault::TooManySlots, "placement.table_size"),
             std::tuple(placement.slotCount, limits::tableSlots, Fault::TooManySlots, "placement.slots"),
             std::tuple(placement.probes, limits::probes, Fault::TooManyProbes, "placement.probes"),
         }) {
        if (value > most) {
            throw Problem(fault, {.field = field});
        }
    }
    const std::size_t prime = primeFrom(placement.tableSize);
    if (prime != placement.tableSize) {
        throw Problem(Fault::NotPrime, {.field = "placement.table_size"},
                      {std::to_string(placement.tableSize), std::to_string(prime)});
    }
    if (placement.bound <= 1) {
        throw Problem(Fault::BoundTooLow, {.field = "placement.bound"}, {shown(placement.bound)});
    }
}

void checkCluster(const Cluster& cluster) {
    if (cluster.nodes.size() > limits::nodes) {
        throw Problem(Fault::TooManyNodes, {.field = "add"});
    }
    checkSettings(cluster.placement);
    const HashFunction& hash = *cluster.placement.hash;
    for (const Node& node : cluster.nodes) {
        if (!node.positions || node.positions->empty()) {
            continue;
        }
        if (const Hash highest = std::ranges::max(*node.positions); highest > hash.space.last) {
            throw Problem(Fault::PointOutsideSpace, {.field = "positions"},
                          {cluster.name(node.id), std::to_string(highest), std::string(hash.name),
                           std::to_string(hash.space.last)});
        }
    }
    checkSystem(cluster);
    cluster.placement.scheme->check(cluster);
}

} // namespace

PlacementSettings merged(PlacementSettings settings, const PlacementChange& change) {
    const Scheme& earlier = *settings.scheme;
    forEachSetting([&](const char* /*name*/, auto setting, auto replacement) {
        settings.*setting = (change.*replacement).value_or(settings.*setting);
    });
    settleSystem(settings, earlier, change);
    return settings;
}

StepKind kindOf(const Step& step) {
    const bool releasesPoints =
        !step.positions.empty() &&
        std::ranges::none_of(step.positions, [](const auto& entry) { return entry.second.has_value(); });
    StepKind kind = StepKind::Nothing;
    for (const auto& [present, part] : {
             std::pair(!step.add.empty(), StepKind::Add),
             std::pair(!step.remove.empty(), StepKind::Remove),
             std::pair(!step.weight.empty(), StepKind::Reweight),
             std::pair(!step.positions.empty(), releasesPoints ? StepKind::UseVirtualNodes : StepKind::Move),
             std::pair(!step.options.empty() || (!step.order.empty() && step.add.empty()), StepKind::Several),
             std::pair(!step.fail.empty(), StepKind::Fail),
             std::pair(!step.recover.empty(), StepKind::Recover),
             std::pair(step.placement != PlacementChange{} && !releasesPoints, StepKind::Placement),
         }) {
        if (present) {
            kind = kind == StepKind::Nothing ? part : StepKind::Several;
        }
    }
    return kind;
}

void applyStep(const Step& step, Cluster& cluster) {
    const System* earlier = cluster.placement.scheme->system;
    ClusterChange change(cluster, step.add.size());
    for (const NodeId node : step.remove) {
        change.markRemoved(node);
    }
    for (std::size_t index = 0; index < step.add.size(); ++index) {
        change.add(step.add[index], index);
    }
    for (const auto& [node, weight] : step.weight) {
        change.setWeight(node, weight, "weight");
    }
    for (const auto& [node, positions] : step.positions) {
        change.member(node, "positions").positions = positions;
    }
    for (const auto& [node, options] : step.options) {
        change.member(node, "options").options = options;
    }
    for (const NodeId node : step.fail) {
        change.member(node, "fail").failed = true;
    }
    for (const NodeId node : step.recover) {
        change.member(node, "recover").failed = false;
    }
    std::erase_if(cluster.nodes, [](const Node& node) { return node.id == NodeId::None; });
    if (!step.order.empty()) {
        reorder(cluster, step.order);
    }
    cluster.placement = merged(cluster.placement, step.placement);
    // What one system knew of a node means nothing to the next.
    for (Node& node : cluster.nodes) {
        if (cluster.placement.scheme->system != earlier && !step.options.contains(node.id) &&
            std::ranges::count(step.add, node.id, &Node::id) == 0) {
            node.options.clear();
        }
    }
    checkCluster(cluster);
}

Step difference(const Cluster& before, const Cluster& after) {
    Step step;
    const PerNode<const Node*> earlier = before.byId();
    const PerNode<const Node*> later = after.byId();
    for (const Node& node : before.nodes) {
        if (later[node.id] == nullptr) {
            step.remove.push_back(node.id);
        }
    }
    for (const Node& node : after.nodes) {
        const Node* old = earlier[node.id];
        if (old == nullptr) {
            step.add.push_back(node);
            continue;
        }
        if (node.weight != old->weight) {
            step.weight[node.id] = node.weight;
        }
        if (node.positions != old->positions) {
            step.positions[node.id] = node.positions;
        }
        if (node.options != old->options) {
            step.options[node.id] = node.options;
        }
        if (node.failed != old->failed) {
            (node.failed ? step.fail : step.recover).push_back(node.id);
        }
    }
    forEachSetting([&](const char* /*name*/, auto setting, auto replacement) {
        if (before.placement.*setting != after.placement.*setting) {
            step.placement.*replacement = after.placement.*setting;
        }
    });
    return step;
}

Step stepBetween(const Cluster& before, const Cluster& after) {
    const PerNode<const Node*> later = after.byId();
    Cluster staying = before;
    std::vector<NodeId> leaving;
    std::erase_if(staying.nodes, [&](const Node& node) {
        const Node* next = later[node.id];
        const bool leaves = next == nullptr || next->zone != node.zone || next->backup != node.backup;
        leaving.insert(leaving.end(), leaves ? 1 : 0, node.id);
        return leaves;
    });
    Step step = difference(staying, after);
    step.remove = leaving;
    if (step.placement.scheme) {
        // Said in full, since another scheme would otherwise bring its own.
        step.placement.hash = after.placement.hash;
        step.placement.options = after.placement.options;
        for (const Node& node : staying.nodes) {
            if (!later[node.id]->options.empty()) {
                step.options[node.id] = later[node.id]->options;
            }
        }
    }
    staying.nodes.insert(staying.nodes.end(), step.add.begin(), step.add.end());
    if (!std::ranges::equal(staying.nodes, after.nodes, {}, &Node::id, &Node::id)) {
        std::ranges::transform(after.nodes, std::back_inserter(step.order), &Node::id);
    }
    return step;
}

std::vector<NodeId> touchedNodes(const Step& step) {
    std::vector<NodeId> nodes = step.remove;
    nodes.insert(nodes.end(), step.fail.begin(), step.fail.end());
    nodes.insert(nodes.end(), step.recover.begin(), step.recover.end());
    for (const Node& node : step.add) {
        nodes.push_back(node.id);
    }
    for (const auto& entry : step.weight) {
        nodes.push_back(entry.first);
    }
    for (const auto& entry : step.positions) {
        nodes.push_back(entry.first);
    }
    for (const auto& entry : step.options) {
        nodes.push_back(entry.first);
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

} // namespace ringscope
