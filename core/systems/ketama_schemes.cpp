#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/hash/byte_hashes.h"
#include "core/placement/table_placement.h"
#include "core/systems/ketama.h"
#include "core/systems/system_ring.h"

#include <cmath>

namespace ringscope {
namespace {

struct Server {
    const Node* node;
    std::string label;
};

std::string labelOf(const Cluster& cluster, const Node& node) {
    return std::string(optionText(node.options, "label", usualKetamaLabel(cluster.name(node.id))));
}

std::string pointLabel(const Cluster& cluster, const Node& node, std::uint32_t number) {
    return labelOf(cluster, node) + '-' + std::to_string(number / 4);
}

// A dead server stays, and its keys fail, unless it is ejected.
std::vector<Server> serversOf(const Cluster& cluster, bool sorted) {
    std::vector<Server> servers;
    for (const Node* node : primaries(cluster)) {
        if (!node->failed || !optionIsOn(cluster.placement.options, "auto_eject")) {
            servers.push_back({.node = node, .label = labelOf(cluster, *node)});
        }
    }
    if (sorted) {
        std::ranges::stable_sort(servers, {}, [](const Server& server) {
            return std::pair(server.label.size(), std::string_view(server.label));
        });
    }
    return servers;
}

// A point does not depend on how many there are, so a server with the same label can keep those that it had.
// It must also have kept its place in the order, since that settled their ties.
PerNode<std::uint32_t> reusablePoints(const SystemRing& base, const std::vector<Server>& servers,
                                      const PerNode<std::uint32_t>& ranks, bool sorted) {
    PerNode<std::uint32_t> counts(ranks.size());
    for (std::uint32_t highest = 0; const auto& [node, label] : serversOf(base.cluster(), sorted)) {
        if (const std::uint32_t rank = ranks.valueOr(node->id);
            rank > highest && servers[rank - 1].label == label) {
            counts[node->id] = base.ring()->pointCount(node->id);
            highest = rank;
        }
    }
    return counts;
}

template <bool Sorted>
std::shared_ptr<const Placement> buildRing(const BuildInput& input) {
    const std::vector<Server> servers = serversOf(input.cluster, Sorted);
    // libmemcached accepts a server twice. Its points coincide, but every entry counts here.
    std::size_t entries = 0;
    double total = 0;
    for (const Server& server : servers) {
        entries += 1 + optionCount(server.node->options, "repeats", 0);
        total += server.node->weight +
                 static_cast<double>(optionCount(server.node->options, "repeated_weight", 0));
    }
    RingChange change{.kept = PerNode<std::uint32_t>(input.cluster.idCount()),
                      .added = {},
                      .tieRank = PerNode<std::uint32_t>(input.cluster.idCount()),
                      .failed = {}};
    for (std::uint32_t rank = 0; const Server& server : servers) {
        change.tieRank[server.node->id] = ++rank;
    }
    const auto* base = dynamic_cast<const SystemRing*>(input.similar);
    const bool reuses = base != nullptr && base->cluster().placement.scheme == input.cluster.placement.scheme;
    if (reuses) {
        change.kept = reusablePoints(*base, servers, change.tieRank, Sorted);
    }
    for (const auto& [node, label] : servers) {
        input.work.throwIfStopped();
        std::string text = label + '-';
        const std::uint32_t groups = ketamaGroups(node->weight, total, entries);
        change.kept[node->id] = std::min(change.kept[node->id], 4 * groups);
        for (std::uint32_t group = change.kept[node->id] / 4; group < groups; ++group) {
            text.replace(label.size() + 1, std::string::npos, std::to_string(group));
            for (std::uint32_t number = 4 * group; const std::uint32_t position : md5Words(text)) {
                change.added.push_back({.position = position, .id = {.node = node->id, .vnode = number++}});
            }
        }
    }
    return std::make_shared<const SystemRing>(input, reuses ? base->ring() : nullptr, std::move(change),
                                              SystemRing::Rules{.mostPassed = 0});
}

void checkRing(const Cluster& cluster) {
    double entries = 0;
    for (const Node& node : cluster.nodes) {
        entries += 1 + static_cast<double>(optionCount(node.options, "repeats", 0));
    }
    checkPointCount(160 * entries);
}

void checkModula(const Cluster& cluster) {
    double total = 0;
    for (const Node* node : primaries(cluster)) {
        total += node->weight;
    }
    if (total > limits::tableSlots) {
        throw Problem(Fault::TooManySlots, {.field = "weight"});
    }
}

std::shared_ptr<const Placement> buildModula(const BuildInput& input) {
    std::vector<NodeId> table;
    for (const Server& server : serversOf(input.cluster, true)) {
        table.insert(table.end(), static_cast<std::size_t>(server.node->weight),
                     server.node->failed ? NodeId::None : server.node->id);
    }
    table.resize(std::max<std::size_t>(1, table.size()));
    return std::make_shared<const TablePlacement>(input.cluster, std::move(table));
}

const System& twemproxy() {
    static const System system{.hashes = {"fnv1a_64", "fnv1_64", "fnv1a_32", "fnv1_32", "md5", "crc32",
                                          "crc32-15-bit", "crc16", "one_at_a_time", "murmur", "hsieh",
                                          "jenkins"},
                               .options = {{"auto_eject", System::Option::Kind::Flag}},
                               .nodeOptions = {{"label"}},
                               .pointLabel = pointLabel};
    return system;
}

} // namespace

std::uint32_t ketamaGroups(double weight, double totalWeight, std::size_t servers) {
    const float share = static_cast<float>(weight) / static_cast<float>(totalWeight);
    return static_cast<std::uint32_t>(std::floor(share * 40.0F * static_cast<float>(servers)));
}

std::string usualKetamaLabel(std::string_view name) {
    constexpr std::string_view defaultPort = ":11211";
    if (name.starts_with('/')) {
        return std::string(name) + ':';
    }
    return std::string(name.ends_with(defaultPort) ? name.substr(0, name.size() - defaultPort.size()) : name);
}

Scheme twemproxyScheme() {
    return {.name = "twemproxy",
            .weights = Scheme::Weights::Followed,
            .minimal = Scheme::Minimal::Nearly,
            .build = buildRing<true>,
            .system = &twemproxy()};
}

Scheme twemproxyModulaScheme() {
    static const System system = [] {
        System table = twemproxy();
        table.hasRing = false;
        table.pointLabel = nullptr;
        return table;
    }();
    return {.name = "twemproxy-modula",
            .weights = Scheme::Weights::Followed,
            .minimal = Scheme::Minimal::Never,
            .check = checkModula,
            .build = buildModula,
            .system = &system};
}

Scheme libmemcachedScheme() {
    using enum System::Option::Kind;
    static const System system{
        .hashes = {"md5"},
        .options = {{"auto_eject", Flag}},
        .nodeOptions = {{"label"}, {"repeats", Count}, {"repeated_weight", Count, 0, UINT64_MAX}},
        .mostWeight = UINT32_MAX,
        .pointLabel = pointLabel};
    return {.name = "libmemcached",
            .weights = Scheme::Weights::Followed,
            .minimal = Scheme::Minimal::Nearly,
            .check = checkRing,
            .build = buildRing<false>,
            .system = &system};
}

} // namespace ringscope
