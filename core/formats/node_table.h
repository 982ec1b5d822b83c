#pragma once

#include <functional>
#include <string_view>

namespace ringscope {

// A node as a list or a table gives it.
struct NodeRow {
    std::size_t line;
    std::string_view name;
    double weight = 1;
    std::string_view zone{};
};

// False, with nothing read, if the text is not a table of nodes. Throws Problem.
bool readNodeTable(std::string_view text, const std::function<void(const NodeRow&)>& take);

} // namespace ringscope
