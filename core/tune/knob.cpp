#include "core/tune/knob.h"

#include "core/base/limits.h"
#include "core/base/primes.h"
#include "core/base/problem.h"
#include "core/placement/ring_scheme.h"

#include <cmath>
#include <numeric>

namespace ringscope {
namespace {

constexpr std::string_view leastRing = "minimum_ring_size";
constexpr std::string_view mostRing = "maximum_ring_size";

double heaviest(const Cluster& cluster) {
    return cluster.nodes.empty() ? 0 : std::ranges::max_element(cluster.nodes, {}, &Node::weight)->weight;
}

std::size_t mostVirtualNodes(const Cluster& cluster) {
    std::size_t fitting = 0;
    for (std::size_t stride = std::bit_floor(limits::points); stride > 0; stride /= 2) {
        fitting +=
            fitting + stride <= limits::points && totalPoints(cluster, fitting + stride) <= limits::points
                ? stride
                : 0;
    }
    return fitting;
}

// For the knobs that multiply every weight.
std::size_t mostScale(const Cluster& cluster) {
    const System& system = *cluster.placement.scheme->system;
    double points = 0;
    for (const Node& node : cluster.nodes) {
        points += node.weight * system.pointsPerWeight;
    }
    const double room =
        points == 0 ? 1 : std::min(limits::points / points, system.mostWeight / heaviest(cluster));
    return static_cast<std::size_t>(room * static_cast<double>(settingOf(cluster)) + 1e-9);
}

void scaleWeights(Cluster& cluster, std::size_t setting) {
    const auto present = static_cast<double>(settingOf(cluster));
    for (Node& node : cluster.nodes) {
        if (const double weight =
                std::max(1.0, std::round(node.weight / present * static_cast<double>(setting)));
            node.weight > 0 && weight != node.weight) {
            node.weight = weight;
            node.positions.reset();
        }
    }
}

} // namespace

Knob knobOf(const Cluster& cluster) {
    const System* system = cluster.placement.scheme->system;
    return system != nullptr ? system->knob : Knob::VirtualNodes;
}

bool hasRing(const Cluster& cluster) {
    const System* system = cluster.placement.scheme->system;
    return system == nullptr || system->hasRing;
}

std::size_t settingOf(const Cluster& cluster) {
    std::size_t divisor = 0;
    switch (knobOf(cluster)) {
    case Knob::VirtualNodes:
        return cluster.placement.vnodes;
    case Knob::WeightScale:
        for (const Node& node : cluster.nodes) {
            divisor = std::gcd(divisor, static_cast<std::size_t>(node.weight));
        }
        return std::max<std::size_t>(1, divisor);
    case Knob::RingSize:
        return optionCount(cluster.placement.options, leastRing, usualRingSize);
    case Knob::TableSize:
        return cluster.placement.tableSize;
    case Knob::Tokens:
        return static_cast<std::size_t>(std::max(1.0, heaviest(cluster)));
    case Knob::None:
        break;
    }
    return 1;
}

std::size_t mostSetting(const Cluster& cluster) {
    switch (knobOf(cluster)) {
    case Knob::VirtualNodes:
        return mostVirtualNodes(cluster);
    case Knob::WeightScale:
    case Knob::Tokens:
        return mostScale(cluster);
    case Knob::RingSize:
    case Knob::TableSize:
        return cluster.placement.scheme->system->mostSetting;
    case Knob::None:
        break;
    }
    return 1;
}

Cluster turnedTo(Cluster cluster, std::size_t setting) {
    PlacementSettings& placement = cluster.placement;
    const Knob knob = knobOf(cluster);
    if (knob == Knob::VirtualNodes) {
        placement.scheme = &schemeNamed("ring");
        placement.vnodes = setting;
    } else if (knob == Knob::None || setting == settingOf(cluster)) {
        return cluster;
    } else if (const std::size_t most = mostSetting(cluster); setting > most) {
        throw Problem(Fault::WholeOutOfRange, {}, {std::to_string(setting), "1", std::to_string(most)});
    } else if (knob == Knob::RingSize) {
        placement.options[std::string(leastRing)] = std::to_string(setting);
        if (optionCount(placement.options, mostRing, setting) < setting) {
            placement.options[std::string(mostRing)] = std::to_string(setting);
        }
    } else if (knob == Knob::TableSize) {
        placement.tableSize = primeFrom(setting);
    } else {
        scaleWeights(cluster, setting);
    }
    placement.scheme->check(cluster);
    return cluster;
}

std::vector<std::size_t> roundCounts(std::size_t least, std::size_t most) {
    std::vector<std::size_t> counts;
    std::size_t unit = 1;
    for (std::size_t count = 1; count <= most; count += unit) {
        unit *= count == 100 * unit ? 10 : 1;
        if (count >= least) {
            counts.push_back(count);
        }
    }
    return counts;
}

std::vector<std::size_t> roundSettings(const Cluster& cluster, std::size_t least, std::size_t most) {
    const Knob knob = knobOf(cluster);
    if (knob == Knob::VirtualNodes) {
        return roundCounts(least, most);
    }
    std::vector<std::size_t> settings;
    const auto offer = [&](std::size_t round) {
        const std::size_t setting = knob == Knob::TableSize ? primeFrom(round) : round;
        if (knob != Knob::None && setting >= least && setting <= most &&
            (settings.empty() || setting > settings.back())) {
            settings.push_back(setting);
        }
    };
    // With fewer entries than nodes, a size says nothing.
    const bool isSize = knob == Knob::RingSize || knob == Knob::TableSize;
    for (std::size_t power = isSize ? std::bit_ceil(cluster.nodes.size()) : 1; power <= most; power *= 2) {
        offer(power);
        offer(power + power / 2);
    }
    return settings;
}

} // namespace ringscope
