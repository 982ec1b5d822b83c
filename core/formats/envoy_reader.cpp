#include "core/base/words.h"
#include "core/formats/system_reading.h"
#include "core/formats/yaml_tree.h"
#include "core/hash/key_part.h"

#include <arpa/inet.h>

#include <array>
#include <map>

namespace ringscope {
namespace {

constexpr std::array<std::string_view, 3> localityParts{"region", "zone", "sub_zone"};

bool recognises(std::string_view text) {
    for (const std::string_view key :
         {"lb_policy", "lbPolicy", "load_assignment", "loadAssignment", "static_resources", "staticResources",
          "load_balancing_policy", "loadBalancingPolicy", "dynamic_resources", "dynamicResources"}) {
        for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
            const std::string_view after = text.substr(at + key.size(), 3);
            const std::string_view before = text.substr(0, at);
            const std::size_t last = before.find_last_not_of(blanks);
            const bool startsEntry = last == std::string_view::npos ||
                                     isAmong(before.substr(last, 1), {"\n", "\r", "-", "{", ","});
            if ((startsEntry && after.starts_with(':')) ||
                (before.ends_with('"') && (after.starts_with("\":") || after == "\" :"))) {
                return true;
            }
        }
    }
    return false;
}

template <typename Visit>
void forEachValue(const Yaml& value, const Visit& visit) {
    visit(value);
    for (const auto& child : value.children) {
        forEachValue(*child.second, visit);
    }
}

// How a cluster balances, whichever of the two ways it says so.
struct Policy {
    std::string name = "ROUND_ROBIN";
    const Yaml* where;
    const Yaml* own;    // the sizes
    const Yaml* common; // what ring and Maglev share

    explicit Policy(const Yaml& cluster)
        : where(&cluster), own(&cluster), common(&cluster["common_lb_config"]) {
        if (const Yaml& policies = cluster["load_balancing_policy"]["policies"]; !policies.children.empty()) {
            where = own = common =
                &(*policies.children.front().second)["typed_extension_config"]["typed_config"];
            const std::string& type = (*own)["@type"].text;
            name = type.substr(type.rfind('.') + 1);
        } else if (cluster["lb_policy"]) {
            where = &cluster["lb_policy"];
            name = where->text;
            own = &cluster[isMaglev() ? "maglev_lb_config" : "ring_hash_lb_config"];
        }
    }

    [[nodiscard]] bool isRing() const { return isSameWord(name, "RING_HASH") || name == "2"; }
    [[nodiscard]] bool isMaglev() const { return isSameWord(name, "MAGLEV") || name == "5"; }
    // The newer form also allows these beside the sizes.
    [[nodiscard]] const Yaml& hashing(std::string_view field) const {
        const Yaml& inner = (*common)["consistent_hashing_lb_config"][field];
        return inner ? inner : (*own)[field];
    }
};

// A wrapped number may be written plainly, in quotes, or as {value: n}.
std::optional<std::uint64_t> numberIn(const Yaml& holder, std::string_view field, std::uint64_t least,
                                      std::uint64_t most = UINT32_MAX) {
    const Yaml& given = holder[field]["value"] ? holder[field]["value"] : holder[field];
    std::string_view text = given.text;
    text.remove_suffix(text.ends_with(".0") ? 2 : 0);
    return text.empty() ? std::nullopt : std::optional(countIn(text, least, most, given.place(), field));
}

// As Envoy prints it.
std::string shortestForm(const std::string& address) {
    in6_addr bytes{};
    std::array<char, INET6_ADDRSTRLEN> text{};
    const bool isSix = inet_pton(AF_INET6, address.c_str(), &bytes) == 1;
    return isSix ? inet_ntop(AF_INET6, &bytes, text.data(), text.size()) : address;
}

class ClusterReader {
public:
    ClusterReader(const Yaml& cluster, bool asGrpc)
        : cluster_(cluster), asGrpc_(asGrpc), policy_(cluster), pool_(schemeOf(policy_, asGrpc)) {}

