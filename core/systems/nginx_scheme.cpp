#include "core/hash/bucket_sort.h"
#include "core/hash/byte_hashes.h"
#include "core/systems/system_ring.h"

#include <cmath>

namespace ringscope {
namespace {

constexpr std::uint32_t pointsPerWeight = 160;

// The host, a zero byte, and the port, all as they were written.
std::string labelOf(std::string_view address) {
    constexpr std::string_view socket = "unix:";
    const auto lower = [](char letter) {
        return static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    };
    if (std::ranges::equal(address.substr(0, socket.size()), socket, {}, lower)) {
        return std::string(address.substr(socket.size())) + '\0';
    }
    std::string label(address);
    if (const std::size_t colon = label.find_last_not_of("0123456789");
        colon != std::string::npos && label[colon] == ':') {
        label[colon] = '\0';
        return label;
    }
    return label + '\0';
}

void check(const Cluster& cluster) {
    double points = 0;
    for (const Node* node : primaries(cluster)) {
        points += node->weight * pointsPerWeight;
    }
    checkPointCount(points);
}

std::shared_ptr<const Placement> build(const BuildInput& input) {
    BigVector<Point> points;
    for (const Node* node : primaries(input.cluster)) {
        input.work.throwIfStopped();
        const std::uint32_t start = crc32Of(labelOf(input.cluster.name(node->id)));
        std::uint32_t position = 0;
        for (std::uint32_t number = 0; number < node->weight * pointsPerWeight; ++number) {
            const std::array bytes{static_cast<char>(position), static_cast<char>(position >> 8U),
                                   static_cast<char>(position >> 16U), static_cast<char>(position >> 24U)};
            position = crc32Of({bytes.data(), bytes.size()}, start);
            points.push_back({.position = position, .id = {.node = node->id, .vnode = number}});
        }
    }
    // The server listed first keeps a contested position even while it is down.
    sortByHash(points, input.work.part(0, 0), [](const Point& point) { return point.position; });
    std::vector<Collision> dropped;
    std::size_t kept = 0;
    for (const Point& point : points) {
        if (kept == 0 || points[kept - 1].position != point.position) {
            points[kept++] = point;
        } else {
            dropped.push_back({.winner = points[kept - 1].id, .loser = point.id, .position = point.position});
        }
    }
    points.resize(kept);
    return std::make_shared<const SystemRing>(input, std::move(points),
                                              SystemRing::Rules{.mostPassed = 20, .placesEmptyKey = false},
                                              std::move(dropped));
}

std::string lines(const Cluster& cluster) {
    std::string text;
    for (const Node* node : primaries(cluster)) {
        text += "server " + cluster.name(node->id) + " weight=" + std::to_string(std::llround(node->weight)) +
                (node->failed ? " down;\n" : ";\n");
    }
    return text;
}

} // namespace

Scheme nginxScheme() {
    static const System system{.hashes = {"crc32"},
                               .pointsPerWeight = pointsPerWeight,
                               .knob = System::Knob::WeightScale,
                               .lines = lines};
    return {.name = "nginx",
            .weights = Scheme::Weights::Followed,
            .check = check,
            .build = build,
            .system = &system};
}

} // namespace ringscope
