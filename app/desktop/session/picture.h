#pragma once

#include "app/desktop/session/view_state.h"
#include "app/render/ring_layout.h"

#include <memory>

namespace ringscope {

// One computed step with all that depends on the view.
struct Picture {
    Picture(std::shared_ptr<const StepResult> stepResult, const ViewState& view);

    std::shared_ptr<const StepResult> result;
    // The view's, unless the scheme cannot give it.
    Measure measure;
    NodeStyle style;
    std::optional<FoundKey> found;

    [[nodiscard]] std::optional<double> foundTurns() const;
};

} // namespace ringscope