    Scenario read(const Yaml& root) && {
        if (!policy_.isRing() && !policy_.isMaglev()) {
            throw Problem(Fault::NotConsistent, policy_.where->place(),
                          {cluster_["name"].text, policy_.name, "lb_policy: RING_HASH | MAGLEV"});
        }
        // `hosts` is from the API of releases that built their rings differently.
        for (const char* field : {"lb_subset_config", "hosts"}) {
            if (cluster_[field]) {
                throw Problem(Fault::NotModelled, cluster_[field].place(), {field});
            }
        }
        const Yaml& assignment = assignmentIn(root);
        const Yaml& groups = assignment["endpoints"];
        // gRPC weighs and orders localities in its own way.
        if (asGrpc_ && groups.children.size() > 1) {
            throw Problem(Fault::NotModelled, groups.place(), {"gRPC with several localities"});
        }
        readSettings(assignment);
        readRoutes(root);
        std::uint64_t first = UINT32_MAX;
        for (const auto& group : groups.children) {
            first = (*group.second)["lb_endpoints"].children.empty()
                        ? first
                        : std::min(first, numberIn(*group.second, "priority", 0).value_or(0));
            for (std::size_t part = 0; part < localityParts.size(); ++part) {
                partsInUse_[part] |= !(*group.second)["locality"][localityParts[part]].text.empty();
            }
        }
        readOwnLocality(root);
        for (const auto& group : groups.children) {
            readLocalityWeight(*group.second);
        }
        for (const auto& group : groups.children) {
            readGroup(*group.second, first);
        }
        return std::move(pool_).finish(cluster_.place());
    }

private:
    using Locality = std::pair<std::uint64_t, std::string>; // its priority and its zone

    static std::string_view schemeOf(const Policy& policy, bool asGrpc) {
        if (asGrpc && (policy.isMaglev() || usesMurmur(policy))) {
            throw Problem(Fault::NotModelled, policy.where->place(),
                          {policy.isMaglev() ? "gRPC with MAGLEV" : "gRPC with MURMUR_HASH_2"});
        }
        const std::string_view ring = asGrpc ? "grpc" : "envoy";
        return policy.isMaglev() ? "envoy-maglev" : ring;
    }

    static bool usesMurmur(const Policy& policy) {
        const Yaml& function = (*policy.own)["hash_function"];
        if (function && !isSameWord(function.text, "XX_HASH") && !isSameWord(function.text, "DEFAULT_HASH") &&
            !isSameWord(function.text, "MURMUR_HASH_2")) {
            throw Problem(Fault::UnknownChoice, {.line = function.line, .field = "hash_function"},
                          {function.text, "XX_HASH, MURMUR_HASH_2"});
        }
        return isSameWord(function.text, "MURMUR_HASH_2");
    }

    [[nodiscard]] bool byLocality() const {
        return static_cast<bool>((*policy_.common)["locality_weighted_lb_config"]);
    }

    [[nodiscard]] const Yaml& type() const {
        return cluster_["type"] ? cluster_["type"] : cluster_["cluster_type"]["name"];
    }

    [[nodiscard]] bool resolves() const {
        return isSameWord(type().text, "STRICT_DNS") || isSameWord(type().text, "LOGICAL_DNS") ||
               (type().text.starts_with("envoy.cluster") && type().text.ends_with("dns"));
    }

    // Those of an EDS cluster may be further on, as they are in `config_dump?include_eds`.
    const Yaml& assignmentIn(const Yaml& root) {
        const Yaml* assignment = &cluster_["load_assignment"];
        const Yaml& discovery = cluster_["eds_cluster_config"];
        if (!discovery && (!type() || resolves() || isSameWord(type().text, "STATIC"))) {
            return *assignment;
        }
        const bool isDiscovered = discovery || isSameWord(type().text, "EDS");
        if (isDiscovered && (*assignment)["endpoints"].children.empty()) {
            const Yaml& service = discovery["service_name"] ? discovery["service_name"] : cluster_["name"];
            forEachValue(root, [&](const Yaml& value) {
                if (value["cluster_name"].text == service.text && value["endpoints"]) {
                    assignment = &value;
                    pool_.noteUnmodelled("EDS");
                }
            });
        }
        if (!isDiscovered || (*assignment)["endpoints"].children.empty()) {
            throw Problem(Fault::NeedsAddresses, (type() ? type() : discovery).place(),
                          {isDiscovered ? "EDS" : type().text});
        }
        return *assignment;
    }

