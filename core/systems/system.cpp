#include "core/systems/system.h"

#include "core/base/named_table.h"
#include "core/base/problem.h"
#include "core/hash/key_part.h"
#include "core/hash/system_hashes.h"

#include <array>
#include <cmath>

namespace ringscope {
namespace {

void checkOptions(const Options& given, std::span<const System::Option> known, const std::string& field) {
    using enum System::Option::Kind;
    for (const auto& [name, value] : given) {
        const System::Option* option = findNamed(known, name);
        if (option == nullptr) {
            throw Problem(Fault::UnknownField, {.field = field}, {name, namesIn(known)});
        }
        const Place place{.field = std::string(field).append(".").append(name)};
        if (option->kind == Flag && value != "true" && value != "false") {
            throw Problem(Fault::ExpectedBoolean, place, {value});
        }
        if (const auto count = wholeOf<std::uint64_t>(value);
            option->kind == Count && (!count || *count < option->least || *count > option->most)) {
            throw Problem(Fault::WholeOutOfRange, place,
                          {value, std::to_string(option->least), std::to_string(option->most)});
        }
    }
}

void checkNode(const Cluster& cluster, const Node& node, const System& system) {
    if (!node.options.empty()) {
        checkOptions(node.options, system.nodeOptions, "options");
    }
    if (system.mostWeight != unlimited &&
        (node.weight != std::floor(node.weight) || node.weight > system.mostWeight)) {
        throw Problem(Fault::SystemWeight, {.field = "weight"},
                      {cluster.name(node.id), shown(node.weight), std::string(cluster.placement.scheme->name),
                       shown(system.mostWeight)});
    }
}

} // namespace

std::span<const Scheme> realSystems() {
    static const std::array table{
        RINGSCOPE_SCHEME(nginxScheme),           RINGSCOPE_SCHEME(twemproxyScheme),
        RINGSCOPE_SCHEME(twemproxyModulaScheme), RINGSCOPE_SCHEME(libmemcachedScheme),
        RINGSCOPE_SCHEME(haproxyScheme),         RINGSCOPE_SCHEME(envoyScheme),
        RINGSCOPE_SCHEME(envoyMaglevScheme),     RINGSCOPE_SCHEME(grpcScheme),
        RINGSCOPE_SCHEME(cassandraScheme),       RINGSCOPE_SCHEME(redisScheme),
    };
    return table;
}

const Scheme* findScheme(std::string_view name) {
    const Scheme* general = findNamed(schemes(), name);
    return general != nullptr ? general : findNamed(realSystems(), name);
}

std::vector<const HashFunction*> hashesFor(const Scheme& scheme) {
    std::vector<const HashFunction*> hashes;
    if (scheme.system != nullptr) {
        std::ranges::transform(scheme.system->hashes, std::back_inserter(hashes), hashNamed);
    } else {
        std::ranges::transform(hashFunctions(), std::back_inserter(hashes),
                               [](const HashFunction& hash) { return &hash; });
    }
    return hashes;
}

void checkSystem(const Cluster& cluster) {
    const PlacementSettings& placement = cluster.placement;
    const System* system = placement.scheme->system;
    if (system == nullptr) {
        checkOptions(placement.options, {}, "placement.options");
        return;
    }
    if (std::ranges::count(system->hashes, placement.hash->name) == 0) {
        throw Problem(Fault::UnknownChoice, {.field = "placement.hash"},
                      {std::string(placement.hash->name), commaList(system->hashes, std::identity{})});
    }
    std::vector<System::Option> options = system->options;
    options.insert(options.end(), {{.name = keyPartOption}, {.name = unmodelledOption}});
    checkOptions(placement.options, options, "placement.options");
    if (const std::string_view rule = optionText(placement.options, keyPartOption); !isKeyPart(rule)) {
        throw Problem(Fault::UnknownChoice, {.field = "placement.options.key_part"},
                      {std::string(rule), "tag:{}, path, header, address"});
    }
    for (const Node& node : cluster.nodes) {
        checkNode(cluster, node, *system);
    }
}

double allowedWeight(const Scheme& scheme, double weight) {
    const bool isWhole = scheme.system != nullptr && scheme.system->mostWeight != unlimited;
    return isWhole ? std::min(std::round(weight), scheme.system->mostWeight) : weight;
}

void settleSystem(PlacementSettings& settings, const Scheme& earlier, const PlacementChange& change) {
    const System* system = settings.scheme->system;
    if (settings.scheme != &earlier && (system != nullptr || earlier.system != nullptr)) {
        if (!change.hash) {
            settings.hash = system != nullptr ? hashNamed(system->hashes.front()) : &hashFunctions().front();
        }
        if (!change.options) {
            settings.options.clear();
        }
    }
    settings.hash = &hashOver(*settings.hash, optionText(settings.options, keyPartOption,
                                                         system != nullptr ? system->keyPart : ""));
}

bool isEstimate(const Cluster& cluster) {
    const System* system = cluster.placement.scheme->system;
    return system != nullptr && system->knob == System::Knob::Tokens &&
           std::ranges::any_of(cluster.nodes,
                               [](const Node& node) { return !node.positions && node.weight > 0; });
}

Scenario generalised(Scenario scenario) {
    const auto isReal = [](const Step& step) {
        return step.placement.scheme.value_or(&defaultScheme())->system != nullptr;
    };
    if (scenario.start.placement.scheme->system == nullptr && std::ranges::none_of(scenario.steps, isReal)) {
        return scenario;
    }
    // Real weights come in any unit, such as megabytes or tokens, and here each one costs points.
    std::vector<double> weights;
    for (const Node* node : liveNodes(scenario.start)) {
        weights.push_back(node->weight);
    }
    std::ranges::sort(weights);
    const double unit = weights.empty() ? 1 : std::max(weights[weights.size() / 2], weights.back() / 16);
    const auto strip = [&](Node& node) {
        node = {.id = node.id,
                .weight = node.backup ? 0 : node.weight / unit,
                .zone = node.zone,
                .failed = node.failed};
    };
    scenario.start.placement = {.replicas = scenario.start.placement.replicas};
    std::ranges::for_each(scenario.start.nodes, strip);
    for (Step& step : scenario.steps) {
        std::ranges::for_each(step.add, strip);
        for (auto& entry : step.weight) {
            entry.second /= unit;
        }
        step.positions.clear();
        step.options.clear();
        step.placement = {.replicas = step.placement.replicas};
    }
    return scenario;
}

} // namespace ringscope
