#include "core/formats/cell_text.h"

#include "core/base/problem.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace ringscope {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view digits = "0123456789";
constexpr std::array blanks{" "sv, "\t"sv, "\u00A0"sv, "\u202F"sv};
constexpr std::array groupMarks{","sv, "."sv, " "sv, "'"sv, "\u00A0"sv, "\u202F"sv, "\u2009"sv, "\u2019"sv};

template <typename Number>
std::optional<double> parsed(std::string_view text) {
    Number number = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    const auto value = static_cast<double>(number);
    return error == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::size_t leadingDigits(std::string_view text) {
    return std::min(text.size(), text.find_first_not_of(digits));
}

// The length of the first group of digits, if thousands could follow it; or 0.
std::size_t firstGroup(std::string_view text) {
    const std::size_t length = leadingDigits(text);
    return length <= 3 && !text.starts_with('0') ? length : 0;
}

// The comma or the point of `1,234` or `1.234`; or 0.
char doubtfulMark(std::string_view text) {
    const std::size_t at = firstGroup(text);
    const bool doubtful = at > 0 && text.size() == at + 4 && (text[at] == ',' || text[at] == '.') &&
                          leadingDigits(text.substr(at + 1)) == 3;
    return doubtful ? text[at] : '\0';
}

std::optional<double> withEitherMark(std::string text) {
    std::ranges::replace(text, ',', '.');
    return parsed<double>(text);
}

// Takes whatever could be a thousands separator for one.
std::optional<double> ungrouped(std::string_view text) {
    // Before an exponent, as in 1.200E+03, a mark is the decimal one.
    if (text.find_first_of("eE") != std::string_view::npos) {
        return withEitherMark(std::string(text));
    }
    std::string plain(text.substr(0, firstGroup(text)));
    text.remove_prefix(plain.size());
    const auto* mark =
        std::ranges::find_if(groupMarks, [&](std::string_view each) { return text.starts_with(each); });
    while (!plain.empty() && mark != groupMarks.end() && text.starts_with(*mark) &&
           leadingDigits(text.substr(mark->size())) == 3) {
        plain += text.substr(mark->size(), 3);
        text.remove_prefix(mark->size() + 3);
    }
    // What has separated thousands cannot also be the decimal mark.
    const bool markedTwice = plain.size() > 3 && text.starts_with(*mark);
    return markedTwice ? std::nullopt : withEitherMark(plain.append(text));
}

} // namespace

std::string_view trimmed(std::string_view cell) {
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        for (const std::string_view blank : blanks) {
            cell.remove_prefix(cell.starts_with(blank) ? blank.size() : 0);
            cell.remove_suffix(cell.ends_with(blank) ? blank.size() : 0);
        }
    }
    return cell;
}

bool looksNumeric(std::string_view cell) {
    return cell.find_first_of(digits) != std::string_view::npos &&
           (cell.find_first_not_of("0123456789 .,:+-/%") == std::string_view::npos ||
            ungrouped(trimmed(cell)) ||
            (leadingDigits(cell) == 4 &&
             cell.find_first_not_of("0123456789.:+-TZ") == std::string_view::npos));
}

std::optional<double> readDecimal(std::string_view cell, char decimalMark) {
    cell = trimmed(cell);
    const char mark = doubtfulMark(cell);
    if (mark != '\0' && mark != decimalMark) {
        throw Problem(Fault::AmbiguousNumber, {}, {std::string(cell)});
    }
    return mark == '\0' ? ungrouped(cell) : withEitherMark(std::string(cell));
}

std::optional<double> readWhole(std::string_view cell, char decimalMark) {
    if (const auto plain = parsed<std::uint64_t>(cell)) {
        return plain;
    }
    cell = trimmed(cell);
    if (doubtfulMark(cell) == decimalMark) {
        throw Problem(Fault::AmbiguousNumber, {}, {std::string(cell)});
    }
    const std::optional<double> number = ungrouped(cell);
    return number && *number >= 0 && *number == std::floor(*number) ? number : std::nullopt;
}

} // namespace ringscope
