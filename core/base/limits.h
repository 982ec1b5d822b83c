#pragma once

#include <cstddef>

namespace ringscope::limits {

inline constexpr std::size_t nodes = 10'000;
inline constexpr std::size_t points = 20'000'000;
inline constexpr std::size_t keys = 50'000'000;
inline constexpr std::size_t steps = 1'000;
inline constexpr std::size_t tableSlots = 10'000'000;
inline constexpr std::size_t probes = 1'000;
inline constexpr std::size_t runSeconds = 1'000'000;
inline constexpr std::size_t requests = 4'000'000'000;
inline constexpr std::size_t heldValues = 150'000'000;
inline constexpr std::size_t fetchesInFlight = 20'000'000;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t sourceMebibytes = 64;
inline constexpr std::size_t sourceBytes = sourceMebibytes << 20U;
// Names, labels and patterns are hashed millions of times over.
inline constexpr std::size_t hashedTextBytes = 16'384;

} // namespace ringscope::limits
