#pragma once

#include <QString>
#include <QStringList>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ringscope {

// Writes to standard output. Throws Problem if that fails, so a full disk is never a silent success.
void print(std::string_view text);
void printLine(const QString& line);
void finishOutput();

// Aligned columns: the first `textColumns` to the left, and the numbers after them to the right.
void printTable(const std::vector<QStringList>& rows, qsizetype textColumns);

std::string jsonText(std::string_view text);
std::string jsonNumber(std::optional<double> number);

} // namespace ringscope
