#include "core/hash/numbered_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace ringscope {
namespace {

constexpr std::size_t mostDigits = 20;
constexpr std::size_t shortText = 32;

std::vector<std::string> split(std::string_view text, std::string_view marker) {
    std::vector<std::string> pieces;
    for (std::size_t found = text.find(marker); found != std::string_view::npos; found = text.find(marker)) {
        pieces.emplace_back(text.substr(0, found));
        text.remove_prefix(found + marker.size());
    }
    pieces.emplace_back(text);
    return pieces;
}

char* join(std::span<const std::string> pieces, std::string_view glue, char* out) {
    out = std::ranges::copy(pieces.front(), out).out;
    for (const std::string& piece : pieces.subspan(1)) {
        out = std::ranges::copy(piece, std::ranges::copy(glue, out).out).out;
    }
    return out;
}

std::size_t joinedSize(std::span<const std::string> pieces, std::size_t glueSize) {
    std::size_t size = glueSize * (pieces.size() - 1);
    for (const std::string& piece : pieces) {
        size += piece.size();
    }
    return size;
}

std::string joined(std::span<const std::string> pieces, std::string_view glue) {
    std::string text(joinedSize(pieces, glue.size()), '\0');
    join(pieces, glue, text.data());
    return text;
}

} // namespace

NumberedText::NumberedText(std::string_view pattern, std::string_view marker)
    : pieces_(split(pattern, marker)) {}

NumberedText NumberedText::filled(std::string_view marker, std::string_view text) const {
    NumberedText result = *this;
    for (std::string& piece : result.pieces_) {
        piece = joined(split(piece, marker), text);
    }
    return result;
}

std::string NumberedText::at(std::size_t number) const {
    return joined(pieces_, std::to_string(number));
}

std::span<const std::string_view> NumberedText::write(std::size_t first, std::size_t count,
                                                      TextBatch& batch) const {
    const std::size_t room = count * joinedSize(pieces_, mostDigits) + shortText;
    batch.storage.resize(std::max(batch.storage.size(), room));
    batch.texts.resize(count);
    char* out = batch.storage.data();
    for (std::size_t done = 0; done < count;) {
        std::array<char, mostDigits> buffer{};
        const std::string_view digits(
            buffer.data(), std::to_chars(buffer.data(), buffer.data() + mostDigits, first + done).ptr);
        const std::string_view model(out, join(pieces_, digits, out));
        batch.texts[done++] = model;
        out += model.size();
        if (pieces_.size() != 2 || model.size() > shortText) {
            continue;
        }
        // The rest of a decade differs in one byte, and a copy of fixed size needs no call.
        std::array<char, shortText> bytes{};
        std::memcpy(bytes.data(), model.data(), shortText);
        const std::size_t lastDigit = pieces_.front().size() + digits.size() - 1;
        for (char digit = digits.back(); digit < '9' && done < count; out += model.size()) {
            std::memcpy(out, bytes.data(), shortText);
            out[lastDigit] = ++digit;
            batch.texts[done++] = {out, model.size()};
        }
    }
    return batch.texts;
}

} // namespace ringscope