    void readSettings(const Yaml& assignment) {
        const auto keep = [&](std::string_view option, std::optional<std::uint64_t> number) {
            if (number) {
                pool_.setOption(option, std::to_string(*number));
            }
        };
        if (policy_.isMaglev()) {
            pool_.placement().tableSize = numberIn(*policy_.own, "table_size", 2, 5'000'011);
        } else {
            for (const std::string_view size : {"minimum_ring_size", "maximum_ring_size"}) {
                keep(size, numberIn(*policy_.own, size, 1, 8'388'608));
            }
            if (usesMurmur(policy_)) {
                pool_.setOption("murmur_points", "true");
            }
        }
        if (byLocality()) {
            pool_.setOption("locality_weights", "true");
        }
        if (const Yaml& panic = cluster_["common_lb_config"]["healthy_panic_threshold"]) {
            const std::string& percent = panic["value"].text;
            keep("panic_percent", percent.empty() ? 0
                                                  : countIn(percent.substr(0, percent.find('.')), 0, 100,
                                                            panic.place(), "healthy_panic_threshold"));
        }
        keep("overprovisioning_percent", numberIn(assignment["policy"], "overprovisioning_factor", 1));
        if (policy_.hashing("hash_balance_factor")) {
            pool_.noteUnmodelled("hash_balance_factor");
        }
    }

    [[nodiscard]] bool leadsHere(const Yaml& routes, std::string_view field = "cluster") const {
        bool found = false;
        forEachValue(routes,
                     [&](const Yaml& each) { found = found || each[field].text == cluster_["name"].text; });
        return found;
    }

    // A key here is the one value that is hashed, so a route that does something else with it matters.
    void readRoutes(const Yaml& root) {
        forEachValue(root, [&](const Yaml& holder) {
            // Envoy's Redis proxy hashes keys with another function than its HTTP routes do.
            if (const Yaml& redis = holder["prefix_routes"]; leadsHere(redis)) {
                throw Problem(Fault::NotModelled, redis.place(), {"redis_proxy"});
            }
            const Yaml& route = holder["route"];
            if (route["cluster"].text != cluster_["name"].text &&
                !leadsHere(route["weighted_clusters"], "name")) {
                return;
            }
            const auto& policies = route["hash_policy"].children;
            if (policies.size() != 1) {
                pool_.noteUnmodelled("hash_policy ×" + std::to_string(policies.size()));
            } else if ((*policies.front().second)["header"]["regex_rewrite"]) {
                pool_.noteUnmodelled("regex_rewrite");
            }
        });
    }

    // A part that only other localities have keeps its place, so that the names sort as Envoy's localities
    // do.
    [[nodiscard]] std::string zoneOf(const Yaml& locality) const {
        std::string zone;
        for (std::size_t part = 0; part < localityParts.size(); ++part) {
            if (const std::string& name = locality[localityParts[part]].text;
                partsInUse_[part] || !name.empty()) {
                zone += name + '/';
            }
        }
        return zone.erase(zone.find_last_not_of('/') + 1);
    }

    void readOwnLocality(const Yaml& root) {
        forEachValue(root, [&](const Yaml& holder) {
            if (const Yaml& own = holder["node"]["locality"]; own && byLocality()) {
                pool_.setOption("own_locality", zoneOf(own));
            }
        });
    }

    [[nodiscard]] Locality localityOf(const Yaml& group) const {
        return {numberIn(group, "priority", 0).value_or(0), zoneOf(group["locality"])};
    }

    // Groups of one locality share the last weight given, and Envoy ignores that of a group with no locality.
    void readLocalityWeight(const Yaml& group) {
        if (const auto weight = byLocality() ? numberIn(group, "load_balancing_weight", 0) : std::nullopt;
            weight && group["locality"]) {
            localityWeights_[localityOf(group)] = *weight;
        }
    }

    void readGroup(const Yaml& group, std::uint64_t firstPriority) {
        const Locality locality = localityOf(group);
        for (const auto& entry : group["lb_endpoints"].children) {
            Node& node = readHost(*entry.second);
            node.zone = locality.second;
            node.backup = locality.first != firstPriority;
            if (byLocality()) {
                node.options["locality_weight"] = std::to_string(localityWeights_[locality]);
            }
        }
    }

