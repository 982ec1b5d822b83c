#include "core/analysis/comparison.h"

#include "core/base/limits.h"
#include "core/scenario/edits.h"
#include "core/systems/system.h"

#include <array>
#include <chrono>

namespace ringscope {

std::vector<const Scheme*> comparedSchemes(const Scenario& scenario) {
    const Scheme* own = scenario.start.placement.scheme;
    std::vector<const Scheme*> compared(own->system != nullptr ? 1 : 0, own);
    for (const Scheme& scheme : schemes()) {
        compared.push_back(&scheme);
    }
    return compared;
}

Scenario underScheme(Scenario scenario, const Scheme& scheme) {
    if (scheme.system != nullptr) {
        return scenario;
    }
    scenario = generalised(std::move(scenario));
    scenario.start.placement.scheme = &scheme;
    for (Step& step : scenario.steps) {
        step.placement.scheme.reset();
    }
    validate(scenario);
    return scenario;
}

double lookupNanoseconds(const State& state) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::microseconds patience(1'500);
    const KeySet& keys = state.keys->keys();
    TextBatch room;
    std::array<NodeId, batchSize> owners{};
    double least = 0;
    // The quickest batch, since others include building tables on first use, and other threads' turns.
    const Clock::time_point end = Clock::now() + patience;
    for (std::size_t round = 0; keys.size() > 0 && (round < 3 || Clock::now() < end); ++round) {
        const std::size_t count = std::min(batchSize, keys.size());
        const Clock::time_point start = Clock::now();
        state.route({.first = round * count % (keys.size() - count + 1), .count = count, .worker = 0}, room,
                    owners.data());
        const double each = std::chrono::duration<double, std::nano>(Clock::now() - start).count() /
                            static_cast<double>(count);
        least = round == 0 ? each : std::min(least, each);
    }
    return least;
}

std::vector<double> growthCurve(const PlacementSettings& placement, const KeySource& keys,
                                std::size_t mostNodes, const Work& work) {
    Scenario scenario{.start = {}, .steps = {}, .keys = keys.sample(growthSampleKeys)};
    scenario.start.placement = placement;
    scenario.start.placement.vnodes = std::min(placement.vnodes, limits::points / 100 / mostNodes);
    // One random token each would draw only noise.
    const System* system = placement.scheme->system;
    const double weight = system != nullptr && system->knob == System::Knob::Tokens ? 16 : 1;
    std::vector<Node> nodes;
    changeRoster(scenario, [&](Roster& roster) {
        while (nodes.size() < mostNodes) {
            nodes.push_back(
                {.id = roster.enrol("node-" + std::to_string(nodes.size() + 1)), .weight = weight});
        }
    });
    scenario.start.nodes = {nodes.front()};
    Evaluator evaluator;
    State state = evaluator.state(scenario, 0);
    std::vector<double> curve;
    for (const Node& node : std::span(nodes).subspan(1)) {
        work.reach(static_cast<double>(curve.size()) / static_cast<double>(mostNodes));
        Cluster grown = state.cluster;
        grown.nodes.push_back(node);
        const Transition transition = evaluator.advance(state, grown);
        curve.push_back(transition.movedFraction());
        state = transition.after;
    }
    return curve;
}

} // namespace ringscope
