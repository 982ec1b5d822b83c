#pragma once

#include "app/desktop/session/document.h"
#include "app/desktop/session/job_runner.h"

#include <QLockFile>

namespace ringscope {

// Keeps a copy of unsaved work in a locked folder of its own. A folder whose lock is free was left by a
// crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Remains {
        QString folder;
        QString title;
        QString path;                     // of the document; empty if it never had a file
        std::shared_ptr<QLockFile> claim; // so that no other window offers it too
    };

    Recovery(Document& document, const QString& root);
    // The user has saved or discarded by then, so the copy goes.
    ~Recovery() override;

    static QString usualRoot();
    // The newest first.
    [[nodiscard]] std::vector<Remains> remains() const;
    // Makes them the document, as unsaved. Throws Problem, and then they stay.
    void restore(const Remains& remains);
    static void discard(const Remains& remains);

    JobRunner& writings() { return writings_; }

private:
    void keep();

    Document& document_;
    QString root_;
    QString folder_;
    QLockFile lock_;
    QTimer delay_;
    JobRunner writings_;
};

} // namespace ringscope
