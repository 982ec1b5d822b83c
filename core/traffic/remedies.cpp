#include "core/traffic/remedies.h"

#include "core/placement/scheme.h"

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

template <typename Holds>
bool anyScheme(const Scenario& scenario, const Holds& holds) {
    return holds(*scenario.start.placement.scheme) ||
           std::ranges::any_of(scenario.steps, [&](const Step& step) {
               return step.placement.scheme && holds(**step.placement.scheme);
           });
}

// Without any, weights do nothing on a ring.
bool hasHashedPoints(const Scenario& scenario) {
    const auto anyHashed = [](const std::vector<Node>& nodes) {
        return std::ranges::any_of(nodes, [](const Node& node) { return !node.positions; });
    };
    return scenario.traffic.uses(Remedy::VirtualNodes) || anyHashed(scenario.start.nodes) ||
           std::ranges::any_of(scenario.steps, [&](const Step& step) {
               return anyHashed(step.add) ||
                      std::ranges::any_of(step.positions, [](const auto& entry) { return !entry.second; });
           });
}

} // namespace

PlacementSettings remedied(PlacementSettings placement, const Traffic& traffic) {
    // A real system cannot be given another scheme.
    const bool isGeneral = placement.scheme->system == nullptr;
    if (isGeneral && traffic.uses(Remedy::Ring) && !placement.scheme->hasPoints) {
        placement.scheme = &schemeNamed("ring");
    }
    if (isGeneral && traffic.uses(Remedy::BoundedLoad)) {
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
    const auto anyRemedied = [&](const auto& holds) {
        return anyScheme(scenario, [&](const Scheme& scheme) {
            return std::invoke(holds, *remedied({.scheme = &scheme}, traffic).scheme);
        });
    };
    const auto readsWeights = [&](Scheme::Weights atLeast) {
        return anyRemedied([&](const Scheme& scheme) {
            return scheme.weights >= atLeast &&
                   (&scheme != &schemeNamed("ring") || hasHashedPoints(scenario));
        });
    };
    const auto anyStep = [&](const auto& holds) { return std::ranges::any_of(scenario.steps, holds); };
    switch (remedy) {
    case Remedy::Ring:
        return anyScheme(scenario,
                         [](const Scheme& scheme) { return !scheme.hasPoints && scheme.system == nullptr; });
    case Remedy::Rollout:
        return readsWeights(Scheme::Weights::Followed) &&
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
        return anyRemedied(&Scheme::hasReplicas);
    case Remedy::VirtualNodes:
        return anyRemedied(&Scheme::hasPoints);
    case Remedy::BoundedLoad:
        return anyScheme(scenario, [](const Scheme& scheme) { return scheme.system == nullptr; });
    case Remedy::SpareCapacity:
        return hasCapacities(traffic);
    case Remedy::Weights:
        return readsWeights(Scheme::Weights::WhenJoining) && !traffic.capacities.empty() &&
               scenario.start.placement.scheme->system == nullptr;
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
