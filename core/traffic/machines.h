#pragma once

#include "core/traffic/membership.h"

namespace ringscope {

// The requests that reach each node, against its capacity.
class Machines {
public:
    Machines(const Traffic& traffic, Membership& membership);

    // Takes the capacities from the cluster as it is planned now.
    void follow();
    // For the present second, only that share of the node's capacity is left for requests.
    void leave(NodeId node, double share);

    // False if the node turns the request away.
    bool admit(NodeId node, Tick now) {
        Machine& machine = machines_[node];
        ++machine.requests;
        return !limited_ || machine.queue.join(now).has_value();
    }

    // Records the second, and crashes the nodes that have been overloaded for too long. True if any did.
    bool endSecond(double time, Second& second, Frame& frame);

private:
    struct Machine {
        Queue queue;
        double capacity = 0;
        double share = 1;
        std::uint32_t requests = 0;
        std::uint32_t overloadedFor = 0;
    };

    const Traffic& traffic_;
    Membership& membership_;
    PerNode<Machine> machines_;
    bool limited_ = false;
};

} // namespace ringscope
