#include "app/common/scenario_file.h"

#include "app/common/included_files.h"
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

std::string readSourceText(const QString& path, const Work& work) {
    checkSourceSize(static_cast<std::size_t>(QFileInfo(path).size()), path);
    std::string text;
    readText(path, work, [&](std::string_view piece) {
        text += piece;
        checkSourceSize(text.size(), path);
    });
    return text;
}

Source loadSource(const QString& path, const SourceChoice& choice, const Work& work) {
    const std::string text = readSourceText(path, work.part(0, 0.1));
    const auto readKeyFile = [&](const std::string& keyPath, const KeyColumns& columns) {
        return loadKeys(QFileInfo(path).dir().filePath(fromUtf8(keyPath)), columns, work.part(0.1, 1));
    };
    return locating(
        [&] {
            const SourceFormat& chosen = choice.format != nullptr ? *choice.format : recogniseSource(text);
            return Source{.scenario = chosen.read(
                              {.text = text,
                               .pool = choice.pool.toStdString(),
                               .readKeyFile = readKeyFile,
                               .readIncludes = includesFrom(QFileInfo(path).dir(), work.part(0.1, 0.1))}),
                          .format = &chosen};
        },
        [&](Place& place) {
            if (place.file.empty()) {
                place.file = path.toStdString();
            }
        });
}

Source readSource(const std::string& text, const SourceChoice& choice) {
    checkSourceSize(text.size(), {});
    const SourceFormat& format = choice.format != nullptr ? *choice.format : recogniseSource(text);
    return {.scenario = format.read({.text = text, .pool = choice.pool.toStdString()}), .format = &format};
}

const SourceFormat& recogniseFile(const QString& path, const Work& work) {
    constexpr std::size_t enough = 1U << 20U;
    std::string text;
    readText(
        path, work, [&](std::string_view piece) { text += piece; }, [&] { return text.size() >= enough; });
    return recogniseSource(text);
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
