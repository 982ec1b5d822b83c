#include "core/hash/key_part.h"

#include "core/hash/system_hashes.h"

#include <arpa/inet.h>

#include <array>
#include <map>
#include <mutex>
#include <string>

namespace ringscope {
namespace {

constexpr std::string_view tagRule = "tag:";

std::string_view tagOf(std::string_view key, char open, char close) {
    const std::size_t start = key.find(open);
    const std::size_t end = start == std::string_view::npos ? start : key.find(close, start + 1);
    return end == std::string_view::npos || end == start + 1 ? key : key.substr(start + 1, end - start - 1);
}

std::string_view firstHeaderValue(std::string_view key) {
    constexpr std::string_view blanks = " \t";
    std::size_t end = 0;
    for (bool quoted = false; end < key.size() && (quoted || key[end] != ','); ++end) {
        quoted = quoted != (key[end] == '"');
        end += quoted && key[end] == '\\' && end + 1 < key.size() ? 1 : 0;
    }
    key = key.substr(0, end);
    key.remove_prefix(std::min(key.size(), key.find_first_not_of(blanks)));
    return key.substr(0, key.find_last_not_of(blanks) + 1);
}

} // namespace

bool isKeyPart(std::string_view rule) {
    return rule.empty() || rule == "path" || rule == "header" || rule == "address" ||
           (rule.starts_with(tagRule) && rule.size() == tagRule.size() + 2);
}

std::string_view partOf(std::string_view key, std::string_view rule) {
    if (rule.size() == tagRule.size() + 2 && rule.starts_with(tagRule)) {
        return tagOf(key, rule[tagRule.size()], rule.back());
    }
    if (rule == "path") {
        return key.substr(0, key.find('?'));
    }
    if (rule == "address" && !foldedAddress(key)) {
        return key.substr(0, 0);
    }
    return rule == "header" ? firstHeaderValue(key) : key;
}

const HashFunction& hashOver(const HashFunction& hash, std::string_view rule) {
    if (hash.keyPart == rule) {
        return hash; // NOLINT(bugprone-return-const-ref-from-parameter): hashes live in static tables
    }
    const HashFunction& whole = *hashNamed(hash.name);
    if (rule.empty() || !isKeyPart(rule)) {
        return whole;
    }
    static std::mutex guard;
    static std::map<std::pair<std::string_view, std::string>, HashFunction> known;
    const std::scoped_lock lock(guard);
    const auto [entry, isNew] = known.try_emplace({whole.name, std::string(rule)}, whole);
    if (isNew) {
        entry->second.keyPart = entry->first.second;
    }
    return entry->second;
}

void HashFunction::hashParts(std::span<const std::string_view> texts, Hash* hashes) const {
    for (const std::string_view text : texts) {
        const std::string_view part = partOf(text, keyPart);
        hashWhole({&part, 1}, hashes++);
    }
}

std::optional<std::uint32_t> foldedAddress(std::string_view text) {
    std::array<std::uint32_t, 4> words{};
    const std::string terminated(text);
    if (inet_pton(AF_INET, terminated.c_str(), words.data()) != 1 &&
        inet_pton(AF_INET6, terminated.c_str(), words.data()) != 1) {
        return std::nullopt;
    }
    return ntohl(words[0] ^ words[1] ^ words[2] ^ words[3]);
}

} // namespace ringscope
