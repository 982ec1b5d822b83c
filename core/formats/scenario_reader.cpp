#include "core/base/limits.h"
#include "core/formats/beat_format.h"
#include "core/formats/keys_format.h"
#include "core/formats/scenario_format.h"
#include "core/formats/traffic_format.h"
#include "core/hash/system_hashes.h"
#include "core/systems/system.h"

namespace ringscope {
namespace {

Hash readPosition(const JsonField& field, const std::string& node) {
    // Past 2^53 a number with a point or an exponent has already lost digits.
    constexpr double largestExact = 9'007'199'254'740'992.0;
    const nlohmann::json& json = field.json();
    std::optional<Hash> position;
    if (json.is_string()) {
        position = wholeOf<Hash>(field.text(), 10);
    } else if (json.is_number_unsigned() || (json.is_number_float() && json >= 0 && json <= largestExact &&
                                             field.number() == std::floor(field.number()))) {
        position = json.get<Hash>();
    }
    if (!position) {
        field.refuse(Fault::ExpectedPosition, {field.shown(), node});
    }
    return *position;
}

Positions readPositions(const JsonField& field, const std::string& node) {
    if (field.json().is_null()) {
        return std::nullopt;
    }
    std::vector<Hash> positions;
    field.forEachItem([&](const JsonField& item) { positions.push_back(readPosition(item, node)); });
    return positions;
}

Rgb readColor(const JsonField& field) {
    const std::string_view text = field.text();
    std::string digits;
    for (const char digit : text.substr(std::min<std::size_t>(text.size(), 1))) {
        digits.append(text.size() == 4 ? 2 : 1, digit);
    }
    const std::optional<Rgb> color = wholeOf<Rgb>(digits, 16);
    if (!text.starts_with('#') || digits.size() != 6 || !color) {
        field.refuse(Fault::ExpectedColor, {field.shown()});
    }
    return *color;
}

void readSetting(const JsonField& field, std::optional<const Scheme*>& value) {
    value = findScheme(field.text());
    if (value == nullptr) {
        field.refuse(Fault::UnknownChoice,
                     {field.text(), namesIn(schemes()) + ", " + namesIn(realSystems())});
    }
}

void readSetting(const JsonField& field, std::optional<const HashFunction*>& value) {
    const HashFunction* own = findNamed(systemHashes(), field.text());
    value = own != nullptr ? own : field.choice(hashFunctions());
}

void readSetting(const JsonField& field, std::optional<std::size_t>& value) {
    value = field.count(1);
}

void readSetting(const JsonField& field, std::optional<double>& value) {
    value = field.number();
}

void readSetting(const JsonField& field, std::optional<std::string>& value) {
    value = field.text();
}

Options readOptions(const JsonField& field) {
    Options options;
    field.forEachMember([&](const std::string& name, const JsonField& value) {
        options[name] =
            value.json().is_number() || value.json().is_boolean() ? value.json().dump() : value.text();
    });
    return options;
}

void readSetting(const JsonField& field, std::optional<Options>& value) {
    value = readOptions(field);
}

PlacementChange readPlacement(const JsonField& field) {
    std::vector<std::string_view> names;
    forEachSetting(
        [&](const char* name, auto /*setting*/, auto /*replacement*/) { names.emplace_back(name); });
    field.allowOnly(names);
    PlacementChange change;
    forEachSetting([&](const char* name, auto /*setting*/, auto replacement) {
        if (const auto value = field.find(name)) {
            readSetting(*value, change.*replacement);
        }
    });
    return change;
}

// Reads the parts that mention nodes, entering each in the roster as it first joins.
class NodeReader {
public:
    explicit NodeReader(Roster& roster) : roster_(roster) {}

    std::vector<Node> nodes(const JsonField& field) {
        if (field.itemCount() > limits::nodes) {
            field.refuse(Fault::TooManyNodes);
        }
        std::vector<Node> result;
        field.forEachItem([&](const JsonField& item) { result.push_back(node(item)); });
        return result;
    }

