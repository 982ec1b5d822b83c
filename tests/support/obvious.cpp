#include "tests/support/obvious.h"

#include "tests/support/textbook.h"

#include <algorithm>
#include <cmath>

namespace ringscope::obvious {

std::string label(const std::string& pattern, const std::string& name, std::size_t number) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '{' && pattern.compare(at, 6, "{name}") == 0) {
            text += name;
            at += 5;
        } else if (pattern[at] == '{' && pattern.compare(at, 3, "{i}") == 0) {
            text += std::to_string(number);
            at += 2;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

Ring::Ring(const Cluster& cluster) {
    const PlacementSettings& placement = cluster.placement;
    for (const Node& node : cluster.nodes) {
        if (node.failed || node.backup || node.weight == 0) {
            continue;
        }
        if (node.positions) {
            for (const Hash position : *node.positions) {
                points_.push_back({.position = position, .node = &node});
            }
            continue;
        }
        const double count =
            std::max(1.0, std::floor(static_cast<double>(placement.vnodes) * node.weight + 0.5));
        for (std::size_t number = 0; number < static_cast<std::size_t>(count); ++number) {
            points_.push_back(
                {.position = (*placement.hash)(label(placement.label, cluster.name(node.id), number)),
                 .node = &node});
        }
    }
    std::ranges::sort(points_, [&](const Point& left, const Point& right) {
        return left.position != right.position ? left.position < right.position
                                               : cluster.name(left.node->id) < cluster.name(right.node->id);
    });
}

std::size_t Ring::successor(Hash hash) const {
    const auto found = std::ranges::lower_bound(points_, hash, {}, &Point::position);
    return found == points_.end() ? 0 : static_cast<std::size_t>(found - points_.begin());
}

NodeId Ring::owner(Hash hash) const {
    return points_.empty() ? NodeId::None : points_[successor(hash)].node->id;
}

std::vector<NodeId> Ring::replicas(Hash hash, std::size_t count) const {
    std::vector<NodeId> nodes;
    std::vector<std::string> zones;
    const std::size_t start = successor(hash);
    for (const bool newZonesOnly : {true, false}) {
        for (std::size_t step = 0; step < points_.size() && nodes.size() < count; ++step) {
            const Node& node = *points_[(start + step) % points_.size()].node;
            const bool zoneUsed = !node.zone.empty() && std::ranges::count(zones, node.zone) > 0;
            if (std::ranges::count(nodes, node.id) == 0 && !(newZonesOnly && zoneUsed)) {
                nodes.push_back(node.id);
                zones.push_back(node.zone);
            }
        }
    }
    return nodes;
}

PerNode<std::size_t> caps(const Cluster& cluster, std::size_t keyCount) {
    const auto hundredths = [](double number) { return static_cast<std::size_t>(std::lround(number * 100)); };
    const auto weight = [&](const Node& node) {
        return node.failed || node.backup || (node.positions && node.positions->empty())
                   ? 0
                   : hundredths(node.weight);
    };
    std::size_t total = 0;
    for (const Node& node : cluster.nodes) {
        total += 100 * weight(node);
    }
    PerNode<std::size_t> most(cluster.idCount());
    for (const Node& node : cluster.nodes) {
        most[node.id] =
            total == 0 ? 0
                       : (hundredths(cluster.placement.bound) * weight(node) * keyCount + total - 1) / total;
    }
    return most;
}

std::vector<std::string> patternKeys(const std::string& prefix, std::size_t count) {
    std::vector<std::string> keys;
    keys.reserve(count);
    for (std::size_t number = 0; number < count; ++number) {
        keys.push_back(prefix + std::to_string(number));
    }
    return keys;
}

std::vector<NodeId> owners(const Cluster& cluster, const std::vector<std::string>& keys) {
    return owners(*textbook(cluster, keys), *cluster.placement.hash, keys);
}

Flows flows(const std::vector<NodeId>& before, const std::vector<NodeId>& after) {
    Flows result;
    for (std::size_t key = 0; key < before.size(); ++key) {
        if (before[key] != after[key]) {
            ++result[{before[key], after[key]}];
        }
    }
    return result;
}

} // namespace ringscope::obvious
