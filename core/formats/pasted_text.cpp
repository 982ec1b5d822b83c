#include "core/formats/pasted_text.h"

#include "core/base/words.h"

namespace ringscope {

std::string withoutPasteMarks(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    std::string plain;
    plain.reserve(text.size() + 1);
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        line = line.starts_with("```") ? "" : line;
        for (std::size_t at = 0; (at = line.find(noBreakSpace)) != std::string_view::npos;) {
            plain.append(line.substr(0, at)) += ' ';
            line.remove_prefix(at + noBreakSpace.size());
        }
        plain.append(line) += '\n';
    }
    return plain;
}

} // namespace ringscope
