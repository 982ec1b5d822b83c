#pragma once

#include "core/formats/table.h"
#include "core/keys/key_source.h"

// Which columns of a table hold the keys and their counts. Columns count from 0 here.
namespace ringscope {

Table recogniseKeyTable(std::string_view start, const KeyColumns& chosen, bool tabsExpected);

// Each takes the chosen column, or else the one that clearly fits. They throw Problem rather than guess.
std::size_t keyColumn(const Table& table, const KeyColumns& chosen);
std::optional<std::size_t> countColumn(const Table& table, const KeyColumns& chosen, std::size_t keys);

// How to choose this column: by its name if that is enough, so that the choice survives a reordering.
std::string choiceOf(const Table& table, std::size_t column);

// Empty if the choice is a name.
std::optional<std::size_t> columnNumber(std::string_view choice);

} // namespace ringscope
