#include "app/common/key_file.h"

#include "app/common/text_file.h"
#include "core/base/problem.h"
#include "core/formats/key_columns.h"
#include "core/formats/key_table.h"

#include <QFileInfo>

namespace ringscope {
namespace {

bool hasSuffix(const QString& path, QStringView suffix) {
    return path.endsWith(suffix, Qt::CaseInsensitive);
}

std::shared_ptr<const KeySet> readKeySet(const QString& path, const KeyColumns& columns, const Work& work) {
    if (isKeyTable(path) || columns != KeyColumns{}) {
        KeyTableReader reader(columns, hasSuffix(path, u".tsv"));
        readText(path, work, [&](std::string_view piece) { reader.read(piece); });
        return std::move(reader).finish();
    }
    KeyCollector collector;
    readText(path, work, [&](std::string_view piece) { collector.addLines(piece); });
    return std::move(collector).finish();
}

} // namespace

bool isKeyTable(const QString& path) {
    return hasSuffix(path, u".csv") || hasSuffix(path, u".tsv");
}

KeySource loadKeys(const QString& path, const KeyColumns& columns, const Work& work) {
    return {.kind = KeySource::Kind::File,
            .text = realFolderOf(path).absoluteFilePath(QFileInfo(path).fileName()).toStdString(),
            .set = locating([&] { return readKeySet(path, columns, work); },
                            [&](Place& place) { place.file = path.toStdString(); }),
            .columns = columns};
}

Table previewKeyTable(const QString& path, const Work& work) {
    std::string start;
    readText(
        path, work, [&](std::string_view piece) { start += piece; },
        [&] { return start.size() > Table::sampleBytes; });
    return recogniseKeyTable(start, {}, hasSuffix(path, u".tsv"));
}

} // namespace ringscope
