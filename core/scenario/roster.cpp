#include "core/scenario/roster.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <algorithm>
#include <utility>

namespace ringscope {
namespace {

void checkName(std::string_view name) {
    if (name.empty()) {
        throw Problem(Fault::EmptyName);
    }
    if (name.size() > limits::hashedTextBytes) {
        throw Problem(Fault::TextTooLong);
    }
    // A tab or a line end would make the lines of `route` ambiguous.
    if (std::ranges::any_of(name, [](char byte) { return static_cast<unsigned char>(byte) < ' '; })) {
        throw Problem(Fault::ControlInName, {}, {std::string(name)});
    }
}

} // namespace

NodeId Roster::enrol(std::string_view name) {
    if (const NodeId known = find(name); known != NodeId::None) {
        return known;
    }
    checkName(name);
    const NodeId node = nodeAt(entries_.size());
    entries_.push_back({.name = std::string(name), .color = paletteColor(entries_.size() - 1)});
    ids_.emplace(name, node);
    return node;
}

void Roster::rename(NodeId node, std::string_view name) {
    checkName(name);
    const NodeId holder = find(name);
    std::string oldName = std::exchange(entries_[indexOf(node)].name, std::string(name));
    ids_.erase(oldName);
    ids_[std::string(name)] = node;
    if (holder != NodeId::None && holder != node) {
        ids_[oldName] = holder;
        entries_[indexOf(holder)].name = std::move(oldName);
    }
}

NodeId Roster::find(std::string_view name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? NodeId::None : found->second;
}

} // namespace ringscope
