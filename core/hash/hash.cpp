#include "core/hash/hash.h"

#include "core/hash/byte_hashes.h"
#include "core/hash/system_hashes.h"

#define XXH_INLINE_ALL
#include <md5.h>
#include <murmurhash.h>
#include <xxhash.h>
#include <zlib.h>

#include <array>
#include <cmath>

namespace ringscope {
namespace {

constexpr HashSpace toySpace{599};

const std::uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

Hash xxh3(std::string_view text) {
    return XXH3_64bits(text.data(), text.size());
}

Hash unseededXxh64(std::string_view text) {
    return xxh64(text, 0);
}

Hash murmur3(std::string_view text) {
    std::uint32_t hash = 0;
    lmmh_x86_32(text.data(), static_cast<unsigned>(text.size()), 0, &hash);
    return hash;
}

Hash md5(std::string_view text) {
    return md5Words(text).front();
}

Hash crc(std::string_view text) {
    return crc32Of(text);
}

Hash fnv1a(std::string_view text) {
    std::uint32_t hash = 2'166'136'261U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16'777'619U;
    }
    return hash;
}

Hash toy(std::string_view text) {
    Hash hash = 0;
    for (const char byte : text) {
        hash = (hash * 31 + static_cast<std::uint8_t>(byte)) % (toySpace.last + 1);
    }
    return hash;
}

constexpr std::array functions{
    HashFunction{"xxh3", space64, hashEach<xxh3>},
    HashFunction{"xxh64", space64, hashEach<unseededXxh64>},
    HashFunction{"murmur3", space32, hashEach<murmur3>},
    HashFunction{"md5", space32, hashEach<md5>},
    HashFunction{"crc32", space32, hashEach<crc>},
    HashFunction{"fnv1a", space32, hashEach<fnv1a>},
    HashFunction{"toy", toySpace, hashEach<toy>},
};

} // namespace

Hash xxh64(std::string_view text, Hash seed) {
    return XXH64(text.data(), text.size(), seed);
}

std::array<std::uint32_t, 4> md5Words(std::string_view text) {
    MD5_CTX context;
    std::array<std::uint8_t, MD5_DIGEST_LENGTH> digest{};
    MD5Init(&context);
    MD5Update(&context, bytesOf(text), text.size());
    MD5Final(digest.data(), &context);
    std::array<std::uint32_t, 4> words{};
    for (std::size_t index = 0; index < digest.size(); ++index) {
        words[index / 4] |= std::uint32_t{digest[index]} << (8 * (index % 4));
    }
    return words;
}

std::uint32_t crc32Of(std::string_view text, std::uint32_t earlier) {
    return static_cast<std::uint32_t>(crc32_z(earlier, bytesOf(text), text.size()));
}

std::string HashFunction::positionText(Hash position) const {
    return isSigned ? std::to_string(static_cast<std::int64_t>(position ^ signBit))
                    : std::to_string(position);
}

Hash HashSpace::at(double fraction) const {
    const double position = (fraction - std::floor(fraction)) * size();
    return position >= static_cast<double>(last) ? last : static_cast<Hash>(position);
}

std::span<const HashFunction> hashFunctions() {
    return functions;
}

} // namespace ringscope
