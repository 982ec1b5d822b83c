#pragma once

#include <charconv>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace ringscope {

// Settings that only one real system has, for a cluster or for a node. Its scheme lists and checks them.
using Options = std::map<std::string, std::string, std::less<>>;

// Nothing unless the whole text is that number.
template <typename Number>
std::optional<Number> wholeOf(std::string_view digits, int base = 10) {
    Number number = 0;
    const char* const end = std::to_address(digits.end());
    const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, number, base);
    return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

inline std::string_view optionText(const Options& options, std::string_view name,
                                   std::string_view otherwise = {}) {
    const auto found = options.find(name);
    return found == options.end() ? otherwise : std::string_view(found->second);
}

inline std::uint64_t optionCount(const Options& options, std::string_view name, std::uint64_t otherwise) {
    return wholeOf<std::uint64_t>(optionText(options, name)).value_or(otherwise);
}

inline bool optionIsOn(const Options& options, std::string_view name) {
    return optionText(options, name) == "true";
}

} // namespace ringscope
