#pragma once

#include "core/hash/hash.h"

// Real systems' own hashes. Each differs from any library's by a seed, a sign or a mask.
namespace ringscope {

std::span<const HashFunction> systemHashes();

// Of either table; null if there is none.
const HashFunction* hashNamed(std::string_view name);

// HAProxy's mixer, for its points and for "avalanche".
constexpr std::uint32_t haproxyMix(std::uint32_t value) {
    value = value * 4097 + 0x7ED55D16U;
    value = value ^ (value >> 19U) ^ 0xC761C23CU;
    value = value * 33 + 0x165667B1U;
    value = (value + 0xD3A2646CU) ^ (value << 9U);
    value = value * 9 + 0xFD7046C5U;
    value = value ^ (value >> 16U) ^ 0xB55A4F09U;
    return value * 0xC0000001U;
}

// MurmurHash64A with libstdc++'s seed, which Envoy can make its points with.
Hash envoyMurmur(std::string_view text);

// Cassandra's tokens are signed. With this bit flipped, they keep their order as positions.
inline constexpr Hash signBit = Hash{1} << 63U;

} // namespace ringscope
