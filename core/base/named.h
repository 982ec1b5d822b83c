#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace ringscope {

// A value of an enumeration, and its name in files. A table of these is in the order of the enumeration.
template <typename Value>
struct Named {
    std::string_view name;
    Value value;
};

template <typename Value>
std::string_view nameIn(std::span<const Named<Value>> table, Value value) {
    return table[static_cast<std::size_t>(value)].name;
}

} // namespace ringscope
