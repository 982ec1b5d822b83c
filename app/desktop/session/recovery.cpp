#include "app/desktop/session/recovery.h"

#include "app/common/scenario_file.h"
#include "app/common/text_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace ringscope {
namespace {

QString scenarioIn(const QString& folder) {
    return folder + "/scenario.json";
}

QString aboutIn(const QString& folder) {
    return folder + "/about.json";
}

} // namespace

Recovery::Recovery(Document& document, const QString& root)
    : document_(document),
      root_(root),
      folder_(root + u'/' + QUuid::createUuid().toString(QUuid::WithoutBraces)),
      lock_(folder_ + ".lock") {
    delay_.setSingleShot(true);
    delay_.setInterval(500);
    connect(&delay_, &QTimer::timeout, this, &Recovery::keep);
    // Not put off by later edits, or a long drag would never be kept.
    const auto keepSoon = [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    };
    connect(&document, &Document::changed, this, keepSoon);
    connect(&document, &Document::titleChanged, this, keepSoon);
}

Recovery::~Recovery() {
    writings_.cancel();
    writings_.wait();
    QDir(folder_).removeRecursively();
}

QString Recovery::usualRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
}

void Recovery::keep() {
    if (!document_.isModified()) {
        writings_.submit([folder = folder_](const Work& /*work*/) {
            QDir(folder).removeRecursively();
            return [] {};
        });
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(root_)) {
        lock_.tryLock();
    }
    const QJsonObject about{{"title", document_.title()}, {"path", document_.path()}};
    writings_.submit([folder = folder_, about, scenario = document_.scenario()](const Work& /*work*/) {
        QDir().mkpath(folder);
        // The path first: work offered back under another file's name could be saved over that file.
        const QByteArray text = QJsonDocument(about).toJson();
        if (QFile old(aboutIn(folder)); !old.open(QFile::ReadOnly) || old.readAll() != text) {
            QFile::remove(scenarioIn(folder));
            writeAtomically(aboutIn(folder), text);
        }
        saveScenario(scenario, scenarioIn(folder));
        return [] {};
    });
}

std::vector<Recovery::Remains> Recovery::remains() const {
    std::vector<Remains> found;
    for (const QFileInfo& entry : QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString folder = entry.filePath();
        const auto claim = std::make_shared<QLockFile>(folder + ".lock");
        // A lock is stale only when its process is gone, however old it is.
        claim->setStaleLockTime(0);
        if (folder != folder_ && QFile::exists(scenarioIn(folder)) && claim->tryLock()) {
            QFile file(aboutIn(folder));
            const QJsonDocument about =
                QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
            found.push_back({.folder = folder,
                             .title = about["title"].toString(tr("Untitled")),
                             .path = about["path"].toString(),
                             .claim = claim});
        }
    }
    return found;
}

void Recovery::restore(const Remains& remains) {
    document_.replace(loadSource(scenarioIn(remains.folder)).scenario, remains.title, remains.path);
    document_.history().resetClean();
    // The old copy goes only once there is a new one.
    keep();
    writings_.wait();
    if (QFile::exists(scenarioIn(folder_))) {
        discard(remains);
    }
}

void Recovery::discard(const Remains& remains) {
    QDir(remains.folder).removeRecursively();
}

} // namespace ringscope
