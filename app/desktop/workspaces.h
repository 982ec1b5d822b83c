#pragma once

#include "app/desktop/commands.h"
#include "app/desktop/workspace.h"

#include <QCoreApplication>

namespace ringscope {

// The table of workspaces, which the tabs and --workspace both read.
class Workspaces {
    Q_DECLARE_TR_FUNCTIONS(Workspaces)

public:
    // As on the command line. The first is the one that the window opens on.
    static QStringList names();
    static QStringList titles();
    // Without an editor and commands, only its figure.
    static Workspace* create(qsizetype index, Session& session, Editor* editor = nullptr,
                             Commands* commands = nullptr);
};

} // namespace ringscope
