#include "core/placement/replica_walk.h"

#include <algorithm>
#include <map>
#include <utility>

namespace ringscope {

ReplicaWalk::ReplicaWalk(const Ring& ring, const Cluster& cluster) : ring_(ring) {
    zones_.groupOf.resize(cluster.idCount());
    nodes_.groupOf.resize(cluster.idCount());
    std::map<std::string_view, std::uint32_t> namedZones;
    for (const Node& node : cluster.nodes) {
        if (ring.isFailed(node.id) || ring.pointCount(node.id) == 0) {
            continue;
        }
        nodes_.groupOf[node.id] = ++nodes_.groupCount;
        const std::uint32_t next = zones_.groupCount + 1;
        const std::uint32_t zone =
            node.zone.empty() ? next : namedZones.try_emplace(node.zone, next).first->second;
        zones_.groupOf[node.id] = zone;
        zones_.groupCount = std::max(zones_.groupCount, zone);
    }
}

std::size_t ReplicaWalk::distance(std::size_t from, std::size_t to) const {
    return to >= from ? to - from : to + ring_.size() - from;
}

const std::vector<std::vector<std::uint32_t>>& ReplicaWalk::pointsOf(const Grouping& grouping) const {
    std::call_once(grouping.listed, [&] {
        grouping.pointsOf.resize(grouping.groupCount + 1);
        for (std::uint32_t index = 0; index < ring_.size(); ++index) {
            grouping.pointsOf[grouping.groupOf[ring_.points()[index].node]].push_back(index);
        }
    });
    return grouping.pointsOf;
}

void ReplicaWalk::walk(const Grouping& grouping, std::size_t start, std::size_t count,
                       std::vector<std::size_t>& taken) const {
    count = std::min<std::size_t>(count, grouping.groupCount);
    if (taken.size() >= count) {
        return;
    }
    // Kept between calls, and left as it was found, so that a walk costs no allocation.
    thread_local std::vector<std::uint8_t> used;
    used.resize(std::max<std::size_t>(used.size(), grouping.groupCount + 1));
    const auto groupAt = [&](std::size_t point) { return grouping.groupOf[ring_.points()[point].node]; };
    const auto mark = [&](std::uint8_t flag) {
        used[0] = flag;
        for (const std::size_t point : taken) {
            used[groupAt(point)] = flag;
        }
    };
    mark(1);
    std::size_t point = start;
    for (std::size_t patience = 32 + std::size_t{8} * grouping.groupCount;
         patience > 0 && taken.size() < count; --patience) {
        if (std::exchange(used[groupAt(point)], 1) == 0) {
            taken.push_back(point);
        }
        point = point + 1 == ring_.size() ? 0 : point + 1;
    }
    if (taken.size() < count) {
        // The groups left have few points. Looking each one up beats walking most of the ring.
        std::vector<std::size_t> nearest;
        for (std::uint32_t group = 1; group <= grouping.groupCount; ++group) {
            if (used[group] == 0) {
                const std::vector<std::uint32_t>& points = pointsOf(grouping)[group];
                const auto next = std::ranges::lower_bound(points, start);
                nearest.push_back(next == points.end() ? points.front() : *next);
            }
        }
        std::ranges::sort(nearest, {}, [&](std::size_t index) { return distance(start, index); });
        nearest.resize(count - taken.size());
        taken.insert(taken.end(), nearest.begin(), nearest.end());
    }
    mark(0);
}

void ReplicaWalk::pick(std::size_t arc, std::size_t count, std::vector<NodeId>& nodes) const {
    thread_local std::vector<std::size_t> taken;
    taken.clear();
    const std::size_t start = arc == ring_.size() ? 0 : arc;
    walk(zones_, start, count, taken);
    walk(nodes_, start, count, taken);
    nodes.clear();
    for (const std::size_t point : taken) {
        nodes.push_back(ring_.points()[point].node);
    }
}

RingWalk ReplicaWalk::explain(Hash hash, std::size_t count) const {

    const std::size_t arc = ring_.arcAt(hash);
    const std::size_t start = arc == ring_.size() ? 0 : arc;
    std::vector<NodeId> nodes;
    pick(arc, count, nodes);

    // The first walk takes one node from each zone; the nodes after those came from the second.
    PerNode<std::optional<Visit::Verdict>> awaited(nodes_.groupOf.size());
    for (std::size_t rank = 0; rank < nodes.size(); ++rank) {
        awaited[nodes[rank]] =
            rank < zones_.groupCount ? Visit::Verdict::Taken : Visit::Verdict::TakenOnSecondWalk;
    }
    RingWalk working;
    std::size_t skips = 0;
    std::size_t unlisted = 0;
    for (std::size_t point = start, left = nodes.size(); left > 0; point = (point + 1) % ring_.size()) {
        const PointId id = ring_.points()[point];
        const Visit visit{.position = ring_.arcs()[point].end,
                          .node = id.node,
                          .vnode = id.vnode,
                          .verdict = awaited[id.node].value_or(
                              ring_.isFailed(id.node) ? Visit::Verdict::Failed : Visit::Verdict::ZoneUsed),
                          .unlistedBefore = unlisted};
        if (visit.taken()) {
            awaited[id.node] = Visit::Verdict::NodeUsed;
            --left;
        } else if (++skips > mostSkipsListed) {
            ++unlisted;
            continue;
        }
        working.visits.push_back(visit);
        unlisted = 0;
    }
    return working;
}

} // namespace ringscope
