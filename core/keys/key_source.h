#pragma once

#include "core/keys/key_set.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace ringscope {

// The columns chosen in a table, each a name in its header or a number from 1. An empty one is left to
// the reader to find.
struct KeyColumns {
    static constexpr const char* noCounts = "0";

    std::string key{};
    std::string count{};

    bool operator==(const KeyColumns&) const = default;
};

// A scenario's keys and where they came from. Copies share the keys.
struct KeySource {
    enum class Kind : std::uint8_t { Pattern, List, File };

    Kind kind;
    std::string text; // the pattern or the file's path
    std::shared_ptr<const KeySet> set;
    KeyColumns columns{};   // of a file
    bool isStandIn = false; // nobody chose them, so nothing should be concluded from them

    static KeySource pattern(std::string pattern = "user:{}", std::uint64_t count = 10'000);
    static KeySource standIn();
    static KeySource list(std::span<const std::string_view> keys, std::span<const std::uint64_t> counts = {});

    // At most `most` of the keys, evenly spaced and each requested once; or this, if it has no more.
    [[nodiscard]] KeySource sample(std::size_t most) const;

    bool operator==(const KeySource& other) const;
};

} // namespace ringscope
