#include "core/hash/system_hashes.h"

#include "core/base/named_table.h"
#include "core/hash/byte_hashes.h"
#include "core/hash/key_part.h"

#include <boost/crc.hpp>

namespace ringscope {
namespace {

using Word = std::uint32_t;

Word unsignedByte(char byte) {
    return static_cast<std::uint8_t>(byte);
}

// As C's char and Java's byte are on the machines that these systems run on.
template <typename Wide = Word>
Wide signedByte(char byte) {
    return static_cast<Wide>(static_cast<std::int64_t>(static_cast<std::int8_t>(byte)));
}

// Up to sizeof(Wide) bytes from `at` on, little-endian.
template <typename Wide = Word>
Wide wordAt(std::string_view text, std::size_t at, std::size_t bytes = sizeof(Wide)) {
    Wide word = 0;
    for (std::size_t index = 0; index < bytes && at + index < text.size(); ++index) {
        word |= Wide{unsignedByte(text[at + index])} << (8 * index);
    }
    return word;
}

template <Word Start, Word Prime, bool XorFirst>
Hash fnv(std::string_view text) {
    Word hash = Start;
    for (const char byte : text) {
        hash = XorFirst ? (hash ^ signedByte(byte)) * Prime : (hash * Prime) ^ signedByte(byte);
    }
    return hash;
}

Hash oneAtATime(std::string_view text) {
    Word hash = 0;
    for (const char byte : text) {
        hash = (hash + signedByte(byte)) * 1025;
        hash ^= hash >> 6U;
    }
    hash *= 9;
    hash ^= hash >> 11U;
    hash *= 32769;
    return hash;
}

Hash crcTopBits(std::string_view text) {
    return (crc32Of(text) >> 16U) & 0x7FFFU;
}

Word crc16(std::string_view text) {
    return boost::crc<16, 0x1021, 0, 0, false, false>(text.data(), text.size());
}

// twemproxy keeps its CRC-16 in 32 bits, so the high bytes of the last two states stay above it.
Hash unmaskedCrc16(std::string_view text) {
    Word hash = crc16(text);
    for (std::size_t back = 1; back <= 2 && back <= text.size(); ++back) {
        hash |= (crc16(text.substr(0, text.size() - back)) >> 8U) << (8 + 8 * back);
    }
    return hash;
}

Hash redisSlot(std::string_view text) {
    return crc16(text) & 16'383U;
}

Hash murmur2(std::string_view text) {
    constexpr Word multiplier = 0x5BD1E995;
    const auto length = static_cast<Word>(text.size());
    Word hash = (0xDEADBEEFU * length) ^ length;
    std::size_t at = 0;
    for (; at + 4 <= text.size(); at += 4) {
        const Word block = wordAt(text, at) * multiplier;
        hash = (hash * multiplier) ^ ((block ^ (block >> 24U)) * multiplier);
    }
    if (at < text.size()) {
        hash = (hash ^ wordAt(text, at)) * multiplier;
    }
    hash = (hash ^ (hash >> 13U)) * multiplier;
    return hash ^ (hash >> 15U);
}

Hash hsieh(std::string_view text) {
    Word hash = 0;
    const auto stir = [&](unsigned left, unsigned right, Word extra = 0) {
        hash ^= (hash << left) ^ extra;
        hash += hash >> right;
    };
    std::size_t at = 0;
    for (; at + 4 <= text.size(); at += 4) {
        hash += wordAt(text, at, 2);
        stir(16, 11, wordAt(text, at + 2, 2) << 11U);
    }
    hash += wordAt(text, at, 2);
    if (const std::size_t left = text.size() - at; left == 3) {
        stir(16, 11, signedByte(text[at + 2]) << 18U);
    } else if (left > 0) {
        stir(left == 2 ? 11 : 10, left == 2 ? 17 : 1);
    }
    stir(3, 5);
    stir(4, 17);
    stir(25, 6);
    return hash;
}

// Bob Jenkins's lookup3, from the seed 13.
Hash jenkins(std::string_view text) {
    std::array<Word, 3> state{};
    state.fill(0xDEADBEEFU + static_cast<Word>(text.size()) + 13);
    for (std::size_t at = 0; at < text.size(); at += 12) {
        for (std::size_t lane = 0; lane < 3; ++lane) {
            state[lane] += wordAt(text, at + 4 * lane);
        }
        if (at + 12 < text.size()) {
            for (std::size_t round = 0; const int turn : {4, 6, 8, 16, 19, 4}) {
                Word& other = state[(round + 2) % 3];
                state[round % 3] = (state[round % 3] - other) ^ std::rotl(other, turn);
                other += state[++round % 3];
            }
            continue;
        }
        for (std::size_t round = 2; const int turn : {14, 11, 25, 16, 4, 14, 24}) {
            const Word other = state[(round + 2) % 3];
            state[round % 3] = (state[round % 3] ^ other) - std::rotl(other, turn);
            ++round;
        }
    }
    return state[2];
}

template <Word Start, Word Multiplier>
Hash polynomial(std::string_view text) {
    Word hash = Start;
    for (const char byte : text) {
        hash = hash * Multiplier + unsignedByte(byte);
    }
    return hash;
}

Hash wt6(std::string_view text) {
    Word first = 0xA53C965A;
    Word second = 0x5CA6953A;
    Word turns = 6U | 18U << 11U;
    for (const char byte : text) {
        const Word crossed = ~(first ^ unsignedByte(byte));
        first = std::rotl(~(second + unsignedByte(byte)), static_cast<int>(turns & 31U));
        second = std::rotl(crossed, static_cast<int>(turns >> 11U));
        turns = ((first >> 16U) ^ second) & 0xFFFFU;
    }
    return first ^ second;
}

Hash plainCrc(std::string_view text) {
    return crc32Of(text);
}

Hash address(std::string_view text) {
    return foldedAddress(text).value_or(0);
}

template <Hash (*Plain)(std::string_view)>
Hash avalanche(std::string_view text) {
    return haproxyMix(static_cast<Word>(Plain(text)));
}

// MurmurHash3 x64-128, but with the bytes of the tail taken as signed.
Hash cassandraToken(std::string_view text) {
    constexpr Hash c1 = 0x87C37B91114253D5;
    constexpr Hash c2 = 0x4CF5AD432745937F;
    const auto mixFirst = [](Hash word) { return std::rotl(word * c1, 31) * c2; };
    const auto mixSecond = [](Hash word) { return std::rotl(word * c2, 33) * c1; };
    const auto finish = [](Hash word) {
        word = (word ^ (word >> 33U)) * 0xFF51AFD7ED558CCDU;
        word = (word ^ (word >> 33U)) * 0xC4CEB9FE1A85EC53U;
        return word ^ (word >> 33U);
    };
    Hash first = 0;
    Hash second = 0;
    std::size_t at = 0;
    for (; at + 16 <= text.size(); at += 16) {
        first = (std::rotl(first ^ mixFirst(wordAt<Hash>(text, at)), 27) + second) * 5 + 0x52DCE729;
        second = (std::rotl(second ^ mixSecond(wordAt<Hash>(text, at + 8)), 31) + first) * 5 + 0x38495AB5;
    }
    std::array<Hash, 2> tail{};
    for (std::size_t index = 0; at + index < text.size(); ++index) {
        tail[index / 8] ^= signedByte<Hash>(text[at + index]) << (8 * (index % 8));
    }
    first ^= mixFirst(tail[0]) ^ text.size();
    second ^= mixSecond(tail[1]) ^ text.size();
    first += second;
    second += first;
    const Hash position = (finish(first) + finish(second)) ^ signBit;
    // The lowest token is kept for the empty key.
    if (text.empty()) {
        return 0;
    }
    return position == 0 ? UINT64_MAX : position;
}

constexpr auto sdbm = polynomial<0, 65'599>;
constexpr auto djb2 = polynomial<5'381, 33>;

constexpr std::array functions{
    HashFunction{"fnv1a_64", space32, hashEach<fnv<0x84222325, 0x1B3, true>>},
    HashFunction{"fnv1_64", space32, hashEach<fnv<0x84222325, 0x1B3, false>>},
    HashFunction{"fnv1a_32", space32, hashEach<fnv<0x811C9DC5, 0x01000193, true>>},
    HashFunction{"fnv1_32", space32, hashEach<fnv<0x811C9DC5, 0x01000193, false>>},
    HashFunction{"one_at_a_time", space32, hashEach<oneAtATime>},
    HashFunction{
        .name = "crc32-15-bit", .space = space32, .hashWhole = hashEach<crcTopBits>, .highest = 0x7FFF},
    HashFunction{"crc16", space32, hashEach<unmaskedCrc16>},
    HashFunction{"murmur", space32, hashEach<murmur2>},
    HashFunction{"hsieh", space32, hashEach<hsieh>},
    HashFunction{"jenkins", space32, hashEach<jenkins>},
    HashFunction{"sdbm", space32, hashEach<sdbm>},
    HashFunction{"djb2", space32, hashEach<djb2>},
    HashFunction{"wt6", space32, hashEach<wt6>},
    HashFunction{"address", space32, hashEach<address>},
    HashFunction{"sdbm-avalanche", space32, hashEach<avalanche<sdbm>>},
    HashFunction{"djb2-avalanche", space32, hashEach<avalanche<djb2>>},
    HashFunction{"wt6-avalanche", space32, hashEach<avalanche<wt6>>},
    HashFunction{"crc32-avalanche", space32, hashEach<avalanche<plainCrc>>},
    HashFunction{"address-avalanche", space32, hashEach<avalanche<address>>},
    HashFunction{"redis-slot", HashSpace{16'383}, hashEach<redisSlot>},
    HashFunction{.name = "cassandra-murmur3",
                 .space = space64,
                 .hashWhole = hashEach<cassandraToken>,
                 .isSigned = true},
};

} // namespace

std::span<const HashFunction> systemHashes() {
    return functions;
}

const HashFunction* hashNamed(std::string_view name) {
    const HashFunction* general = findNamed(hashFunctions(), name);
    return general != nullptr ? general : findNamed(functions, name);
}

Hash envoyMurmur(std::string_view text) {
    constexpr Hash multiplier = 0xC6A4A7935BD1E995;
    const auto fold = [](Hash value) { return value ^ (value >> 47U); };
    Hash hash = 0xC70F6907 ^ (text.size() * multiplier);
    std::size_t at = 0;
    for (; at + 8 <= text.size(); at += 8) {
        hash = (hash ^ (fold(wordAt<Hash>(text, at) * multiplier) * multiplier)) * multiplier;
    }
    if (at < text.size()) {
        hash = (hash ^ wordAt<Hash>(text, at)) * multiplier;
    }
    return fold(fold(hash) * multiplier);
}

} // namespace ringscope
