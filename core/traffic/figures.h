#pragma once

#include "core/traffic/run.h"

namespace ringscope {

// What runs are judged by. For each, less is better.
enum class Figure : std::uint8_t {
    PeakBackend, // reads in a second
    BusiestNode, // requests in a second, or the share of its capacity where nodes have one
    Errors,
    Crashes,
    StaleReads,
    Delayed,
    Recovery, // seconds; `unlimited` if the run ended first
    CopyTime, // seconds
};
inline constexpr std::size_t figureCount = 8;

// A run in a few numbers. Peaks are those from its first event on, so that a cold start is not one.
struct Figures {
    explicit Figures(const Run& run);

    [[nodiscard]] double operator[](Figure figure) const { return values[static_cast<std::size_t>(figure)]; }

    std::array<double, figureCount> values{};
    Tally total;
    // Backend reads a second just before the first event, if there is one.
    std::optional<double> normalBackend;
    double normalErrors = 0;
    double normalBusiest = 0;
    double lowestHitRatio = 1;
    double bytesCopied = 0;
    bool againstCapacity = false;
    // Backend load was still falling from a cold start when the first event came.
    bool stillWarming = false;
    bool rollingOut; // when the run ended
};

// The figures that differ by more than chance would make them, in the order of the enumeration.
std::vector<Figure> differences(const Figures& before, const Figures& after);

} // namespace ringscope
