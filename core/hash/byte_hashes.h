#pragma once

#include "core/hash/hash.h"

#include <array>

// What the tables of hashes and the real systems' points are made from.
namespace ringscope {

inline constexpr HashSpace space64{UINT64_MAX};
inline constexpr HashSpace space32{UINT32_MAX};

Hash xxh64(std::string_view text, Hash seed);
// The digest as four little-endian words.
std::array<std::uint32_t, 4> md5Words(std::string_view text);
// Carries on from `earlier`, the CRC of what came before the text.
std::uint32_t crc32Of(std::string_view text, std::uint32_t earlier = 0);

template <Hash (*HashOne)(std::string_view)>
[[gnu::flatten]] void hashEach(std::span<const std::string_view> texts, Hash* hashes) {
    for (const std::string_view text : texts) {
        *hashes++ = HashOne(text);
    }
}

} // namespace ringscope
