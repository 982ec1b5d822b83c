#include "core/formats/json_field.h"

#include "core/base/limits.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace ringscope {
namespace {

using Json = nlohmann::json;

// Checks the text without building anything, and says on which line it went wrong.
class Inspector final : public Json::json_sax_t {
public:
    explicit Inspector(std::string_view text) : text_(text) {}

    bool null() override { return item(); }
    bool boolean(bool /*value*/) override { return item(); }
    bool number_integer(number_integer_t /*value*/) override { return item(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return item(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return item(); }
    bool string(string_t& /*value*/) override { return item(); }
    bool binary(binary_t& /*value*/) override { return item(); }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        Level& level = levels_.back();
        level.field = name;
        if (!level.fields.insert(name).second) {
            throw Problem(Fault::RepeatedField, {.field = path()}, {name});
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view read = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        // The library's own prefix is an error code, and a place that we give ourselves.
        std::string_view reason = error.what();
        reason.remove_prefix(reason.find("] ") + 2);
        if (reason.starts_with("parse error")) {
            reason.remove_prefix(reason.find(": ") + 2);
        }
        throw Problem(Fault::MalformedJson,
                      {.line = static_cast<std::size_t>(std::ranges::count(read, '\n')) + 1},
                      {std::string(reason)});
    }

private:
    struct Level {
        std::set<std::string> fields;
        std::string field;
        std::size_t items = 0;
    };

    bool item() {
        if (!levels_.empty()) {
            ++levels_.back().items;
        }
        return true;
    }

    bool enter() {
        if (levels_.size() == limits::nesting) {
            throw Problem(Fault::NestedTooDeep, {.field = levels_.front().field});
        }
        levels_.emplace_back();
        return true;
    }

    bool leave() {
        levels_.pop_back();
        return item();
    }

    [[nodiscard]] std::string path() const {
        std::string path;
        for (const Level& level : levels_) {
            if (level.fields.empty()) {
                path += "[" + std::to_string(level.items) + "]";
            } else {
                path += (path.empty() ? "" : ".") + level.field;
            }
        }
        return path;
    }

    std::string_view text_;
    std::vector<Level> levels_;
};

} // namespace

Json parseJson(std::string_view text) {
    Inspector inspector(text);
    Json::sax_parse(text, &inspector);
    return Json::parse(text);
}

void JsonField::refuse(Fault fault, std::vector<std::string> details) const {
    throw Problem(fault, {.field = path_}, std::move(details));
}

void JsonField::expect(bool holds, Fault otherwise) const {
    if (!holds) {
        refuse(otherwise, {shown()});
    }
}

JsonField JsonField::member(const std::string& name, const Json& value) const {
    return JsonField(value, path_.empty() ? name : path_ + "." + name);
}

void JsonField::allowOnly(const std::vector<std::string_view>& names) const {
    forEachMember([&](const std::string& name, const JsonField& field) {
        if (std::ranges::find(names, name) == names.end()) {
            field.refuse(Fault::UnknownField, {name, commaList(names, std::identity{})});
        }
    });
}

std::optional<JsonField> JsonField::find(const std::string& name) const {
    expect(value_->is_object(), Fault::ExpectedObject);
    const auto found = value_->find(name);
    return found == value_->end() ? std::nullopt : std::optional(member(name, *found));
}

JsonField JsonField::require(const std::string& name) const {
    std::optional<JsonField> field = find(name);
    if (!field) {
        refuse(Fault::MissingField, {name});
    }
    return *std::move(field);
}

void JsonField::forEachMember(const std::function<void(const std::string&, const JsonField&)>& visit) const {
    expect(value_->is_object(), Fault::ExpectedObject);
    for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) {
        visit(name, member(name, value));
    }
}

std::size_t JsonField::itemCount() const {
    expect(value_->is_array(), Fault::ExpectedList);
    return value_->size();
}

void JsonField::forEachItem(const std::function<void(const JsonField&)>& visit) const {
    for (std::size_t index = 0; index < itemCount(); ++index) {
        visit(JsonField((*value_)[index], path_ + "[" + std::to_string(index) + "]"));
    }
}

std::string JsonField::shown() const {
    if (value_->is_structured()) {
        return value_->is_array() ? "[...]" : "{...}";
    }
    return value_->dump();
}

const std::string& JsonField::text() const {
    expect(value_->is_string(), Fault::ExpectedText);
    return value_->get_ref<const std::string&>();
}

bool JsonField::boolean() const {
    expect(value_->is_boolean(), Fault::ExpectedBoolean);
    return value_->get<bool>();
}

double JsonField::number() const {
    expect(value_->is_number(), Fault::ExpectedNumber);
    return value_->get<double>();
}

std::uint64_t JsonField::count(std::uint64_t least) const {
    constexpr std::uint64_t largest = std::numeric_limits<std::uint64_t>::max();
    const double value = value_->is_number() ? value_->get<double>() : -1;
    if (value < static_cast<double>(least) || value != std::floor(value)) {
        refuse(Fault::ExpectedCount, {shown(), std::to_string(least)});
    }
    return value >= static_cast<double>(largest) ? largest : value_->get<std::uint64_t>();
}

} // namespace ringscope
