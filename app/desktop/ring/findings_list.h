#pragma once

#include "app/common/finding_text.h"
#include "app/desktop/session/session.h"

#include <QScrollArea>

namespace ringscope {

// What is wrong with the step that is shown, each fault with its size and its fix.
class FindingsList : public QScrollArea {
    Q_OBJECT

public:
    explicit FindingsList(Session& session);

    void refresh();
    JobRunner& jobs() { return jobs_; }

signals:
    void counted(std::size_t findings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showFindings(const std::vector<WordedFinding>& findings);

    Session& session_;
    QTimer rest_;
    JobRunner jobs_;
};

} // namespace ringscope
