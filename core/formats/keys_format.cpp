#include "core/formats/keys_format.h"

#include "core/formats/key_columns.h"

namespace ringscope {
namespace {

using Json = nlohmann::ordered_json;

std::string readColumn(const std::optional<JsonField>& field, std::uint64_t least) {
    if (!field) {
        return {};
    }
    return field->json().is_string() ? field->text() : std::to_string(field->count(least));
}

void writeColumn(Json& keys, const char* name, const std::string& choice) {
    if (const auto number = columnNumber(choice)) {
        keys[name] = *number;
    } else if (!choice.empty()) {
        keys[name] = choice;
    }
}

KeySource readList(const JsonField& list, const std::optional<JsonField>& countList) {
    std::vector<std::string_view> keys;
    list.forEachItem([&](const JsonField& item) { keys.emplace_back(item.text()); });
    if (!countList) {
        return KeySource::list(keys);
    }
    std::vector<std::uint64_t> counts;
    countList->forEachItem([&](const JsonField& item) { counts.push_back(item.count(0)); });
    if (counts.size() != keys.size()) {
        countList->refuse(Fault::CountsUnmatched,
                          {std::to_string(counts.size()), std::to_string(keys.size())});
    }
    return locating([&] { return KeySource::list(keys, counts); },
                    [&](Place& place) { place.field = countList->path(); });
}

} // namespace

KeySource readKeys(const JsonField& field, const KeyFileReader& readKeyFile) {
    field.allowOnly({"pattern", "count", "list", "counts", "file", "column", "count_column"});
    const auto pattern = field.find("pattern");
    const auto count = field.find("count");
    const auto counts = field.find("counts");
    const auto column = field.find("column");
    const auto countsFrom = field.find("count_column");
    const bool isFile = field.find("file") || column || countsFrom;
    const bool isList = field.find("list") || counts;
    if ((isFile && isList) || ((isFile || isList) && (pattern || count))) {
        field.refuse(Fault::AmbiguousKeys);
    }
    if (isFile) {
        return readKeyFile(field.require("file").text(),
                           {.key = readColumn(column, 1), .count = readColumn(countsFrom, 0)});
    }
    if (isList) {
        return readList(field.require("list"), counts);
    }
    const KeySource defaults = KeySource::pattern();
    return KeySource::pattern(pattern ? pattern->text() : defaults.text,
                              count ? count->count(0) : defaults.set->size());
}

Json keysJson(const KeySource& keys) {
    if (keys.kind == KeySource::Kind::Pattern) {
        return {{"pattern", keys.text}, {"count", keys.set->size()}};
    }
    Json json;
    if (keys.kind == KeySource::Kind::File) {
        json["file"] = keys.text;
        writeColumn(json, "column", keys.columns.key);
        writeColumn(json, "count_column", keys.columns.count);
        return json;
    }
    TextBatch batch;
    const auto rows = keys.set->rows(0, keys.set->rowCount(), batch);
    json["list"] = Json::array_t(rows.begin(), rows.end());
    if (keys.set->hasCounts()) {
        json["counts"] = keys.set->rowCounts();
    }
    return json;
}

} // namespace ringscope
