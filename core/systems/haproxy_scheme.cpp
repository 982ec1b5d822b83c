#include "core/base/problem.h"
#include "core/hash/bucket_sort.h"
#include "core/hash/system_hashes.h"
#include "core/systems/haproxy.h"
#include "core/systems/system_ring.h"

#include <cmath>
#include <set>

namespace ringscope {
namespace {

constexpr std::uint32_t pointsPerWeight = 16;

// A key goes to the nearest point. So the ring holds not the points but the ends of their ranges, halfway on.
class NearestRing final : public SystemRing {
public:
    NearestRing(const BuildInput& input, BigVector<Point> sorted)
        : SystemRing(input, rangeEnds(sorted), {.placesEmptyKey = false}), points_(std::move(sorted)) {}

    [[nodiscard]] Working explain(Key key, std::size_t /*replicaCount*/) const override {
        if (ownerAt(key) == NodeId::None) {
            return {};
        }
        const auto next = static_cast<std::size_t>(
            std::ranges::lower_bound(points_, key.hash, {}, &Point::position) - points_.begin());
        const auto side = [&](std::size_t index) {
            const Point& point = points_[index % points_.size()];
            return Neighbours::Side{.position = point.position, .node = point.id.node};
        };
        return Neighbours{.before = side(next + points_.size() - 1), .after = side(next)};
    }

    [[nodiscard]] Hash pointPosition(std::size_t index) const override {
        // The last point's range may end past zero, and then comes first.
        const std::size_t shift = ring()->points().front() == points_.front().id ? 0 : points_.size() - 1;
        return points_[(index + shift) % points_.size()].position;
    }

private:
    static BigVector<Point> rangeEnds(const BigVector<Point>& points) {
        BigVector<Point> ends = points;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const auto own = static_cast<std::uint32_t>(points[index].position);
            const std::uint32_t gap =
                static_cast<std::uint32_t>(points[(index + 1) % points.size()].position) - own;
            ends[index].position = own + gap / 2;
        }
        return ends;
    }

    BigVector<Point> points_;
};

std::vector<const Node*> serversOnRing(const Cluster& cluster) {
    std::vector<const Node*> servers = liveNodes(cluster);
    const bool needsBackups = servers.empty();
    for (const Node& node : cluster.nodes) {
        if (needsBackups && node.backup && !node.failed && node.weight > 0 &&
            (servers.empty() || optionIsOn(cluster.placement.options, "all_backups"))) {
            servers.push_back(&node);
        }
    }
    return servers;
}

void check(const Cluster& cluster) {
    std::set<std::uint64_t> ids;
    double points = 0;
    for (const Node& node : cluster.nodes) {
        points += node.weight * pointsPerWeight;
        if (const std::uint64_t id = optionCount(node.options, "id", 0); id > 0 && !ids.insert(id).second) {
            throw Problem(Fault::RepeatedId, {.field = "options.id"},
                          {cluster.name(node.id), std::to_string(id)});
        }
    }
    checkPointCount(points);
}

std::shared_ptr<const Placement> build(const BuildInput& input) {
    const PerNode<std::uint32_t> ids = haproxyIds(input.cluster);
    BigVector<Point> points;
    for (const Node* node : serversOnRing(input.cluster)) {
        for (std::uint32_t number = 0; number < node->weight * pointsPerWeight; ++number) {
            points.push_back({.position = haproxyMix(ids[node->id] * 4096 + number),
                              .id = {.node = node->id, .vnode = number}});
        }
    }
    sortByHash(points, input.work.part(0, 0), [](const Point& point) { return point.position; });
    return std::make_shared<const NearestRing>(input, std::move(points));
}

std::string lines(const Cluster& cluster) {
    const PerNode<std::uint32_t> ids = haproxyIds(cluster);
    std::string text;
    for (const Node& node : cluster.nodes) {
        text += "server " + cluster.name(node.id) + " ADDRESS id " + std::to_string(ids[node.id]) +
                " weight " + std::to_string(std::llround(node.weight)) + '\n';
    }
    return text;
}

} // namespace

PerNode<std::uint32_t> haproxyIds(const Cluster& cluster) {
    PerNode<std::uint32_t> ids(cluster.idCount());
    std::set<std::uint32_t> taken;
    for (const Node& node : cluster.nodes) {
        ids[node.id] = static_cast<std::uint32_t>(optionCount(node.options, "id", 0));
        taken.insert(ids[node.id]);
    }
    // The counter goes up at every server, even one that has an id of its own.
    for (std::uint32_t counter = 1; const Node& node : cluster.nodes) {
        if (ids[node.id] == 0) {
            while (taken.contains(counter)) {
                ++counter;
            }
            ids[node.id] = counter;
        }
        ++counter;
    }
    return ids;
}

Scheme haproxyScheme() {
    using enum System::Option::Kind;
    static const System system{.hashes = {"sdbm-avalanche", "djb2-avalanche", "wt6-avalanche",
                                          "crc32-avalanche", "sdbm", "djb2", "wt6", "crc32",
                                          "address-avalanche", "address"},
                               .options = {{"all_backups", Flag}},
                               .nodeOptions = {{"id", Count, 1, INT32_MAX}},
                               .mostWeight = 256,
                               .pointsPerWeight = pointsPerWeight,
                               .takesNearest = true,

                               .knob = System::Knob::WeightScale,
                               .lines = lines};
    return {.name = "haproxy",
            .weights = Scheme::Weights::Followed,
            .minimal = Scheme::Minimal::LastNodeOnly,
            .check = check,
            .build = build,
            .system = &system};
}

} // namespace ringscope
