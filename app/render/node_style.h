#pragma once

#include "app/common/step_result.h"
#include "app/render/theme.h"

namespace ringscope {

enum class ColorBy : std::uint8_t { Node, Zone, Load };

// Each node's colour and short name, the same in every view.
class NodeStyle {
public:
    NodeStyle(const StepResult& result, ColorBy colorBy, Measure measure, const Theme& theme);

    [[nodiscard]] QColor color(NodeId node) const { return colors_.valueOr(node, colors_[NodeId::None]); }
    [[nodiscard]] QString name(NodeId node) const;
    // The name without the words that all share: "12" for cache-12.local.
    [[nodiscard]] QString shortName(NodeId node) const;

    // At most three characters, for a marker. Empty if so few cannot tell the nodes apart.
    [[nodiscard]] QString tag(NodeId node) const { return tags_.valueOr(node); }
    // As much of the name as fits in about that many characters and still tells it from the others.
    [[nodiscard]] QString nameWithin(NodeId node, std::size_t characters) const;

private:
    void chooseTags(std::span<const NodeId> nodes);
    void findSharedWords(std::span<const NodeId> nodes);

    std::shared_ptr<const Roster> roster_;
    PerNode<QRgb> colors_;
    PerNode<QString> tags_;
    std::size_t longestName_ = 0;
    std::size_t sharedStart_ = 0;
    std::size_t sharedEnd_ = 0;
};

} // namespace ringscope