    Step step(const JsonField& field) {
        field.allowOnly({"title", "at", "remove", "add", "weight", "positions", "options", "fail", "recover",
                         "order", "placement", "beats"});
        Step result;
        if (const auto title = field.find("title")) {
            result.title = title->text();
        }
        if (const auto time = field.find("at")) {
            result.at = time->number();
        }
        result.beats = readBeats(field.find("beats"));
        result.remove = names(field.find("remove"));
        if (const auto add = field.find("add")) {
            result.add = nodes(*add);
        }
        if (const auto weights = field.find("weight")) {
            weights->forEachMember([&](const std::string& name, const JsonField& weight) {
                result.weight[known(name, *weights)] = weight.number();
            });
        }
        if (const auto moves = field.find("positions")) {
            moves->forEachMember([&](const std::string& name, const JsonField& positions) {
                result.positions[known(name, *moves)] = readPositions(positions, name);
            });
        }
        if (const auto options = field.find("options")) {
            options->forEachMember([&](const std::string& name, const JsonField& own) {
                result.options[known(name, *options)] = readOptions(own);
            });
        }
        result.order = names(field.find("order"));
        result.fail = names(field.find("fail"));
        result.recover = names(field.find("recover"));
        if (const auto placement = field.find("placement")) {
            result.placement = readPlacement(*placement);
        }
        return result;
    }

private:
    Node node(const JsonField& field) {
        field.allowOnly({"name", "weight", "zone", "color", "positions", "failed", "backup", "options"});
        const JsonField name = field.require("name");
        Node result{.id = locating([&] { return roster_.enrol(name.text()); },
                                   [&](Place& place) { place.field = name.path(); })};
        if (const auto weight = field.find("weight")) {
            result.weight = weight->number();
        }
        if (const auto zone = field.find("zone")) {
            result.zone = zone->text();
        }
        if (const auto color = field.find("color")) {
            roster_.recolor(result.id, readColor(*color));
        }
        if (const auto positions = field.find("positions")) {
            result.positions = readPositions(*positions, name.text());
        }
        if (const auto failed = field.find("failed")) {
            result.failed = failed->boolean();
        }
        if (const auto backup = field.find("backup")) {
            result.backup = backup->boolean();
        }
        if (const auto options = field.find("options")) {
            result.options = readOptions(*options);
        }
        return result;
    }

    [[nodiscard]] NodeId known(const std::string& name, const JsonField& place) const {
        const NodeId id = roster_.find(name);
        if (id == NodeId::None) {
            place.refuse(Fault::UnknownNode, {name});
        }
        return id;
    }

    [[nodiscard]] std::vector<NodeId> names(const std::optional<JsonField>& field) const {
        std::vector<NodeId> ids;
        if (field) {
            field->forEachItem([&](const JsonField& item) { ids.push_back(known(item.text(), item)); });
        }
        return ids;
    }

    Roster& roster_;
};

} // namespace

Scenario readScenario(std::string_view text, const KeyFileReader& readKeyFile) {
    const nlohmann::json json = parseJson(text);
    const JsonField root(json);
    // A later format will have fields unknown here, and its number is the better explanation.
    if (const auto format = root.find("format"); format && format->number() != scenarioFormat) {
        format->refuse(Fault::UnknownFormat, {format->shown()});
    }
    root.allowOnly({"format", "title", "beats", "placement", "nodes", "keys", "steps", "traffic"});
    std::ignore = root.require("format");

    Scenario scenario;
    const auto roster = std::make_shared<Roster>();
    scenario.start.roster = roster;
    scenario.title = readText(root.find("title"));
    scenario.beats = readBeats(root.find("beats"));
    NodeReader reader(*roster);
    scenario.start.nodes = reader.nodes(root.require("nodes"));
    if (const auto placement = root.find("placement")) {
        scenario.start.placement = merged(scenario.start.placement, readPlacement(*placement));
    }
    if (const auto steps = root.find("steps")) {
        if (steps->itemCount() > limits::steps) {
            steps->refuse(Fault::TooManySteps);
        }
        steps->forEachItem([&](const JsonField& item) {
            locating([&] { scenario.steps.push_back(reader.step(item)); },
                     [&](Place& place) { place.step = scenario.steps.size() + 1; });
        });
    }
    if (const auto traffic = root.find("traffic")) {
        scenario.traffic = readTraffic(*traffic, *roster);
    }
    validate(scenario);
    if (const auto keys = root.find("keys")) {
        scenario.keys = readKeys(*keys, readKeyFile);
    }
    return scenario;
}

} // namespace ringscope
