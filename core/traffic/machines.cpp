#include "core/traffic/machines.h"

#include "core/traffic/remedies.h"

namespace ringscope {
namespace {

constexpr double longestWait = 0.1;

} // namespace

Machines::Machines(const Traffic& traffic, Membership& membership)
    : traffic_(traffic),
      membership_(membership),
      machines_(membership.planned().idCount(), {.queue = Queue({traffic.rate}, unlimited, longestWait)}) {}

void Machines::follow() {
    for (const Node& node : membership_.planned().nodes) {
        Machine& machine = machines_[node.id];
        machine.capacity = capacityOf(node, traffic_);
        limited_ = limited_ || machine.capacity != unlimited;
        leave(node.id, machine.share);
    }
}

void Machines::leave(NodeId node, double share) {
    Machine& machine = machines_[node];
    machine.share = share;
    machine.queue.setPace(machine.capacity * share);
}

bool Machines::endSecond(double time, Second& second, Frame& frame) {
    bool crashes = false;
    for (std::size_t index = 1; index < machines_.size(); ++index) {
        const NodeId node = nodeAt(index);
        Machine& machine = machines_[node];
        const NodeSecond load{.requests = std::exchange(machine.requests, 0),
                              .capacity = static_cast<float>(machine.capacity * machine.share),
                              .down = !membership_.isUp(node)};
        second.busiestRequests = std::max(second.busiestRequests, load.requests);
        second.busiestUse = std::max(second.busiestUse, load.use());
        if (NodeSecond& kept = frame.nodes[node];
            std::pair(load.use(), load.requests) >= std::pair(kept.use(), kept.requests)) {
            kept = load;
        }
        machine.overloadedFor = load.use() > 1 && !load.down ? machine.overloadedFor + 1 : 0;
        if (machine.overloadedFor >= traffic_.crashAfter) {
            membership_.crash(node, time);
            machine.overloadedFor = 0;
            crashes = true;
        }
        if (machine.share != 1) {
            leave(node, 1);
        }
    }
    return crashes;
}

} // namespace ringscope
