#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <ctime>
#include <limits>

namespace ringscope::bench {

struct Size {
    const char* name;
    std::size_t nodes;
    std::size_t vnodes;
    std::size_t keys;
};

inline constexpr Size small{.name = "S", .nodes = 10, .vnodes = 160, .keys = 10'000};
inline constexpr Size medium{.name = "M", .nodes = 100, .vnodes = 160, .keys = 1'000'000};
inline constexpr Size large{.name = "L", .nodes = 1'000, .vnodes = 1'000, .keys = 10'000'000};

template <typename Action>
double milliseconds(const Action& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

// Noise only ever adds time, so the least of several runs is the steadiest figure.
template <typename Action>
double leastMilliseconds(int runs, const Action& action) {
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < runs; ++run) {
        least = std::min(least, milliseconds(action));
    }
    return least;
}

// Summed over all threads. For long work, which never gets a whole run without another process in its way.
template <typename Action>
double leastProcessorMilliseconds(int runs, const Action& action) {
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        action();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

} // namespace ringscope::bench
