#pragma once

#include "core/scenario/node_id.h"

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ringscope {

using Rgb = std::uint32_t; // 0xRRGGBB

// Okabe and Ito's colour-blind-safe hues come first. The rest only have to differ from their neighbours.
inline constexpr std::array<Rgb, 20> palette{
    0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9, 0x7E5CC4, 0xB5B229, 0x9C6644, 0x2FB8B0,
    0xC2386B, 0x5F8F2F, 0x8C9BF0, 0xF08C6B, 0x3D6F80, 0xB75FD0, 0x7FC47A, 0xA8801A, 0x4A5FC9, 0xD94848};

// The colour of the n-th node of a scenario, unless it has its own.
constexpr Rgb paletteColor(std::size_t index) {
    return palette[index % palette.size()];
}

// The name and colour of every node that a scenario mentions. One name is one node, even if it leaves
// the cluster and joins again.
class Roster {
public:
    // The node of that name, entered with the next colour if it is new. Throws Problem for a bad name.
    NodeId enrol(std::string_view name);
    // If another node has that name, the two exchange names.
    void rename(NodeId node, std::string_view name);
    void recolor(NodeId node, Rgb color) { entries_[indexOf(node)].color = color; }

    [[nodiscard]] NodeId find(std::string_view name) const;
    [[nodiscard]] const std::string& name(NodeId node) const { return entries_[indexOf(node)].name; }
    [[nodiscard]] Rgb color(NodeId node) const { return entries_[indexOf(node)].color; }
    [[nodiscard]] std::size_t idCount() const { return entries_.size(); }

    bool operator==(const Roster& other) const { return entries_ == other.entries_; }

private:
    struct Entry {
        std::string name;
        Rgb color = 0x9AA3B2;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries_{Entry{}}; // the first is NodeId::None
    std::map<std::string, NodeId, std::less<>> ids_;
};

} // namespace ringscope
