#include "core/traffic/figures.h"

#include "core/traffic/remedies.h"

namespace ringscope {
namespace {

constexpr std::size_t secondsOfNormal = 5;

template <typename Of>
double meanOf(std::span<const Second> seconds, const Of& of) {
    double sum = 0;
    for (const Second& second : seconds) {
        sum += std::invoke(of, second);
    }
    return sum / static_cast<double>(seconds.size());
}

// The reads that did not get a true value from a cache.
double trouble(const Second& second) {
    return second.reads() - second.hits() + second.stale;
}

// Things are back to normal at the first calm stretch that reaches past the last event.
double recoveryOf(std::span<const Second> normal, std::span<const Second> after, std::size_t lastEvent) {
    constexpr std::size_t calmSeconds = 3;
    const double usual = meanOf(normal, trouble);
    const double tolerated = usual * 1.1 + 4 * std::sqrt(usual) + 0.005 * meanOf(normal, &Second::requests);
    std::size_t calmSince = 0;
    for (std::size_t second = 0; second < after.size(); ++second) {
        if (trouble(after[second]) > tolerated) {
            calmSince = second + 1;
        } else if (second + 1 >= std::max(calmSince, lastEvent) + calmSeconds) {
            break;
        }
    }
    return calmSince == after.size() ? unlimited : static_cast<double>(calmSince);
}

bool endsInRollout(const Run& run) {
    const Traffic& traffic = run.scenario.traffic;
    return traffic.uses(Remedy::Rollout) && applies(Remedy::Rollout, run.scenario) &&
           std::ranges::any_of(run.marks, [&](const Mark& mark) {
               return mark.kind == Mark::Kind::Step && mark.time + traffic.rolloutSeconds > run.end &&
                      !run.scenario.steps[mark.step - 1].add.empty();
           });
}

} // namespace

Figures::Figures(const Run& run) : total(run.total()), rollingOut(endsInRollout(run)) {
    const auto at = [&](Figure figure) -> double& { return values[static_cast<std::size_t>(figure)]; };
    const std::span<const Second> seconds = run.wholeSeconds();
    const std::size_t event = run.marks.empty() ? 0 : run.secondAt(run.marks.front().time);
    const std::span<const Second> after = seconds.subspan(event);
    againstCapacity =
        std::ranges::any_of(seconds, [](const Second& second) { return second.busiestUse > 0; });
    for (const Second& second : after) {
        at(Figure::PeakBackend) = std::max<double>(at(Figure::PeakBackend), second.backend);
        at(Figure::BusiestNode) = std::max(
            at(Figure::BusiestNode), againstCapacity ? second.busiestUse : 1.0 * second.busiestRequests);
        lowestHitRatio = std::min(lowestHitRatio, second.hitRatio());
    }
    at(Figure::Errors) = total.errors();
    at(Figure::StaleReads) = total.stale;
    at(Figure::Delayed) = total.delayed;
    at(Figure::Crashes) = static_cast<double>(std::ranges::count(run.marks, Mark::Kind::Crash, &Mark::kind));
    if (event > 0) {
        const auto normal = seconds.first(event).last(std::min(secondsOfNormal, (event + 1) / 2));
        normalBackend = meanOf(normal, &Second::backend);
        normalErrors = meanOf(normal, &Second::errors);
        normalBusiest =
            againstCapacity ? meanOf(normal, &Second::busiestUse) : meanOf(normal, &Second::busiestRequests);
        at(Figure::Recovery) =
            rollingOut ? unlimited : recoveryOf(normal, after, run.secondAt(run.marks.back().time) - event);
        const double latest = normal.back().backend;
        const Second& halfway = seconds[event / 2];
        stillWarming =
            latest > 0.02 * normal.back().requests && halfway.backend > latest * 1.1 + 4 * std::sqrt(latest);
        stillWarming =
            !run.scenario.traffic.warm && (stillWarming || (event > 1 && normal.back().hitRatio() < 0.1));
    }
    double started = unlimited;
    for (const CopyFlow& flow : run.copies) {
        bytesCopied += flow.bytes;
        started = std::min(started, flow.started);
    }
    for (const CopyFlow& flow : run.copies) {
        at(Figure::CopyTime) = std::max(at(Figure::CopyTime), flow.finished - started);
    }
}

std::vector<Figure> differences(const Figures& before, const Figures& after) {
    std::vector<Figure> figures;
    for (std::size_t index = 0; index < figureCount; ++index) {
        const auto figure = static_cast<Figure>(index);
        const auto [low, high] = std::minmax({before[figure], after[figure]});
        const bool isTime = figure == Figure::Recovery || figure == Figure::CopyTime;
        // A load that was there before the event, and only takes longer to fall, has not risen.
        const bool onlyLingers = after[figure] > before[figure] && after[figure] < after.normalBusiest * 1.08;
        const bool comparable = figure != Figure::BusiestNode ||
                                (before.againstCapacity == after.againstCapacity && !onlyLingers);
        if (comparable && high > low * 1.08 + (isTime ? 1 : 0)) {
            figures.push_back(figure);
        }
    }
    return figures;
}

} // namespace ringscope
