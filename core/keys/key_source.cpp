#include "core/keys/key_source.h"

#include "core/keys/key_collector.h"

#include <utility>

namespace ringscope {

KeySource KeySource::pattern(std::string pattern, std::uint64_t count) {
    auto set = std::make_shared<const KeySet>(pattern, count);
    return {.kind = Kind::Pattern, .text = std::move(pattern), .set = std::move(set)};
}

KeySource KeySource::standIn() {
    KeySource keys = pattern();
    keys.isStandIn = true;
    return keys;
}

KeySource KeySource::list(std::span<const std::string_view> keys, std::span<const std::uint64_t> counts) {
    KeyCollector collector;
    collector.add(keys, counts);
    return {.kind = Kind::List, .text = {}, .set = std::move(collector).finish()};
}

KeySource KeySource::sample(std::size_t most) const {
    if (set->size() <= most) {
        return *this;
    }
    std::vector<std::string> keys(most);
    for (std::size_t index = 0; index < most; ++index) {
        keys[index] = set->text(index * set->size() / most);
    }
    return list(std::vector<std::string_view>(keys.begin(), keys.end()));
}

bool KeySource::operator==(const KeySource& other) const {
    return kind == other.kind && text == other.text && columns == other.columns &&
           (kind == Kind::Pattern ? set->size() == other.set->size() : set == other.set);
}

} // namespace ringscope
