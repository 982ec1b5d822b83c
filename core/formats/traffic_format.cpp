#include "core/formats/traffic_format.h"

#include <cmath>

namespace ringscope {
namespace {

using Json = nlohmann::ordered_json;

// Reads the numbers of one remedy, or those of none, from an object that may also hold `others`.
void readNumbers(const JsonField& field, std::optional<Remedy> remedy, std::vector<std::string_view> others,
                 Traffic& traffic) {
    for (const TrafficNumber& number : trafficNumbers()) {
        if (number.remedy != remedy) {
            continue;
        }
        others.push_back(number.name);
        if (const auto value = field.find(std::string(number.name))) {
            traffic.*number.member =
                number.mayBeUnlimited() && value->json().is_null() ? unlimited : value->number();
        }
    }
    field.allowOnly(others);
}

void readRemedies(const JsonField& field, Traffic& traffic) {
    std::vector<std::string_view> names;
    for (const auto& [name, remedy] : remedies()) {
        names.push_back(name);
        const auto entry = field.find(std::string(name));
        if (entry && entry->json().is_boolean()) {
            traffic.remedies[remedy] = entry->boolean();
        } else if (entry) {
            readNumbers(*entry, remedy, {"on"}, traffic);
            const auto on = entry->find("on");
            traffic.remedies[remedy] = !on || on->boolean();
        }
    }
    field.allowOnly(names);
}

void writeNumbers(const Traffic& traffic, std::optional<Remedy> remedy, Json& json) {
    for (const TrafficNumber& number : trafficNumbers()) {
        if (number.remedy == remedy && traffic.*number.member != Traffic{}.*number.member) {
            json[std::string(number.name)] = numberJson(traffic.*number.member);
        }
    }
}

} // namespace

Json numberJson(double number) {
    constexpr double largestPlain = 1e15;
    return number == std::floor(number) && number >= 0 && number < largestPlain
               ? Json(static_cast<std::uint64_t>(number))
               : Json(number);
}

Traffic readTraffic(const JsonField& field, const Roster& roster) {
    Traffic traffic;
    readNumbers(field, std::nullopt, {"workload", "warm", "store", "capacities", "remedies"}, traffic);
    if (const auto workload = field.find("workload")) {
        traffic.workload = workload->choice(workloads())->value;
    } else if (field.find("zipf")) {
        traffic.workload = Workload::Zipf;
    }
    if (const auto warm = field.find("warm")) {
        traffic.warm = warm->boolean();
    }
    if (const auto store = field.find("store")) {
        traffic.store = store->boolean();
    }
    if (const auto capacities = field.find("capacities")) {
        capacities->forEachMember([&](const std::string& name, const JsonField& capacity) {
            if (roster.find(name) == NodeId::None) {
                capacities->refuse(Fault::UnknownNode, {name});
            }
            traffic.capacities[roster.find(name)] = capacity.number();
        });
    }
    if (const auto list = field.find("remedies")) {
        readRemedies(*list, traffic);
    }
    return traffic;
}

Json trafficJson(const Scenario& scenario) {
    const Traffic& traffic = scenario.traffic;
    Json json = Json::object();
    if (traffic.workload != Traffic{}.workload || traffic.zipf != Traffic{}.zipf) {
        json["workload"] = workloads()[static_cast<std::size_t>(traffic.workload)].name;
    }
    if (traffic.warm) {
        json["warm"] = true;
    }
    if (traffic.store) {
        json["store"] = true;
    }
    writeNumbers(traffic, std::nullopt, json);
    Json::object_t capacities;
    for (const NodeId node : nodesEverPresent(scenario)) {
        if (const auto found = traffic.capacities.find(node); found != traffic.capacities.end()) {
            capacities.emplace_back(scenario.start.name(node), numberJson(found->second));
        }
    }
    if (!capacities.empty()) {
        json["capacities"] = capacities;
    }
    for (const auto& [name, remedy] : remedies()) {
        Json entry{{"on", traffic.uses(remedy)}};
        writeNumbers(traffic, remedy, entry);
        if (entry.size() > 1 || traffic.remedies.contains(remedy)) {
            json["remedies"][std::string(name)] = entry;
        }
    }
    return json;
}

} // namespace ringscope
