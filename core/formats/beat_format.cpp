#include "core/formats/beat_format.h"

namespace ringscope {
namespace {

using Json = nlohmann::ordered_json;

std::string readPlain(const std::optional<JsonField>& field) {
    return field ? field->text() : std::string();
}

template <typename Value>
Value readNamed(const std::optional<JsonField>& field, std::span<const Named<Value>> table, Value otherwise) {
    return field ? field->choice(table)->value : otherwise;
}

template <typename Remedies>
Remedies readRemedies(const std::optional<JsonField>& field) {
    Remedies list;
    if (field) {
        field->forEachItem(
            [&](const JsonField& item) { list.insert(list.end(), item.choice(remedies())->value); });
    }
    return list;
}

Choice readChoice(const JsonField& field) {
    field.allowOnly({"text", "right", "if", "why", "slip"});
    const auto right = field.find("right");
    return {.text = readText(field.require("text")),
            .right = right && right->boolean(),
            .condition = readPlain(field.find("if")),
            .why = readText(field.find("why")),
            .slip = readNamed(field.find("slip"), slips(), Slip::None)};
}

Ask readAsk(const JsonField& field) {
    field.allowOnly({"kind", "of", "prompt", "goal", "options", "remedies"});
    Ask ask{.kind = field.require("kind").choice(askKinds())->value,
            .of = readPlain(field.find("of")),
            .prompt = readText(field.find("prompt")),
            .goal = readPlain(field.find("goal")),
            .remedies = readRemedies<std::vector<Remedy>>(field.find("remedies"))};
    if (const auto options = field.find("options")) {
        options->forEachItem([&](const JsonField& item) { ask.options.push_back(readChoice(item)); });
    }
    return ask;
}

Beat readBeat(const JsonField& field) {
    field.allowOnly({"title", "text", "ask", "then", "view", "node", "key", "part", "remedies", "against",
                     "topic", "meets"});
    const auto ask = field.find("ask");
    return {.title = readText(field.find("title")),
            .text = readText(field.find("text")),
            .ask = ask ? readAsk(*ask) : Ask{},
            .then = readText(field.find("then")),
            .view = readNamed(field.find("view"), beatViews(), Beat::View::Ring),
            .node = readPlain(field.find("node")),
            .key = readPlain(field.find("key")),
            .part = readNamed(field.find("part"), beatParts(), Beat::Part::None),
            .remedies = readRemedies<std::set<Remedy>>(field.find("remedies")),
            .against = readRemedies<std::set<Remedy>>(field.find("against")),
            .topic = readPlain(field.find("topic")),
            .meets = readNamed(field.find("meets"), slips(), Slip::None)};
}

// Without the members that say nothing.
Json objectOf(std::initializer_list<std::pair<const char*, Json>> members) {
    Json json = Json::object();
    for (const auto& [name, value] : members) {
        const bool isBlank = value.is_string() && value.get_ref<const std::string&>().empty();
        if (!value.empty() && !isBlank && value != false) {
            json[name] = value;
        }
    }
    return json;
}

template <typename Value>
Json namedJson(Value value, std::span<const Named<Value>> table, Value usual) {
    return value == usual ? Json() : Json(nameIn(table, value));
}

Json remediesJson(const auto& list) {
    Json json;
    for (const Remedy remedy : list) {
        json.push_back(nameOf(remedy));
    }
    return json;
}

Json askJson(const Ask& ask) {
    Json options;
    for (const Choice& choice : ask.options) {
        Json option = objectOf({{"right", choice.right},
                                {"if", choice.condition},
                                {"why", textJson(choice.why)},
                                {"slip", namedJson(choice.slip, slips(), Slip::None)}});
        option["text"] = choice.text.empty() ? Json("") : textJson(choice.text);
        options.push_back(option);
    }
    return ask == Ask{} ? Json()
                        : objectOf({{"kind", nameIn(askKinds(), ask.kind)},
                                    {"of", ask.of},
                                    {"prompt", textJson(ask.prompt)},
                                    {"goal", ask.goal},
                                    {"options", options},
                                    {"remedies", remediesJson(ask.remedies)}});
}

} // namespace

Text readText(const std::optional<JsonField>& field) {
    Text text;
    if (field && field->json().is_object()) {
        field->forEachMember(
            [&](const std::string& language, const JsonField& words) { text[language] = words.text(); });
    } else if (field && !field->text().empty()) {
        text[""] = field->text();
    }
    return text;
}

std::vector<Beat> readBeats(const std::optional<JsonField>& field) {
    std::vector<Beat> beats;
    if (field) {
        field->forEachItem([&](const JsonField& item) { beats.push_back(readBeat(item)); });
    }
    return beats;
}

Json textJson(const Text& text) {
    if (text.size() == 1 && text.begin()->first.empty()) {
        return text.begin()->second;
    }
    return text.empty() ? Json() : Json(text);
}

Json beatsJson(const std::vector<Beat>& beats) {
    Json list;
    for (const Beat& beat : beats) {
        list.push_back(objectOf({{"title", textJson(beat.title)},
                                 {"text", textJson(beat.text)},
                                 {"ask", askJson(beat.ask)},
                                 {"then", textJson(beat.then)},
                                 {"view", namedJson(beat.view, beatViews(), Beat::View::Ring)},
                                 {"node", beat.node},
                                 {"key", beat.key},
                                 {"part", namedJson(beat.part, beatParts(), Beat::Part::None)},
                                 {"remedies", remediesJson(beat.remedies)},
                                 {"against", remediesJson(beat.against)},
                                 {"topic", beat.topic},
                                 {"meets", namedJson(beat.meets, slips(), Slip::None)}}));
    }
    return list;
}

} // namespace ringscope
