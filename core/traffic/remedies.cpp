#include "core/traffic/remedies.h"

#include "core/placement/scheme.h"
#include "core/scenario/hand_placed.h"

namespace ringscope {
namespace {

bool hasCapacities(const Traffic& traffic) {
    return traffic.nodeCapacity != unlimited || !traffic.capacities.empty();
}

bool mayFail(const Scenario& scenario) {
    return (scenario.traffic.crashAfter != unlimited && hasCapacities(scenario.traffic)) ||
           std::ranges::any_of(scenario.steps,
                               [](const Step& step) { return !step.fail.empty() || !step.recover.empty(); });
}

} // namespace

PlacementSettings remedied(PlacementSettings placement, const Traffic& traffic) {
    if (traffic.uses(Remedy::Ring)) {
        placement.scheme = &schemeNamed("ring");
    }
    if (traffic.uses(Remedy::BoundedLoad)) {
        placement.scheme = &schemeNamed("bounded-load");
        placement.bound = traffic.bound;
    }
    if (traffic.uses(Remedy::VirtualNodes)) {
        placement.vnodes = static_cast<std::size_t>(traffic.vnodes);
    }
    if (traffic.uses(Remedy::Replicas)) {
        placement.replicas = static_cast<std::size_t>(traffic.replicas);
    }
    return placement;
}

double capacityOf(const Node& node, const Traffic& traffic) {
    const auto own = traffic.capacities.find(node.id);
    // A node of weight 0 is a machine being drained, and not one that can serve nothing.
    const double capacity = own != traffic.capacities.end()
                                ? own->second
                                : traffic.nodeCapacity * (node.weight > 0 ? node.weight : 1);
    return capacity * (traffic.uses(Remedy::SpareCapacity) ? 1 + traffic.spareShare : 1);
}

bool applies(Remedy remedy, const Scenario& scenario) {
    const Traffic& traffic = scenario.traffic;
    const Scheme& scheme = *remedied(scenario.start.placement, traffic).scheme;
    const bool followsWeights = scheme.weights == Scheme::Weights::Followed &&
                                (!isHandPlaced(scenario.start) || traffic.uses(Remedy::VirtualNodes));
    const auto anyStep = [&](const auto& holds) { return std::ranges::any_of(scenario.steps, holds); };
    switch (remedy) {
    case Remedy::Ring:
        return !scenario.start.placement.scheme->hasPoints;
    case Remedy::Rollout:
        return followsWeights &&
               anyStep([](const Step& step) { return !step.add.empty() || !step.weight.empty(); });
    case Remedy::RefillLimit:
    case Remedy::HotCopies:
    case Remedy::ClientCache:
    case Remedy::Expiry:
        return !traffic.store;
    case Remedy::Coalescing:
        return !traffic.store && (traffic.backendLatencyMs > 0 || traffic.backendCapacity != unlimited ||
                                  traffic.uses(Remedy::RefillLimit));
    case Remedy::HealthChecks:
        return mayFail(scenario);
    case Remedy::Replicas:
        return scheme.hasReplicas;
    case Remedy::VirtualNodes:
        return scheme.hasPoints;
    case Remedy::BoundedLoad:
        return true;
    case Remedy::SpareCapacity:
        return hasCapacities(traffic);
    case Remedy::Weights:
        return followsWeights && !traffic.capacities.empty();
    case Remedy::FlushOnReturn:
        return !traffic.store && anyStep([](const Step& step) { return !step.recover.empty(); });
    case Remedy::BandwidthLimit:
        break;
    }
    return traffic.store;
}

bool matters(const TrafficNumber& number, const Scenario& scenario) {
    const Traffic& traffic = scenario.traffic;
    const auto isAmong = [&](std::initializer_list<double Traffic::*> members) {
        return std::ranges::count(members, number.member) > 0;
    };
    if (number.remedy) {
        return traffic.uses(*number.remedy);
    }
    const Workload workload = traffic.workload;
    for (const auto& [concerned, holds] : {
             std::pair(isAmong({&Traffic::zipf}), workload == Workload::Zipf || workload == Workload::HotKey),
             std::pair(isAmong({&Traffic::hotAt, &Traffic::hotShare}), workload == Workload::HotKey),
             std::pair(isAmong({&Traffic::newKeys, &Traffic::recentKeys}), workload == Workload::Rising),
             std::pair(isAmong({&Traffic::seconds}), workload != Workload::Trace),
             std::pair(isAmong({&Traffic::valueBytes, &Traffic::linkMbPerSecond}), traffic.store),
             std::pair(isAmong({&Traffic::writeShare, &Traffic::cacheKeys, &Traffic::backendLatencyMs,
                                &Traffic::backendCapacity}),
                       !traffic.store),
             std::pair(isAmong({&Traffic::backendTimeoutMs}),
                       !traffic.store && traffic.backendCapacity != unlimited),
             std::pair(isAmong({&Traffic::crashAfter}), hasCapacities(traffic)),
             std::pair(isAmong({&Traffic::noticeAfter}),
                       mayFail(scenario) && !traffic.uses(Remedy::HealthChecks)),
         }) {
        if (concerned) {
            return holds;
        }
    }
    return true;
}

} // namespace ringscope
