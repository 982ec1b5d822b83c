#include "app/common/scenario_file.h"

#include "app/common/text.h"
#include "app/common/text_file.h"
#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/keys/key_collector.h"
#include "core/learn/lesson.h"

#include <QDir>
#include <QFileInfo>

namespace ringscope {
namespace {

void checkSourceSize(std::size_t bytes, const QString& path) {
    if (bytes > limits::sourceBytes) {
        throw Problem(Fault::FileTooLarge, {.file = path.toStdString()});
    }
}

// Links are resolved, since `..` in a relative path starts from where the folder really is.
QDir realFolderOf(const QString& path) {
    const QDir folder = QFileInfo(path).dir();
    return folder.exists() ? QDir(folder.canonicalPath()) : folder;
}

} // namespace

Source loadSource(const QString& path, const SourceFormat* format, const Work& work) {
    checkSourceSize(static_cast<std::size_t>(QFileInfo(path).size()), path);
    std::string text;
    readText(path, work.part(0, 0.1), [&](std::string_view piece) {
        text += piece;
        checkSourceSize(text.size(), path);
    });
    const auto readKeyFile = [&](const std::string& keyPath) {
        return loadKeys(QFileInfo(path).dir().filePath(fromUtf8(keyPath)), work.part(0.1, 1));
    };
    return locating(
        [&] {
            const SourceFormat& chosen = format != nullptr ? *format : recogniseSource(text);
            return Source{.scenario = chosen.read(text, readKeyFile), .format = &chosen};
        },
        [&](Place& place) {
            if (place.file.empty()) {
                place.file = path.toStdString();
            }
        });
}

KeySource loadKeys(const QString& path, const Work& work) {
    const QFileInfo file(path);
    if (const QString suffix = file.suffix().toLower(); suffix == u"csv" || suffix == u"tsv") {
        throw Problem(Fault::KeyTable, {.file = path.toStdString()});
    }
    KeyCollector collector;
    readText(path, work, [&](std::string_view piece) { collector.addLines(piece); });
    return {.kind = KeySource::Kind::File,
            .text = realFolderOf(path).absoluteFilePath(file.fileName()).toStdString(),
            .set = locating([&] { return std::move(collector).finish(); },
                            [&](Place& place) { place.file = path.toStdString(); })};
}

void saveScenario(const Scenario& scenario, const QString& path) {
    // A lesson is handed round as one file, so it takes its keys along unless they are very many.
    constexpr std::size_t mostKeysInLesson = 200'000;
    Scenario saved = scenario;
    if (saved.keys.kind == KeySource::Kind::File && hasBeats(saved) &&
        saved.keys.set->requestCount() <= mostKeysInLesson) {
        saved.keys.kind = KeySource::Kind::List;
    }
    if (saved.keys.kind == KeySource::Kind::File) {
        saved.keys.text = realFolderOf(path).relativeFilePath(fromUtf8(saved.keys.text)).toStdString();
    }
    const std::string text = writeScenario(saved);
    checkSourceSize(text.size(), path);
    writeAtomically(path, text);
}

} // namespace ringscope
