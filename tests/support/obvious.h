#pragma once

#include "core/scenario/cluster.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

// The slow, plain way to do everything: the tests' oracle and the benchmarks' baseline.
namespace ringscope::obvious {

// What nginx, Envoy and ketama do: a sorted vector, and a binary search for each key.
class Ring {
public:
    struct Point {
        Hash position;
        const Node* node;
    };

    // Keeps pointers into `cluster`.
    explicit Ring(const Cluster& cluster);

    [[nodiscard]] NodeId owner(Hash hash) const;
    [[nodiscard]] std::vector<NodeId> replicas(Hash hash, std::size_t count) const;
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] std::size_t successor(Hash hash) const;

private:
    std::vector<Point> points_; // of live nodes only
};

std::string label(const std::string& pattern, const std::string& name, std::size_t number);

// The most keys for each node under bounded loads. Exact for bounds and weights in whole hundredths.
PerNode<std::size_t> caps(const Cluster& cluster, std::size_t keyCount);

std::vector<std::string> patternKeys(const std::string& prefix, std::size_t count);

// Under whichever scheme the cluster names, with no steps before it.
std::vector<NodeId> owners(const Cluster& cluster, const std::vector<std::string>& keys);

using Flows = std::map<std::pair<NodeId, NodeId>, std::size_t>;
Flows flows(const std::vector<NodeId>& before, const std::vector<NodeId>& after);

} // namespace ringscope::obvious
