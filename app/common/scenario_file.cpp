#include "app/common/scenario_file.h"

#include "app/common/key_file.h"
#include "app/common/text.h"
#include "app/common/text_file.h"
#include "core/base/limits.h"
#include "core/base/problem.h"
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

} // namespace

Source loadSource(const QString& path, const SourceFormat* format, const Work& work) {
    checkSourceSize(static_cast<std::size_t>(QFileInfo(path).size()), path);
    std::string text;
    readText(path, work.part(0, 0.1), [&](std::string_view piece) {
        text += piece;
        checkSourceSize(text.size(), path);
    });
    const auto readKeyFile = [&](const std::string& keyPath, const KeyColumns& columns) {
        return loadKeys(QFileInfo(path).dir().filePath(fromUtf8(keyPath)), columns, work.part(0.1, 1));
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

void saveScenario(const Scenario& scenario, const QString& path) {
    // A lesson is handed round as one file, so it takes its keys along unless they are very many.
    constexpr std::size_t mostKeysInLesson = 200'000;
    Scenario saved = scenario;
    if (saved.keys.kind == KeySource::Kind::File && hasBeats(saved) &&
        saved.keys.set->rowCount() <= mostKeysInLesson) {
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
