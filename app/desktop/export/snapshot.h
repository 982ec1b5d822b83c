#pragma once

#include "app/desktop/export/export_figure.h"

#include <QCoreApplication>

namespace ringscope {

// A workspace as it is shown now, in a session of its own: an export may turn its pages while the window
// stays where it is.
class Snapshot {
    Q_DECLARE_TR_FUNCTIONS(Snapshot)

public:
    // `index` is the workspace's place in Workspaces.
    Snapshot(Workspace& shown, int index);

    // Hands its figure to `use`, behind a progress dialog if that takes a while. Cancelling just returns.
    void draw(QSize pixels, const std::function<void(ExportFigure&)>& use);

private:
    Workspace& shown_;
    int index_;
    Scenario scenario_;
    ViewState view_;
    std::size_t step_;
    double progress_;
    double time_;
};

} // namespace ringscope
