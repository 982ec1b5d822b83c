#include "core/base/words.h"
#include "core/formats/beat_format.h"
#include "core/formats/keys_format.h"
#include "core/formats/scenario_format.h"
#include "core/formats/traffic_format.h"
#include "core/placement/scheme.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace ringscope {
namespace {

using Json = nlohmann::ordered_json;

Json settingJson(const auto& value) {
    if constexpr (requires { value->name; }) {
        return value->name;
    } else {
        return value;
    }
}

Json positionsJson(const Positions& positions) {
    if (!positions) {
        return nullptr;
    }
    Json list = Json::array();
    for (const Hash position : *positions) {
        // Many JSON readers would round a 64-bit number.
        list.push_back(position > UINT32_MAX ? Json(std::to_string(position)) : Json(position));
    }
    return list;
}

class NodeWriter {
public:
    explicit NodeWriter(const Scenario& scenario)
        : roster_(*scenario.start.roster), needsColor_(roster_.idCount()) {
        std::size_t order = 0;
        for (const NodeId id : nodesEverPresent(scenario)) {
            needsColor_[id] = static_cast<std::uint8_t>(roster_.color(id) != paletteColor(order++));
        }
    }

    [[nodiscard]] Json nodes(const std::vector<Node>& nodes) const {
        Json list = Json::array();
        for (const Node& each : nodes) {
            list.push_back(node(each));
        }
        return list;
    }

    [[nodiscard]] Json step(const Step& step) const {
        Json json = Json::object();
        const auto put = [&](const char* name, Json value) {
            if (!value.empty()) {
                json[name] = std::move(value);
            }
        };
        put("title", step.title.empty() ? Json() : Json(step.title));
        put("at", step.at ? numberJson(*step.at) : Json());
        put("remove", names(step.remove));
        put("add", nodes(step.add));
        put("weight", byName(step.weight, numberJson));
        put("positions", byName(step.positions, positionsJson));
        put("options", byName(step.options, [](const Options& options) { return Json(options); }));
        put("fail", names(step.fail));
        put("recover", names(step.recover));
        put("order", names(step.order));
        Json placement;
        forEachSetting([&](const char* name, auto /*setting*/, auto replacement) {
            if (const auto& value = step.placement.*replacement) {
                placement[name] = settingJson(*value);
            }
        });
        put("placement", placement);
        put("beats", beatsJson(step.beats));
        return json;
    }

private:
    [[nodiscard]] Json node(const Node& node) const {
        Json json{{"name", roster_.name(node.id)}};
        if (node.weight != 1) {
            json["weight"] = numberJson(node.weight);
        }
        if (!node.zone.empty()) {
            json["zone"] = node.zone;
        }
        if (needsColor_[node.id] != 0) {
            std::ostringstream color;
            color << '#' << std::hex << std::setw(6) << std::setfill('0') << roster_.color(node.id);
            json["color"] = color.str();
        }
        if (node.positions) {
            json["positions"] = positionsJson(node.positions);
        }
        if (node.failed) {
            json["failed"] = true;
        }
        if (node.backup) {
            json["backup"] = true;
        }
        if (!node.options.empty()) {
            json["options"] = node.options;
        }
        return json;
    }

    [[nodiscard]] Json names(const std::vector<NodeId>& ids) const {
        Json list;
        for (const NodeId id : ids) {
            list.push_back(roster_.name(id));
        }
        return list;
    }

    [[nodiscard]] Json byName(const auto& values, const auto& toJson) const {
        // Appended directly, since an ordered object would search its names for every insertion.
        Json::object_t object;
        for (const auto& [id, value] : values) {
            object.emplace_back(roster_.name(id), toJson(value));
        }
        return object;
    }

    const Roster& roster_;
    NodeFlags needsColor_;
};

// One item a line, which keeps a file easy to read and to compare.
std::string linesOf(const Json& list) {
    std::string text = "[";
    for (const Json& item : list) {
        text += (text.size() == 1 ? "\n    " : ",\n    ") + item.dump();
    }
    return text + (list.empty() ? "]" : "\n  ]");
}

} // namespace

std::string writeScenario(const Scenario& scenario) {
    const NodeWriter writer(scenario);
    Json placement;
    forEachSetting([&](const char* name, auto setting, auto /*replacement*/) {
        // A scheme's own parameter is noise under the others, until it has been set.
        const PlacementSettings& start = scenario.start.placement;
        const bool foreign = (name != start.scheme->parameter &&
                              std::ranges::count(schemes(), name, &Scheme::parameter) > 0) ||
                             isAmong(name, {"options"}) ||
                             (start.scheme->system != nullptr && isAmong(name, {"vnodes", "label"}));
        if (!foreign || start.*setting != PlacementSettings{}.*setting) {
            placement[name] = settingJson(start.*setting);
        }
    });
    Json steps = Json::array();
    for (const Step& step : scenario.steps) {
        steps.push_back(writer.step(step));
    }
    std::string text = "{\n  \"format\": " + std::to_string(scenarioFormat);
    const auto put = [&](const char* name, const Json& value, bool evenIfEmpty = false) {
        if (evenIfEmpty || !value.empty()) {
            text +=
                ",\n  \"" + std::string(name) + "\": " + (value.is_array() ? linesOf(value) : value.dump());
        }
    };
    put("title", textJson(scenario.title));
    put("placement", placement);
    put("nodes", writer.nodes(scenario.start.nodes), true);
    put("keys", scenario.keys.isStandIn ? Json() : keysJson(scenario.keys));
    put("beats", beatsJson(scenario.beats));
    put("steps", steps, true);
    put("traffic", trafficJson(scenario));
    return text + "\n}\n";
}

} // namespace ringscope
