#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/traffic/runs.h"
#include "app/desktop/widgets/table_model.h"

#include <QTableView>

namespace ringscope {

// The hottest keys of the present second with their owners; for a store that copies, its flows.
class RunTable : public QTableView {
    Q_OBJECT

public:
    RunTable(Session& session, const Runs& runs);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] TableModel::Column nodeColumn(const QString& title,
                                                const std::function<NodeId(std::size_t)>& node) const;
    TableModel* hotKeyModel();
    TableModel* copyModel();
    void follow();

    Session& session_;
    const Runs& runs_;
    std::shared_ptr<const JudgedRun> shown_;
    std::size_t second_ = 0;
    TableModel* hotKeys_;
    TableModel* copies_;
};

} // namespace ringscope
