#pragma once

#include "core/base/work.h"
#include "core/hash/hash.h"
#include "core/keys/key_set.h"

namespace ringscope {

inline constexpr std::size_t bytesPerRound = 7;

// Seven bytes from `depth` on, then how many of them there are, so that a prefix sorts first.
inline Hash textDigits(std::string_view text, std::size_t depth) {
    const std::string_view part = text.substr(std::min(depth, text.size()), bytesPerRound);
    Hash digits = part.size();
    for (std::size_t index = 0; index < part.size(); ++index) {
        digits |= Hash{static_cast<std::uint8_t>(part[index])} << (56 - 8 * index);
    }
    return digits;
}

// The keys' numbers, in bytewise order of their texts.
BigVector<std::uint32_t> sortByText(const KeySet& keys, const Work& work);

} // namespace ringscope