    Node& readHost(const Yaml& entry) {
        const Yaml& endpoint = entry["endpoint"];
        const Yaml& socket = endpoint["address"]["socket_address"];
        const std::string& host = socket ? socket["address"].text : endpoint["address"]["pipe"]["path"].text;
        if (host.empty()) {
            throw Problem(Fault::Expected, entry.place(), {"endpoint.address.socket_address.address"});
        }
        const std::string port =
            socket ? ':' + std::to_string(numberIn(socket, "port_value", 0, UINT16_MAX).value_or(0)) : "";
        const auto withPort = [&](const std::string& text) {
            return (socket && text.find(':') != std::string::npos ? '[' + text + ']' : text) + port;
        };
        const bool isNamed = socket && !foldedAddress(host);
        std::string label = entry["metadata"]["filter_metadata"]["envoy.lb"]["hash_key"].text;
        if (label.empty() && isSameWord(policy_.hashing("use_hostname_for_hashing").text, "true")) {
            label = endpoint["hostname"].text.empty() && resolves() ? host : endpoint["hostname"].text;
            if (label.empty()) {
                throw Problem(Fault::Expected, endpoint.place(), {"hostname (use_hostname_for_hashing)"});
            }
        }
        if (isNamed && label.empty()) {
            throw Problem(Fault::NeedsAddresses, socket["address"].place(), {"DNS: " + host});
        }
        if (isNamed) {
            pool_.noteUnmodelled("DNS");
        }
        label = label.empty() ? withPort(shortestForm(host)) : label;
        Node& node = pool_.add(withPort(host), entry.place());
        if (label != withPort(host)) {
            node.options["label"] = label;
        }
        node.weight = static_cast<double>(numberIn(entry, "load_balancing_weight", 1).value_or(1));
        node.failed = isUnhealthy(entry["health_status"]);
        return node;
    }

    static bool isUnhealthy(const Yaml& status) {
        const auto is = [&](std::string_view word) { return isSameWord(status.text, word); };
        if (status && !is("UNKNOWN") && !is("HEALTHY") && !is("UNHEALTHY") && !is("DRAINING") &&
            !is("TIMEOUT")) {
            throw Problem(Fault::NotModelled, status.place(), {"health_status: " + status.text});
        }
        return status && !is("UNKNOWN") && !is("HEALTHY");
    }

    const Yaml& cluster_;
    bool asGrpc_;
    Policy policy_;
    PoolBuilder pool_;
    std::array<bool, localityParts.size()> partsInUse_{};
    std::map<Locality, std::uint64_t> localityWeights_;
};

template <bool AsGrpc>
Scenario read(const SourceInput& input) {
    const Yaml::Shared root = parseYaml(input.text);
    // Wherever they are: in a bootstrap, a bare list, a discovery response or a dump.
    std::vector<const Yaml*> clusters;
    std::vector<PoolName> names;
    forEachValue(*root, [&](const Yaml& value) {
        const bool isCluster = value["lb_policy"] || value["load_balancing_policy"] ||
                               value["load_assignment"] || value["eds_cluster_config"];
        if (isCluster && !value["name"].text.empty() &&
            std::ranges::count(names, value["name"].text, &PoolName::name) == 0) {
            const Policy policy(value);
            clusters.push_back(&value);
            names.push_back({.name = value["name"].text, .isHashed = policy.isRing() || policy.isMaglev()});
        }
    });
    if (clusters.empty()) {
        throw Problem(Fault::NoPool, {}, {"clusters"});
    }
    return ClusterReader(*clusters[choosePool(names, input.pool)], AsGrpc).read(*root);
}

} // namespace

SourceFormat envoyFormat() {
    return {.name = "envoy", .recognises = recognises, .read = read<false>};
}

// gRPC's clients are given the same cluster, so only the user can say that it is for them.
SourceFormat grpcFormat() {
    return {.name = "grpc", .recognises = [](std::string_view) { return false; }, .read = read<true>};
}

} // namespace ringscope
