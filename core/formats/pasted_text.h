#pragma once

#include <string>
#include <string_view>

namespace ringscope {

// Undoes what a web page or a chat does to a configuration: no-break spaces, and Markdown's fences. Every
// line keeps its number, and ends in a line feed.
std::string withoutPasteMarks(std::string_view text);

} // namespace ringscope
