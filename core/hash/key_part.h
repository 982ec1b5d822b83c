#pragma once

#include "core/hash/hash.h"

#include <optional>

// Some systems hash only a part of a key. The rule is written as one of:
//   tag:{}   what lies between the first pair of those two bytes, if that is not nothing
//   path     what comes before a `?`
//   header   up to the first comma outside double quotes, without the blanks round it
//   address  all of it if it is an IP address, and otherwise nothing
namespace ringscope {

bool isKeyPart(std::string_view rule);
std::string_view partOf(std::string_view key, std::string_view rule);

// The same hash over that part of each key. One pair always gives one object, so addresses can be compared.
const HashFunction& hashOver(const HashFunction& hash, std::string_view rule);

// The XOR of an IPv4 or IPv6 address's 32-bit words; nothing for any other text.
std::optional<std::uint32_t> foldedAddress(std::string_view text);

} // namespace ringscope
