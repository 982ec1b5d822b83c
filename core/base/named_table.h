#pragma once

#include <algorithm>
#include <ranges>
#include <string>
#include <string_view>

namespace ringscope {

// The row of `table` with that name, or null.
template <std::ranges::contiguous_range Table>
const std::ranges::range_value_t<Table>* findNamed(const Table& table, std::string_view name) {
    const auto found = std::ranges::find_if(table, [&](const auto& row) { return row.name == name; });
    return found == std::ranges::end(table) ? nullptr : &*found;
}

template <typename Rows, typename Name>
std::string commaList(const Rows& rows, const Name& nameOf) {
    std::string list;
    for (const auto& row : rows) {
        list += list.empty() ? "" : ", ";
        list += nameOf(row);
    }
    return list;
}

template <typename Table>
std::string namesIn(const Table& table) {
    return commaList(table, [](const auto& row) { return row.name; });
}

} // namespace ringscope
