#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ringscope {

enum class Fade : std::uint8_t { None, InWithLight, InWithChange, OutWithChange };

// How far each part of a step's animation has come, from 0 to 1.
struct Moment {
    double light = 1;  // the affected ranges light up
    double change = 1; // keys and bars go over to their new owners
    double flight = 1; // particles cross
    double beat = 0;   // in a simulated run, how far into the present beat

    static Moment at(double progress) {
        const auto between = [&](double from, double to) {
            return std::clamp((progress - from) / (to - from), 0.0, 1.0);
        };
        return {.light = eased(between(0, 0.2)),
                .change = eased(between(0.25, 0.95)),
                .flight = between(0.18, 1)};
    }

    // For one of many things that change owner one after another, `turn` going from 0 to 1.
    [[nodiscard]] double turned(double turn) const {
        constexpr double turning = 0.12; // of the whole change
        return change == 1 ? 1 : std::clamp((change - turn * (1 - turning)) / turning, 0.0, 1.0);
    }

    static double eased(double amount) { return amount * amount * (3 - 2 * amount); }

    [[nodiscard]] double opacity(Fade fade) const {
        switch (fade) {
        case Fade::InWithLight:
            return light;
        case Fade::InWithChange:
            return change;
        case Fade::OutWithChange:
            return 1 - change;
        case Fade::None:
            break;
        }
        return 1;
    }

    bool operator==(const Moment&) const = default;
};

// A value before a step and after it.
template <typename T>
struct Tween {
    T from;
    T to;

    [[nodiscard]] T at(double amount) const { return from + (to - from) * amount; }
};

} // namespace ringscope
