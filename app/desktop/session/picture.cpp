#include "app/desktop/session/picture.h"

namespace ringscope {

Picture::Picture(std::shared_ptr<const StepResult> stepResult, const ViewState& view)
    : result(std::move(stepResult)),
      measure(view.measure == Measure::HashSpace && !result->hasShares() ? Measure::Keys : view.measure),
      style(*result, view.colorBy, measure, Theme::of(view.dark)) {
    // Without a ring, there is no showing a key apart from its working.
    if (!view.soughtKey.empty() && (!view.quiz.conceals || result->after().placement->ring() != nullptr)) {
        const State& state = result->after();
        found = {.text = view.soughtKey,
                 .lookup =
                     state.placement->lookUp(state.key(view.soughtKey), state.cluster.placement.replicas)};
    }
}

std::optional<double> Picture::foundTurns() const {
    return found ? std::optional(result->after().keys->hash().space.fraction(found->lookup.hash))
                 : std::nullopt;
}

} // namespace ringscope
