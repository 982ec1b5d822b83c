#pragma once

#include "core/keys/key_set.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace ringscope {

// A scenario's keys and where they came from. Copies share the keys.
struct KeySource {
    enum class Kind : std::uint8_t { Pattern, List, File };

    Kind kind;
    std::string text; // the pattern or the file's path
    std::shared_ptr<const KeySet> set;

    static KeySource pattern(std::string pattern = "user:{}", std::uint64_t count = 10'000);
    static KeySource list(std::span<const std::string_view> keys);

    // At most `most` of the keys, evenly spaced and each requested once; or this, if it has no more.
    [[nodiscard]] KeySource sample(std::size_t most) const;

    bool operator==(const KeySource& other) const;
};

} // namespace ringscope
