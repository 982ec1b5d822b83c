#pragma once

#include <optional>
#include <string_view>
#include <utility>

namespace ringscope {

inline constexpr std::size_t redisSlots = 16'384;

// The first and last slot of "5" or "5-9"; nothing for any other text.
std::optional<std::pair<std::size_t, std::size_t>> slotRange(std::string_view text);

} // namespace ringscope
