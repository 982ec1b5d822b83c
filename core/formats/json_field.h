#pragma once

#include "core/base/named_table.h"
#include "core/base/problem.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace ringscope {

// Strict JSON: also refuses deep nesting and a field given twice. Throws Problem.
nlohmann::json parseJson(std::string_view text);

// A JSON value that knows its path, so that every complaint about it names the place.
class JsonField {
public:
    explicit JsonField(const nlohmann::json& value, std::string path = {})
        : value_(&value), path_(std::move(path)) {}

    [[noreturn]] void refuse(Fault fault, std::vector<std::string> details = {}) const;

    void allowOnly(const std::vector<std::string_view>& names) const;
    [[nodiscard]] std::optional<JsonField> find(const std::string& name) const;
    [[nodiscard]] JsonField require(const std::string& name) const;
    void forEachMember(const std::function<void(const std::string&, const JsonField&)>& visit) const;
    void forEachItem(const std::function<void(const JsonField&)>& visit) const;
    [[nodiscard]] std::size_t itemCount() const;

    [[nodiscard]] const nlohmann::json& json() const { return *value_; }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string shown() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    // A whole number. One too large for 64 bits reads as the largest, which every limit then refuses.
    [[nodiscard]] std::uint64_t count(std::uint64_t least) const;

    template <typename Table>
    [[nodiscard]] const auto* choice(const Table& table) const {
        const auto* row = findNamed(table, text());
        if (row == nullptr) {
            refuse(Fault::UnknownChoice, {text(), namesIn(table)});
        }
        return row;
    }

private:
    [[nodiscard]] JsonField member(const std::string& name, const nlohmann::json& value) const;
    void expect(bool holds, Fault otherwise) const;

    const nlohmann::json* value_;
    std::string path_;
};

} // namespace ringscope
