#pragma once

#include <optional>
#include <string_view>

// Reading what is not a key out of a table's cell.
namespace ringscope {

// Without the spaces, tabs and no-break spaces at its ends.
std::string_view trimmed(std::string_view cell);

// Digits and the marks of numbers, dates and times.
bool looksNumeric(std::string_view cell);

// A finite number, with either decimal mark and any thousands separator. `1,234` and `1.234` can be read
// two ways: each is taken only where the table's usual `decimalMark` agrees with what the column
// should hold, and otherwise throws Problem.
std::optional<double> readDecimal(std::string_view cell, char decimalMark);
std::optional<double> readWhole(std::string_view cell, char decimalMark);

} // namespace ringscope
