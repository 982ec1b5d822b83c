#include "core/traffic/membership.h"

#include "core/base/problem.h"
#include "core/placement/scheme.h"
#include "core/systems/system.h"
#include "core/traffic/remedies.h"

namespace ringscope {
namespace {

// One a second gives a smooth chart, and each costs a new placement.
constexpr double mostStages = 60;

} // namespace

Membership::Membership(const Scenario& scenario)
    : scenario_(scenario),
      traffic_(scenario.traffic),
      schedule_(scenario),
      stages_(static_cast<std::size_t>(std::min(std::round(traffic_.rolloutSeconds), mostStages))),
      planned_(scenario.start),
      up_(planned_.idCount()) {
    const bool weighsCapacity = traffic_.uses(Remedy::Weights) && !traffic_.capacities.empty() &&
                                planned_.placement.scheme->system == nullptr;
    double counted = 0;
    for (const Node& node : planned_.nodes) {
        up_[node.id] = static_cast<std::uint8_t>(!node.failed);
        if (const double capacity = capacityOf(node, traffic_); weighsCapacity && capacity != unlimited) {
            unitCapacity_ += (capacity - unitCapacity_) / ++counted;
        }
    }
    believedUp_ = up_;
    routed_ = believed();
    checkSteps();
    routing_ = {.start = routed_, .steps = {}, .keys = scenario.keys};
}

// So that a remedy which takes a late step past a limit is refused before the run, and not during it.
void Membership::checkSteps() {
    if (std::ranges::none_of(traffic_.remedies, [](const auto& remedy) { return remedy.second; })) {
        return;
    }
    for (std::size_t index = 0; index < scenario_.steps.size(); ++index) {
        applyStep(scenario_.steps[index], planned_);
        locating([&] { return believed(); }, [&](Place& place) { place.step = index + 1; });
    }
    planned_ = scenario_.start;
}

double Membership::stepTime() const {
    return stepsTaken_ < scenario_.steps.size() ? schedule_.times[stepsTaken_ + 1] : unlimited;
}

double Membership::nextStageTime(const Ramp& ramp) const {
    return ramp.began +
           traffic_.rolloutSeconds * static_cast<double>(ramp.stage + 1) / static_cast<double>(stages_);
}

double Membership::nextTime() const {
    double time = stepTime();
    for (const auto& [node, noticed] : notices_) {
        time = std::min(time, noticed);
    }
    for (const auto& [node, ramp] : ramps_) {
        time = std::min(time, nextStageTime(ramp));
    }
    return time;
}

double Membership::weightOf(const Node& node) const {
    double weight = node.weight;
    if (unitCapacity_ > 0 && weight > 0 && capacityOf(node, traffic_) != unlimited) {
        weight = capacityOf(node, traffic_) / unitCapacity_;
    }
    // A scheme that reads a weight only once would keep the first stage for ever.
    if (const auto ramp = ramps_.find(node.id);
        ramp != ramps_.end() &&
        remedied(planned_.placement, traffic_).scheme->weights == Scheme::Weights::Followed) {
        return std::lerp(ramp->second.from, weight,
                         static_cast<double>(ramp->second.stage + 1) / static_cast<double>(stages_ + 1));
    }
    return weight;
}

Cluster Membership::believed() const {
    Cluster cluster = planned_;
    cluster.placement = remedied(cluster.placement, traffic_);
    for (Node& node : cluster.nodes) {
        node.weight = allowedWeight(*cluster.placement.scheme, weightOf(node));
        node.failed = believedUp_[node.id] == 0;
        if (traffic_.uses(Remedy::VirtualNodes) && cluster.placement.scheme->system == nullptr) {
            node.positions.reset();
        }
    }
    cluster.placement.scheme->check(cluster);
    return cluster;
}

void Membership::setUp(NodeId node, bool up, double time) {
    if (isUp(node) == up) {
        return;
    }
    up_[node] = static_cast<std::uint8_t>(up);
    if (up_[node] == believedUp_[node]) {
        notices_.erase(node);
    } else if (traffic_.uses(Remedy::HealthChecks)) {
        notices_[node] =
            (std::floor(time / traffic_.checkEvery + 1e-9) + traffic_.checkThreshold) * traffic_.checkEvery;
    } else {
        notices_[node] = time + traffic_.noticeAfter;
    }
}

void Membership::crash(NodeId node, double time) {
    marks_.push_back({.time = time, .kind = Mark::Kind::Crash, .node = node});
    setUp(node, false, time);
}

void Membership::startRamps(const Step& step, double time) {
    const PerNode<const Node*> before = routed_.byId();
    const PerNode<const Node*> after = planned_.byId();
    for (const auto& [node, weight] : step.weight) {
        ramps_.erase(node);
        if (before[node] != nullptr && weightOf(*after[node]) > before[node]->weight) {
            ramps_[node] = {.from = before[node]->weight, .began = time};
        }
    }
    for (const Node& node : step.add) {
        ramps_[node.id] = {.from = 0, .began = time};
    }
}

Membership::Change Membership::takeStep(double time) {
    const Step& step = scenario_.steps[stepsTaken_++];
    marks_.push_back({.time = time, .kind = Mark::Kind::Step, .step = stepsTaken_});
    applyStep(step, planned_);
    Change change{.emptied = step.remove};
    for (const NodeId node : step.remove) {
        notices_.erase(node);
        ramps_.erase(node);
    }
    for (const Node& node : step.add) {
        up_[node.id] = believedUp_[node.id] = static_cast<std::uint8_t>(!node.failed);
    }
    if (traffic_.uses(Remedy::Rollout)) {
        startRamps(step, time);
    }
    for (const NodeId node : step.fail) {
        setUp(node, false, time);
    }
    for (const NodeId node : step.recover) {
        if (!isUp(node) && traffic_.uses(Remedy::FlushOnReturn)) {
            change.emptied.push_back(node);
        }
        setUp(node, true, time);
    }
    settleDue(time);
    change.reroutes = reroute(time, step.remove);
    return change;
}

void Membership::settleDue(double time) {
    const bool takesTime = traffic_.noticeAfter > 0 || traffic_.uses(Remedy::HealthChecks);
    for (const auto& [node, noticed] : notices_) {
        if (noticed <= time) {
            believedUp_[node] = up_[node];
            if (takesTime) {
                marks_.push_back({.time = time, .kind = Mark::Kind::Noticed, .node = node});
            }
        }
    }
    std::erase_if(notices_, [&](const auto& notice) { return notice.second <= time; });
    for (auto& [node, ramp] : ramps_) {
        ramp.stage += nextStageTime(ramp) <= time ? 1 : 0;
    }
    std::erase_if(ramps_, [&](const auto& ramp) { return ramp.second.stage == stages_; });
}

bool Membership::reroute(double time, const std::vector<NodeId>& removed) {
    // Taken out first, so that a node that leaves and joins in one step goes to the end of the order.
    applyStep({.remove = removed}, routed_);
    Cluster next = believed();
    Step step = stepBetween(routed_, next);
    step.remove = removed;
    if (step == Step{}) {
        return false;
    }
    step.at = time;
    routing_.steps.push_back(std::move(step));
    routed_ = std::move(next);
    return true;
}

Membership::Change Membership::advance() {
    const double time = nextTime();
    if (time == stepTime()) {
        return takeStep(time);
    }
    settleDue(time);
    return {.reroutes = reroute(time, {})};
}

} // namespace ringscope
