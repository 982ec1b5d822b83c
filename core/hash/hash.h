#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace ringscope {

using Hash = std::uint64_t;

// Keys are hashed and routed this many at a time: enough to hide memory latency, few enough for L1.
inline constexpr std::size_t batchSize = 256;

// The positions 0..last.
struct HashSpace {
    Hash last;

    [[nodiscard]] double size() const { return static_cast<double>(last) + 1; }
    // Small enough for its positions to be shown as numbers, and worked out by hand.
    [[nodiscard]] bool isReadable() const { return last < 100'000; }
    [[nodiscard]] double fraction(Hash position) const { return static_cast<double>(position) / size(); }
    // The position at a fraction of the way round; any real number wraps.
    [[nodiscard]] Hash at(double fraction) const;
    // How far to shift a position so that only its top `bits` are left.
    [[nodiscard]] unsigned shiftLeaving(int bits) const {
        return static_cast<unsigned>(std::max(0, static_cast<int>(std::bit_width(last)) - bits));
    }
    [[nodiscard]] Hash before(Hash position) const { return position == 0 ? last : position - 1; }
    [[nodiscard]] Hash after(Hash position) const { return position == last ? 0 : position + 1; }
};

struct HashFunction {
    std::string_view name;
    HashSpace space;
    void (*hashWhole)(std::span<const std::string_view> texts, Hash* hashes);
    Hash highest = UINT64_MAX;  // lower than the space's end if the hash cannot fill it
    bool isSigned = false;      // its system shows positions as signed numbers
    std::string_view keyPart{}; // a rule of key_part.h; empty for the whole key

    void hashAll(std::span<const std::string_view> texts, Hash* hashes) const {
        keyPart.empty() ? hashWhole(texts, hashes) : hashParts(texts, hashes);
    }
    void hashParts(std::span<const std::string_view> texts, Hash* hashes) const;
    // As its system would print it.
    [[nodiscard]] std::string positionText(Hash position) const;

    Hash operator()(std::string_view text) const {
        Hash hash = 0;
        hashAll({&text, 1}, &hash);
        return hash;
    }
};

// The general hashes. The first is the default.
std::span<const HashFunction> hashFunctions();

} // namespace ringscope
