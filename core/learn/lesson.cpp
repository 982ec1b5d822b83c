#include "core/learn/lesson.h"

#include <algorithm>

namespace ringscope {

std::vector<Beat>& beatsAt(Scenario& scenario, std::size_t step) {
    return step == 0 ? scenario.beats : scenario.steps[step - 1].beats;
}

const std::vector<Beat>& beatsAt(const Scenario& scenario, std::size_t step) {
    return step == 0 ? scenario.beats : scenario.steps[step - 1].beats;
}

std::vector<Stop> stopsOf(const Scenario& scenario) {
    std::vector<Stop> stops;
    for (std::size_t step = 0; step <= scenario.steps.size(); ++step) {
        const std::vector<Beat>& beats = beatsAt(scenario, step);
        for (std::size_t index = 0; index < std::max<std::size_t>(1, beats.size()); ++index) {
            stops.push_back({.step = step, .index = index, .beat = beats.empty() ? Beat{} : beats[index]});
        }
    }
    return stops;
}

std::size_t askingStop(const Scenario& scenario) {
    const std::vector<Stop> stops = stopsOf(scenario);
    return static_cast<std::size_t>(
        std::ranges::find_if(stops, [](const Stop& stop) { return stop.beat.ask.kind != Ask::Kind::None; }) -
        stops.begin());
}

bool hasBeats(const Scenario& scenario) {
    return !scenario.beats.empty() ||
           std::ranges::any_of(scenario.steps, [](const Step& step) { return !step.beats.empty(); });
}

Scenario withRemedies(Scenario scenario, const std::set<Remedy>& remedies) {
    for (const Remedy remedy : remedies) {
        scenario.traffic.remedies[remedy] = true;
    }
    return scenario;
}

} // namespace ringscope
