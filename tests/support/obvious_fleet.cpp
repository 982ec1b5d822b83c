#include "tests/support/obvious_fleet.h"

#include "core/placement/scheme.h"

namespace ringscope::obvious {

Fleet::Fleet(const Scenario& scenario)
    : scenario_(scenario),
      traffic_(scenario.traffic),
      stepTimes_(Schedule(scenario).times),
      members_(scenario.start.idCount()),
      planned_(scenario.start) {
    stepTimes_.push_back(unlimited);
    for (const Node& node : planned_.nodes) {
        members_[node.id] = {.up = !node.failed, .believedUp = !node.failed};
    }
    believe();
}

double Fleet::nextTime() const {
    double time = stepTimes_[nextStep_];
    for (const Member& member : members_) {
        time = std::min({time, member.noticeAt, member.rises.empty() ? unlimited : member.rises.front()});
    }
    return time;
}

std::vector<NodeId> Fleet::advance() {
    const double time = nextTime();
    std::vector<NodeId> emptied;
    if (time == stepTimes_[nextStep_]) {
        emptied = take(scenario_.steps[nextStep_++ - 1], time);
    }
    for (std::size_t index = 0; index < members_.size(); ++index) {
        Member& member = members_[nodeAt(index)];
        if (member.noticeAt <= time) {
            member.believedUp = member.up;
            member.noticeAt = unlimited;
        }
        std::erase_if(member.rises, [&](double rise) { return rise <= time; });
    }
    believe();
    return emptied;
}

void Fleet::setUp(NodeId node, bool up, double time) {
    Member& member = members_[node];
    if (member.up == up) {
        return;
    }
    member.up = up;
    member.noticeAt = time + traffic_.noticeAfter;
    if (traffic_.uses(Remedy::HealthChecks)) {
        double check = 0;
        for (double failed = 0; failed < traffic_.checkThreshold;) {
            failed += ++check * traffic_.checkEvery > time + 1e-9 ? 1 : 0;
        }
        member.noticeAt = check * traffic_.checkEvery;
    }
    if (up == member.believedUp) {
        member.noticeAt = unlimited;
    }
}

double Fleet::capacity(const Node& node) const {
    double capacity = traffic_.nodeCapacity * (node.weight == 0 ? 1 : node.weight);
    if (traffic_.capacities.contains(node.id)) {
        capacity = traffic_.capacities.at(node.id);
    }
    return traffic_.uses(Remedy::SpareCapacity) ? capacity * (1 + traffic_.spareShare) : capacity;
}

std::vector<NodeId> Fleet::nodes(KeyId key) const {
    const std::string text = scenario_.keys.set->text(key);
    std::vector<NodeId> nodes;
    placement_->replicas({.hash = (*believed_.placement.hash)(text), .text = text},
                         believed_.placement.replicas, nodes);
    return nodes;
}

double Fleet::stages() const {
    return std::min(60.0, std::round(traffic_.rolloutSeconds));
}

// Weight 1 stands for the mean capacity at the start.
double Fleet::fullWeight(const Node& node) const {
    if (!traffic_.uses(Remedy::Weights) || traffic_.capacities.empty() || node.weight == 0 ||
        capacity(node) == unlimited) {
        return node.weight;
    }
    double mean = 0;
    double count = 0;
    for (const Node& first : scenario_.start.nodes) {
        if (capacity(first) != unlimited) {
            mean += (capacity(first) - mean) / ++count;
        }
    }
    return count == 0 ? node.weight : capacity(node) / mean;
}

PlacementSettings Fleet::settings() const {
    PlacementSettings settings = planned_.placement;
    if (traffic_.uses(Remedy::BoundedLoad)) {
        settings.scheme = &schemeNamed("bounded-load");
        settings.bound = traffic_.bound;
    } else if (traffic_.uses(Remedy::Ring) && !settings.scheme->hasPoints) {
        settings.scheme = &schemeNamed("ring");
    }
    if (traffic_.uses(Remedy::VirtualNodes)) {
        settings.vnodes = static_cast<std::size_t>(traffic_.vnodes);
    }
    if (traffic_.uses(Remedy::Replicas)) {
        settings.replicas = static_cast<std::size_t>(traffic_.replicas);
    }
    return settings;
}

std::vector<NodeId> Fleet::take(const Step& step, double time) {
    applyStep(step, planned_);
    std::vector<NodeId> emptied = step.remove;
    for (const NodeId node : step.remove) {
        members_[node] = {.up = isUp(node)};
    }
    for (const Node& node : step.add) {
        members_[node.id] = {.up = !node.failed, .believedUp = !node.failed};
    }
    if (traffic_.uses(Remedy::Rollout)) {
        rollOut(step, time);
    }
    for (const NodeId node : step.fail) {
        setUp(node, false, time);
    }
    for (const NodeId node : step.recover) {
        if (traffic_.uses(Remedy::FlushOnReturn) && !isUp(node)) {
            emptied.push_back(node);
        }
        setUp(node, true, time);
    }
    return emptied;
}

void Fleet::rollOut(const Step& step, double time) {
    for (const Node& node : planned_.nodes) {
        const bool joins = std::ranges::count(step.add, node.id, &Node::id) > 0;
        if (!joins && !step.weight.contains(node.id)) {
            continue;
        }
        Member& member = members_[node.id];
        member.rampFrom = joins ? 0 : believed_.find(node.id)->weight;
        member.rises.clear();
        const bool rises = joins || fullWeight(node) > member.rampFrom;
        for (int stage = 1; rises && stage <= stages(); ++stage) {
            member.rises.push_back(time + traffic_.rolloutSeconds * stage / stages());
        }
    }
}

void Fleet::believe() {
    believed_ = planned_;
    believed_.placement = settings();
    const bool followsWeights = believed_.placement.scheme->weights == Scheme::Weights::Followed;
    for (Node& node : believed_.nodes) {
        const Member& member = members_[node.id];
        node.weight = fullWeight(node);
        if (followsWeights) {
            const double stage = stages() + 1 - static_cast<double>(member.rises.size());
            node.weight = std::lerp(member.rampFrom, node.weight, stage / (stages() + 1));
        }
        node.failed = !member.believedUp;
        node.positions = traffic_.uses(Remedy::VirtualNodes) ? std::nullopt : node.positions;
    }
    // The placement before this one may still point into its index.
    const auto index = std::make_shared<const KeyIndex>(scenario_.keys.set, *believed_.placement.hash);
    placement_ = buildPlacement({.cluster = believed_, .keys = index, .previous = placement_.get()});
    index_ = index;
}

} // namespace ringscope::obvious
