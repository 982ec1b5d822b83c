#pragma once

#include "core/base/problem.h"

#include <memory>
#include <string_view>

namespace ringscope {

// A YAML or JSON value that knows its line. An alias shares its anchor's value, and is never expanded.
struct Yaml {
    using Shared = std::shared_ptr<const Yaml>;

    std::string text{};
    // A list's items have no names.
    std::vector<std::pair<std::string, Shared>> children{};
    std::size_t line = 0; // 0 for a value that is not there
    std::size_t size = 1; // in values, with every alias counted in full
    std::size_t depth = 1;

    explicit operator bool() const { return line > 0; }
    [[nodiscard]] Place place() const { return {.line = line}; }
    // Letter case and underscores do not count, so that snake_case also finds camelCase.
    const Yaml& operator[](std::string_view name) const;
};

// Equal but for letter case and underscores.
bool isSameWord(std::string_view first, std::string_view second);

// The documents of the text, as a list, and after them those inside any Kubernetes ConfigMap.
// Throws Problem.
Yaml::Shared parseYaml(std::string_view text);

} // namespace ringscope
