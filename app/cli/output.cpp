#include "app/cli/output.h"

#include "core/base/problem.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace ringscope {
namespace {

[[noreturn]] void failToWrite() {
    const std::string reason = std::generic_category().message(errno);
    throw Problem(Fault::CannotWrite,
                  {.file = QCoreApplication::translate("Output", "standard output").toStdString()}, {reason});
}

// A terminal gives two columns to each Korean syllable.
qsizetype widthOf(const QString& text) {
    return text.size() +
           std::ranges::count(text, QChar::Script_Hangul, [](QChar each) { return each.script(); });
}

} // namespace

void print(std::string_view text) {
    if (!text.empty() && std::fwrite(std::to_address(text.begin()), text.size(), 1, stdout) != 1) {
        failToWrite();
    }
}

void printLine(const QString& line) {
    print(line.toStdString() + '\n');
}

void finishOutput() {
    if (std::fflush(stdout) != 0) {
        failToWrite();
    }
}

void printTable(const std::vector<QStringList>& rows, qsizetype textColumns) {
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    for (const QStringList& row : rows) {
        QStringList cells;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - widthOf(row[column]), u' ');
            cells << (column < textColumns ? row[column] + padding : padding + row[column]);
        }
        printLine(cells.join(u"  "));
    }
}

std::string jsonText(std::string_view text) {
    return nlohmann::json(text).dump();
}

std::string jsonNumber(std::optional<double> number) {
    return number ? nlohmann::json(*number).dump() : "null";
}

} // namespace ringscope
