#pragma once

#include "core/scenario/scenario.h"

namespace ringscope {

// A beat and its place. Any scenario is a lesson: a step without beats has one empty one.
struct Stop {
    std::size_t step = 0;
    std::size_t index = 0; // among the step's beats
    Beat beat{};

    // The step is played here, and so is the answer to this beat's question.
    [[nodiscard]] bool playsStep() const { return step > 0 && index == 0; }
};

std::vector<Stop> stopsOf(const Scenario& scenario);

// The first stop that asks a question; the count of stops if none does.
std::size_t askingStop(const Scenario& scenario);

std::vector<Beat>& beatsAt(Scenario& scenario, std::size_t step);
const std::vector<Beat>& beatsAt(const Scenario& scenario, std::size_t step);

bool hasBeats(const Scenario& scenario);

// With those remedies on as well.
Scenario withRemedies(Scenario scenario, const std::set<Remedy>& remedies);

} // namespace ringscope
