#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

// Cutting text into lines and words.
namespace ringscope {

inline constexpr std::string_view blanks = " \t";

inline std::string_view takeLine(std::string_view& text) {
    const auto isEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
    const std::string_view line(text.begin(), std::ranges::find_if(text, isEnd));
    text.remove_prefix(line.size());
    text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
    return line;
}

// Replaces `words`, so that a caller with many lines allocates once.
inline void splitWords(std::string_view line, std::vector<std::string_view>& words) {
    const auto isBlank = [](char byte) { return byte == ' ' || byte == '\t'; };
    words.clear();
    for (const auto* start = std::ranges::find_if_not(line, isBlank); start != line.end();) {
        const auto* end = std::find_if(start, line.end(), isBlank);
        words.emplace_back(start, end);
        start = std::find_if_not(end, line.end(), isBlank);
    }
}

inline std::vector<std::string_view> wordsOf(std::string_view line) {
    std::vector<std::string_view> words;
    splitWords(line, words);
    return words;
}

// Calls `visit(words, number)` for each line that has any, until it returns true. Returns whether it did.
template <typename Visit>
bool anyLine(std::string_view text, const Visit& visit) {
    std::vector<std::string_view> words;
    for (std::size_t number = 1; !text.empty(); ++number) {
        splitWords(takeLine(text), words);
        if (!words.empty() && visit(std::as_const(words), number)) {
            return true;
        }
    }
    return false;
}

inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

} // namespace ringscope
