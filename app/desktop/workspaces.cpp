#include "app/desktop/workspaces.h"

#include "app/desktop/compare/compare_workspace.h"
#include "app/desktop/learn/learn_workspace.h"
#include "app/desktop/ring/ring_workspace.h"
#include "app/desktop/traffic/traffic_workspace.h"
#include "app/desktop/tune/tune_workspace.h"

namespace ringscope {

QStringList Workspaces::names() {
    return {"ring", "compare", "tune", "traffic", "learn"};
}

QStringList Workspaces::titles() {
    return {tr("Ring"), tr("Compare"), tr("Tune"), tr("Traffic"), tr("Learn")};
}

Workspace* Workspaces::create(qsizetype index, Session& session, Editor* editor, Commands* commands) {
    switch (index) {
    case 1:
        return new CompareWorkspace(session, commands);
    case 2:
        return new TuneWorkspace(session, editor);
    case 3:
        return new TrafficWorkspace(session, editor, commands);
    case 4:
        return new LearnWorkspace(session, editor, commands);
    default:
        return editor != nullptr ? new RingWorkspace(session, *editor, *commands)
                                 : new RingWorkspace(session);
    }
}

} // namespace ringscope
