#include "app/desktop/learn/progress_store.h"

#include "app/common/problem_text.h"
#include "app/common/text_file.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace ringscope {

ProgressStore::ProgressStore() {
    load();
}

QString ProgressStore::path() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath("progress.json");
}

ProgressStore::Found ProgressStore::load() {
    if (!QFileInfo::exists(path())) {
        return Found::Usable;
    }
    try {
        std::string text;
        readText(path(), {}, [&](std::string_view piece) { text += piece; });
        const LearnerProgress stored = readProgress(text);
        progress_ = unsaved_ ? progress_ : stored;
        return Found::Usable;
    } catch (const Problem& problem) {
        return problem.fault == Fault::UnknownFormat ? Found::Later : Found::Damaged;
    }
}

QString ProgressStore::change(const std::function<void(LearnerProgress&)>& change) {
    // Read again first, since another window may have added to it.
    const Found found = load();
    change(progress_);
    const bool wasUnsaved = std::exchange(unsaved_, true);
    QString reason = QCoreApplication::translate("ProgressStore",
                                                 "Progress is not being saved: %1 is from a later version.")
                         .arg(path());
    if (found == Found::Damaged) {
        QFile::rename(path(),
                      path() + QDateTime::currentDateTimeUtc().toString("'.damaged-'yyyyMMdd-hhmmss"));
    }
    if (found != Found::Later) {
        try {
            QDir().mkpath(QFileInfo(path()).path());
            writeAtomically(path(), writeProgress(progress_));
            unsaved_ = false;
        } catch (const Problem& problem) {
            reason = ProblemText::message(problem);
        }
    }
    return unsaved_ && !wasUnsaved ? reason : QString();
}

} // namespace ringscope
