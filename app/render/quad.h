#pragma once

#include <QRgb>

#include <bit>
#include <cstdint>

namespace ringscope {

// Four pixels of a row, or a number for each, which the processor works on at once.
using Quad [[gnu::vector_size(16)]] = QRgb;
using QuadInt [[gnu::vector_size(16)]] = std::int32_t;
using QuadFloat [[gnu::vector_size(16)]] = float;
inline constexpr int quadPixels = 4;

inline QuadFloat fourTimes(float value) {
    return QuadFloat{value, value, value, value};
}

inline QuadFloat lesser(QuadFloat left, QuadFloat right) {
    return left < right ? left : right;
}

inline QuadFloat greater(QuadFloat left, QuadFloat right) {
    return left > right ? left : right;
}

inline QuadFloat magnitude(QuadFloat values) {
    return std::bit_cast<QuadFloat>(std::bit_cast<Quad>(values) & 0x7FFFFFFFU);
}

inline QuadFloat withinUnit(QuadFloat values) {
    return lesser(greater(values, fourTimes(0)), fourTimes(1));
}

inline QuadInt truncated(QuadFloat values) {
    return __builtin_convertvector(values, QuadInt);
}

// All four channels of each pixel times its amount / 256.
inline Quad scaled(Quad colors, Quad amounts) {
    using Pairs [[gnu::vector_size(16)]] = std::uint16_t;
    const auto pairs = std::bit_cast<Pairs>(colors);
    const auto factors = std::bit_cast<Pairs>(amounts | amounts << 16U);
    return std::bit_cast<Quad>((pairs & 0xFFU) * factors >> 8U | ((pairs >> 8U) * factors & 0xFF00U));
}

inline Quad scaled(Quad colors, QuadFloat fractions) {
    return scaled(colors, std::bit_cast<Quad>(truncated(withinUnit(fractions) * 256)));
}

} // namespace ringscope
