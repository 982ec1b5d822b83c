#pragma once

#include "core/hash/hash.h"

namespace ringscope {

// SplitMix64's finaliser: every bit of the result depends on every bit of `value`.
constexpr Hash mix64(Hash value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

// The n-th of a series of independent hashes of `value`.
constexpr Hash rehash(Hash value, std::uint64_t n) {
    return mix64(value + (n + 1) * 0x9E3779B97F4A7C15U);
}

// Strictly between 0 and 1.
constexpr double unitInterval(Hash value) {
    return (static_cast<double>(static_cast<std::int64_t>(value >> 12U)) + 0.5) * 0x1p-52;
}

} // namespace ringscope
