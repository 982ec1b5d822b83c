#pragma once

#include "app/common/scenario_file.h"
#include "app/desktop/session/job_runner.h"

#include <QWidget>

namespace ringscope {

// Reads a source in the background, and asks which pool is meant if it has several.
class SourceReader : public QObject {
    Q_OBJECT

public:
    using Load = std::function<Source(const SourceChoice&, const Work&)>;
    // The title is the one given, with the pool if one was chosen.
    using Use = std::function<void(const Source&, const QString& title)>;

    explicit SourceReader(QWidget* window) : window_(window) {}

    void read(const QString& title, const SourceChoice& choice, const Load& load, const Use& use);
    JobRunner& jobs() { return jobs_; }

private:
    void askForPool(const QString& title, const std::vector<std::string>& pools,
                    const std::function<void(const QString&)>& choose);

    QWidget* window_;
    QString lastPool_; // a second file is mostly the same pool's next version
    JobRunner jobs_;
};

} // namespace ringscope
