#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ringscope {

// Room for a batch of texts, kept between batches to spare allocations.
struct TextBatch {
    std::string storage;
    std::vector<std::string_view> texts;
};

// The texts that a template gives for 0, 1, 2, ...: the keys of a pattern, or a node's point labels.
class NumberedText {
public:
    // Every `marker` in `pattern` stands for the number.
    NumberedText(std::string_view pattern, std::string_view marker);

    // Puts `text` in place of `marker`. Markers inside `text` stay as they are.
    [[nodiscard]] NumberedText filled(std::string_view marker, std::string_view text) const;

    [[nodiscard]] bool hasNumber() const { return pieces_.size() > 1; }
    [[nodiscard]] std::string at(std::size_t number) const;
    std::span<const std::string_view> write(std::size_t first, std::size_t count, TextBatch& batch) const;

private:
    std::vector<std::string> pieces_; // the number goes between each two
};

} // namespace ringscope
