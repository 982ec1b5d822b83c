#include "app/desktop/workspaces.h"

#include "app/desktop/compare/compare_workspace.h"
#include "app/desktop/ring/ring_workspace.h"
#include "app/desktop/tune/tune_workspace.h"

namespace ringscope {

QStringList Workspaces::names() {
    return {"ring", "compare", "tune"};
}

QStringList Workspaces::titles() {
    return {tr("Ring"), tr("Compare"), tr("Tune")};
}

QWidget* Workspaces::create(qsizetype index, Session& session, Editor* editor, Commands* commands) {
    switch (index) {
    case 1:
        return new CompareWorkspace(session, commands);
    case 2:
        return new TuneWorkspace(session, editor);
    default:
        return editor != nullptr ? new RingWorkspace(session, *editor, *commands)
                                 : new RingWorkspace(session);
    }
}

} // namespace ringscope
