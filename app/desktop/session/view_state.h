#pragma once

#include "app/render/node_style.h"
#include "app/render/quiz.h"
#include "app/render/ring_geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace ringscope {

// How the scenario is being looked at. None of it is saved or undone.
struct ViewState {
    bool dark = false;
    bool highContrast = false;
    Measure measure = Measure::Keys;
    ColorBy colorBy = ColorBy::Node;
    bool lanes = false;
    Camera camera;
    std::optional<double> magnifier;
    NodeId hovered = NodeId::None;
    std::vector<NodeId> selected;
    std::string soughtKey;
    Quiz quiz;

    // The node that every view marks.
    [[nodiscard]] NodeId focus() const {
        return hovered != NodeId::None || selected.empty() ? hovered : selected.back();
    }

    bool operator==(const ViewState&) const = default;
};

} // namespace ringscope
