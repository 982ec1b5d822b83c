#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ringscope {

// A node's identity through all of a scenario's steps and edits, whatever its name or place in a list.
// `None` owns the keys when no node can.
enum class NodeId : std::uint32_t { None = 0 }; // NOLINT(performance-enum-size): holds every id

constexpr std::size_t indexOf(NodeId node) {
    return static_cast<std::size_t>(node);
}

constexpr NodeId nodeAt(std::size_t index) {
    return static_cast<NodeId>(index);
}

// One value for each node id, `None` included.
template <typename T>
class PerNode {
public:
    PerNode() = default;
    explicit PerNode(std::size_t idCount, const T& value = {}) : values_(idCount, value) {}

    T& operator[](NodeId node) { return values_[indexOf(node)]; }
    const T& operator[](NodeId node) const { return values_[indexOf(node)]; }

    // Safe for ids handed out since this table was made.
    [[nodiscard]] T valueOr(NodeId node, const T& fallback = {}) const {
        return indexOf(node) < values_.size() ? values_[indexOf(node)] : fallback;
    }

    [[nodiscard]] std::size_t size() const { return values_.size(); }
    void resize(std::size_t idCount) { values_.resize(idCount); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    bool operator==(const PerNode&) const = default;

private:
    std::vector<T> values_;
};

// A set of nodes, as a flag for each.
using NodeFlags = PerNode<std::uint8_t>;

} // namespace ringscope
