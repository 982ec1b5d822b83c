#include "app/common/text_file.h"

#include "core/base/problem.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>

namespace ringscope {
namespace {

constexpr qint64 pieceBytes = 1 << 16;

void decode(QFile& file, const Work& work, const std::function<void(std::string_view)>& take,
            const std::function<bool()>& enough) {
    QStringDecoder decoder(QStringConverter::encodingForData(file.peek(4)).value_or(QStringConverter::Utf8));
    QStringEncoder encoder(QStringConverter::Utf8);
    const auto size = static_cast<double>(std::max<qint64>(file.size(), 1));
    std::size_t line = 1;
    for (QByteArray bytes = file.read(pieceBytes); !bytes.isEmpty(); bytes = file.read(pieceBytes)) {
        work.reach(std::min(1.0, static_cast<double>(file.pos()) / size));
        const QString text = decoder(bytes);
        // UTF-16 without a BOM is valid UTF-8, but full of NULs.
        if (decoder.hasError() || text.contains(QChar::Null)) {
            const qsizetype bad =
                text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
            throw Problem(Fault::NotUtf8,
                          {.line = line + static_cast<std::size_t>(text.left(bad).count(u'\n'))});
        }
        const QByteArray utf8 = encoder(text);
        line += static_cast<std::size_t>(std::ranges::count(utf8, '\n'));
        take({utf8.constData(), static_cast<std::size_t>(utf8.size())});
        if (enough && enough()) {
            return;
        }
    }
    if (file.error() != QFile::NoError) {
        throw Problem(Fault::CannotRead, {}, {file.errorString().toStdString()});
    }
    // A decoder keeps quiet about a character cut short until something follows it.
    const QByteArray lineEnd = QStringEncoder(decoder.name())(u"\n");
    if (const QString last = decoder(lineEnd); last != u"\n") {
        throw Problem(Fault::NotUtf8, {.line = line});
    }
}

[[noreturn]] void failToWrite(const QSaveFile& file) {
    throw Problem(Fault::CannotWrite, {.file = file.fileName().toStdString()},
                  {file.errorString().toStdString()});
}

} // namespace

void readText(const QString& path, const Work& work, const std::function<void(std::string_view)>& take,
              const std::function<bool()>& enough) {
    QFile file(path);
    if (path.isEmpty() || !file.open(QFile::ReadOnly)) {
        throw Problem(Fault::CannotRead, {.file = path.toStdString()}, {file.errorString().toStdString()});
    }
    locating([&] { decode(file, work, take, enough); },
             [&](Place& place) { place.file = path.toStdString(); });
}

void writeAtomically(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    // Flushing first matters: Qt 6.4's commit() does not notice a failure to write its last buffer.
    if (!file.open(QFile::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() ||
        !file.flush() || !file.commit()) {
        failToWrite(file);
    }
}

QDir realFolderOf(const QString& path) {
    const QDir folder = QFileInfo(path).dir();
    return folder.exists() ? QDir(folder.canonicalPath()) : folder;
}

void checkWritable(const QString& path) {
    if (QSaveFile file(path); !file.open(QFile::WriteOnly)) {
        failToWrite(file);
    }
}

} // namespace ringscope
