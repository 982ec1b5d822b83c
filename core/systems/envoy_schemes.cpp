#include "core/base/problem.h"
#include "core/hash/byte_hashes.h"
#include "core/hash/system_hashes.h"
#include "core/placement/maglev_scheme.h"
#include "core/placement/table_placement.h"
#include "core/systems/system_ring.h"

#include <cmath>

namespace ringscope {
namespace {

constexpr std::uint64_t largestRing = 8'388'608;
constexpr std::uint64_t largestGrpcRing = 4'096;
constexpr std::size_t largestTable = 5'000'011;

struct Host {
    const Node* node;
    std::string_view label;
    double weight; // normalised
};

double healthyPercent(std::span<const Node* const> nodes) {
    return 100.0 * static_cast<double>(std::ranges::count(nodes, false, &Node::failed)) /
           static_cast<double>(std::max<std::size_t>(1, nodes.size()));
}

// Envoy's own locality comes first, and then the others by region, zone and sub-zone.
void sortByLocality(std::vector<const Node*>& nodes, std::string_view own) {
    const auto rank = [](char letter) { return letter == '/' ? 0 : static_cast<unsigned char>(letter); };
    std::ranges::stable_sort(nodes, [&](const Node* left, const Node* right) {
        return std::ranges::lexicographical_compare(left->zone, right->zone, {}, rank, rank);
    });
    std::ranges::stable_partition(nodes, [&](const Node* node) { return node->zone == own; });
}

// With too few healthy hosts Envoy panics, and uses them all.
std::vector<Host> hostsOf(const Cluster& cluster, bool withFailed) {
    const Options& options = cluster.placement.options;
    std::vector<const Node*> listed = primaries(cluster);
    withFailed =
        withFailed || healthyPercent(listed) < static_cast<double>(optionCount(options, "panic_percent", 50));
    const bool byLocality = optionIsOn(options, "locality_weights");
    if (byLocality) {
        sortByLocality(listed, optionText(options, "own_locality"));
    }
    struct Group {
        double weight = 1;
        double hostWeights = 0;
    };
    std::map<std::string_view, Group> groups;
    const auto groupOf = [&](const Node* node) -> Group& {
        return groups[byLocality ? std::string_view(node->zone) : ""];
    };
    for (const Node* node : listed) {
        Group& group = groupOf(node);
        group.weight = static_cast<double>(
            optionCount(node->options, "locality_weight", static_cast<std::uint64_t>(group.weight)));
        group.hostWeights += withFailed || !node->failed ? node->weight : 0;
    }
    double groupWeights = 0;
    for (const auto& entry : groups) {
        groupWeights += entry.second.weight;
    }
    std::vector<Host> hosts;
    for (const Node* node : listed) {
        const Group& group = groupOf(node);
        if ((withFailed || !node->failed) && (!byLocality || group.weight > 0)) {
            hosts.push_back({.node = node,
                             .label = optionText(node->options, "label", cluster.name(node->id)),
                             .weight = node->weight * (byLocality ? group.weight / groupWeights : 1.0) /
                                       group.hostWeights});
        }
    }
    return hosts;
}

void checkPriorities(const Cluster& cluster) {
    const auto factor =
        static_cast<double>(optionCount(cluster.placement.options, "overprovisioning_percent", 140));
    if (std::ranges::any_of(cluster.nodes, &Node::backup) &&
        healthyPercent(primaries(cluster)) * factor < 100 * 100) {
        throw Problem(Fault::PrioritySpills, {.field = "fail"});
    }
}

std::pair<std::uint64_t, std::uint64_t> ringSizes(const Options& options) {
    return {optionCount(options, "minimum_ring_size", usualRingSize),
            optionCount(options, "maximum_ring_size", largestRing)};
}

void checkRing(const Cluster& cluster) {
    checkPriorities(cluster);
    if (const auto [least, most] = ringSizes(cluster.placement.options); least > most) {
        throw Problem(Fault::WholeOutOfRange, {.field = "minimum_ring_size"},
                      {std::to_string(least), "0", std::to_string(most)});
    }
}

template <bool IsGrpc>
std::shared_ptr<const Placement> buildRing(const BuildInput& input) {
    const Options& options = input.cluster.placement.options;
    const std::vector<Host> hosts = hostsOf(input.cluster, IsGrpc);
    const auto [least, most] = ringSizes(options);
    const auto capped = [](std::uint64_t size) {
        return static_cast<double>(IsGrpc ? std::min(size, largestGrpcRing) : size);
    };
    const double lightest = hosts.empty() ? 1 : std::ranges::min(hosts, {}, &Host::weight).weight;
    // In doubles and in just this order, since their rounding shifts points between hosts.
    const double scale = std::min(std::ceil(lightest * capped(least)) / lightest, capped(most));
    const bool murmur = optionIsOn(options, "murmur_points");
    BigVector<Point> points;
    double goal = 0;
    for (const Host& host : hosts) {
        input.work.throwIfStopped();
        goal += scale * host.weight;
        std::string text = std::string(host.label) + '_';
        for (std::uint32_t number = 0; static_cast<double>(points.size()) < goal; ++number) {
            text.replace(host.label.size() + 1, std::string::npos, std::to_string(number));
            points.push_back({.position = murmur ? envoyMurmur(text) : xxh64(text, 0),
                              .id = {.node = host.node->id, .vnode = number}});
        }
    }
    return std::make_shared<const SystemRing>(input, std::move(points),
                                              SystemRing::Rules{.mostPassed = IsGrpc ? SIZE_MAX : 0});
}

void checkMaglev(const Cluster& cluster) {
    checkPriorities(cluster);
    if (cluster.placement.tableSize > largestTable) {
        throw Problem(Fault::WholeOutOfRange, {.field = "placement.table_size"},
                      {std::to_string(cluster.placement.tableSize), "2", std::to_string(largestTable)});
    }
}

std::shared_ptr<const Placement> buildMaglev(const BuildInput& input) {
    const std::size_t size = input.cluster.placement.tableSize;
    std::vector<Host> hosts = hostsOf(input.cluster, false);
    std::ranges::stable_sort(hosts, {}, &Host::label);
    std::vector<MaglevNode> nodes;
    nodes.reserve(hosts.size());
    for (const Host& host : hosts) {
        nodes.push_back({.id = host.node->id,
                         .offset = xxh64(host.label, 0) % size,
                         .skip = xxh64(host.label, 1) % (size - 1) + 1,
                         .weight = host.weight});
    }
    const double heaviest = nodes.empty() ? 0 : std::ranges::max(nodes, {}, &MaglevNode::weight).weight;
    std::vector<NodeId> table(size);
    std::vector<double> due(nodes.size());
    for (std::size_t round = 1, filled = nodes.empty() ? size : 0; filled < size; ++round) {
        input.work.reach(static_cast<double>(filled) / static_cast<double>(size));
        for (std::size_t index = 0; index < nodes.size() && filled < size; ++index) {
            if (static_cast<double>(round) * nodes[index].weight >= due[index]) {
                due[index] += heaviest;
                nodes[index].takeSlot(table);
                ++filled;
            }
        }
    }
    const PerNode<const Node*> members = input.cluster.byId();
    std::ranges::replace_if(
        table, [&](NodeId node) { return node != NodeId::None && members[node]->failed; }, NodeId::None);
    return std::make_shared<const TablePlacement>(input.cluster, std::move(table));
}

System envoy(System::Knob knob, std::size_t mostSetting, std::string (*lines)(const Cluster&)) {
    using enum System::Option::Kind;
    System system{.hashes = {"xxh64"},
                  .options = {{"locality_weights", Flag},
                              {"own_locality"},
                              {"panic_percent", Count, 0, 100},
                              {"overprovisioning_percent", Count, 1}},
                  .nodeOptions = {{"label"}, {"locality_weight", Count}},
                  .mostWeight = UINT32_MAX,
                  .hasRing = knob == System::Knob::RingSize,

                  .knob = knob,
                  .mostSetting = mostSetting,
                  .lines = lines,
                  .pointLabel = [](const Cluster& cluster, const Node& node, std::uint32_t number) {
                      return std::string(optionText(node.options, "label", cluster.name(node.id))) + '_' +
                             std::to_string(number);
                  }};
    if (knob == System::Knob::RingSize) {
        system.options.insert(system.options.end(), {{"minimum_ring_size", Count, 1, largestRing},
                                                     {"maximum_ring_size", Count, 1, largestRing},
                                                     {"murmur_points", Flag}});
    }
    return system;
}

std::string ringLines(const Cluster& cluster) {
    const auto [least, most] = ringSizes(cluster.placement.options);
    return "minimum_ring_size: " + std::to_string(least) + '\n' +
           (most == largestRing ? "" : "maximum_ring_size: " + std::to_string(most) + '\n');
}

} // namespace

Scheme envoyScheme() {
    static const System system = envoy(System::Knob::RingSize, largestRing, ringLines);
    return {.name = "envoy",
            .weights = Scheme::Weights::Followed,
            .minimal = Scheme::Minimal::Nearly,
            .check = checkRing,
            .build = buildRing<false>,
            .system = &system};
}

Scheme grpcScheme() {
    static const System system = envoy(System::Knob::RingSize, largestGrpcRing, ringLines);
    Scheme scheme = envoyScheme();
    scheme.system = &system;
    scheme.name = "grpc";
    scheme.build = buildRing<true>;
    return scheme;
}

Scheme envoyMaglevScheme() {
    static const System system = envoy(System::Knob::TableSize, largestTable, [](const Cluster& cluster) {
        return "table_size: " + std::to_string(cluster.placement.tableSize) + '\n';
    });
    return {.name = "envoy-maglev",
            .parameter = "table_size",
            .weights = Scheme::Weights::Followed,
            .minimal = Scheme::Minimal::Nearly,
            .check = checkMaglev,
            .build = buildMaglev,
            .system = &system};
}

} // namespace ringscope
