#include "core/systems/system_ring.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/hash/key_part.h"

namespace ringscope {
namespace {

Ring ringOf(const BuildInput& input, const Ring* base, RingChange change, SystemRing::Rules rules) {
    const Cluster& cluster = input.cluster;
    change.kept.resize(cluster.idCount());
    change.failed = NodeFlags(cluster.idCount());
    change.mostPassed = rules.mostPassed;
    for (const Node& node : cluster.nodes) {
        change.failed[node.id] = static_cast<std::uint8_t>(node.failed && !rules.ignoresFailure);
    }
    return {base, std::move(change), cluster.placement.hash->space, input.keys, input.work};
}

} // namespace

SystemRing::SystemRing(const BuildInput& input, BigVector<Point> points, Rules rules,
                       std::vector<Collision> dropped)
    : RingPlacement(input.cluster,
                    ringOf(input, nullptr,
                           {.kept = {}, .added = std::move(points), .tieRank = {}, .failed = {}}, rules)),
      rules_(rules),
      dropped_(std::move(dropped)) {}

SystemRing::SystemRing(const BuildInput& input, const Ring* base, RingChange change, Rules rules)
    : RingPlacement(input.cluster, ringOf(input, base, std::move(change), rules)), rules_(rules) {}

// A lookup by hash alone has no text, not an empty one.
bool SystemRing::isUnplaced(std::string_view key) const {
    return !rules_.placesEmptyKey && key.data() != nullptr &&
           partOf(key, cluster().placement.hash->keyPart).empty();
}

void SystemRing::route(KeyBatch keys, NodeId* owners) const {
    RingPlacement::route(keys, owners);
    for (std::size_t key = 0; !rules_.placesEmptyKey && key < keys.texts.size(); ++key) {
        owners[key] = isUnplaced(keys.texts[key]) ? NodeId::None : owners[key];
    }
}

NodeId SystemRing::ownerAt(Key key) const {
    return isUnplaced(key.text) ? NodeId::None : RingPlacement::ownerAt(key);
}

void SystemRing::replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): only the owner, with no walk
    Placement::replicas(key, count, nodes);
}

Working SystemRing::explain(Key key, std::size_t /*replicaCount*/) const {
    return ownerAt(key) == NodeId::None ? Working{} : RingPlacement::explain(key, 1);
}

void checkPointCount(double points) {
    if (points > limits::points) {
        throw Problem(Fault::TooManyPoints, {.field = "weight"});
    }
}

std::vector<const Node*> primaries(const Cluster& cluster) {
    std::vector<const Node*> nodes;
    for (const Node& node : cluster.nodes) {
        if (node.weight > 0 && !node.backup) {
            nodes.push_back(&node);
        }
    }
    return nodes;
}

} // namespace ringscope
