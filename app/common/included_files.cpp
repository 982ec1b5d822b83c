#include "app/common/included_files.h"

#include "app/common/scenario_file.h"
#include "app/common/text.h"
#include "core/base/limits.h"
#include "core/base/problem.h"

#include <QRegularExpression>

namespace ringscope {
namespace {

bool isGlob(const QString& text) {
    static const QRegularExpression wildcard(QStringLiteral("[*?[]"));
    return text.contains(wildcard);
}

QFileInfoList matching(const QString& pattern, QDir::Filter kind) {
    const QFileInfo path(pattern);
    QFileInfoList found;
    for (const QFileInfo& folder :
         isGlob(path.path()) ? matching(path.path(), QDir::Dirs) : QFileInfoList{QFileInfo(path.path())}) {
        const QDir::Filters filter = kind | QDir::NoDotAndDotDot | QDir::CaseSensitive;
        found +=
            QDir(folder.filePath())
                .entryInfoList({path.fileName()},
                               path.fileName().startsWith(u'.') ? filter | QDir::Hidden : filter, QDir::Name);
    }
    return found;
}

} // namespace

IncludeReader includesFrom(const QDir& folder, const Work& work) {
    return [folder, work](const std::string& pattern) -> std::optional<std::vector<IncludedFile>> {
        const QString whole = folder.filePath(fromUtf8(pattern));
        const bool glob = isGlob(fromUtf8(pattern));
        // Only ordinary files, since a device or a pipe might never end.
        const QFileInfoList found = glob ? matching(whole, QDir::Files) : QFileInfoList{QFileInfo(whole)};
        if (glob ? found.isEmpty() && !QFileInfo(whole).dir().exists() : !found.front().isFile()) {
            return std::nullopt;
        }
        std::vector<IncludedFile> files;
        std::size_t bytes = 0;
        for (const QFileInfo& file : found) {
            files.push_back({.path = file.canonicalFilePath().toStdString(),
                             .text = readSourceText(file.filePath(), work)});
            bytes += files.back().text.size();
            if (bytes > limits::sourceBytes) {
                throw Problem(Fault::IncludesTooLarge);
            }
        }
        return files;
    };
}

} // namespace ringscope
