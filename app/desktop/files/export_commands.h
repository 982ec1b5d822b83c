#pragma once

#include "app/common/plan_files.h"
#include "app/desktop/files/file_dialogs.h"
#include "app/desktop/session/editor.h"

#include <QMenu>

namespace ringscope {

class ExportDialog;
class Workspace;

// Exporting the figure that is shown, and the plan.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    using WritePlan = void (*)(const Plan&, const QString& path, const Work&);

    ExportCommands(Session& session, Editor& editor, FileDialogs& dialogs, QWidget* window);

    void addTo(QMenu& menu);
    JobRunner& writings() { return writings_; }

    // The workspace that is shown, and its place in Workspaces.
    void setExported(Workspace* workspace, int index);
    [[nodiscard]] Workspace* exported() const { return shown_; }

    // While there is one, it is what gets copied.
    void setPresentation(QWidget* presentation) { presentation_ = presentation; }

    void exportPlan(WritePlan write, const QString& path);
    // Asks where to save them.
    void exportBytes(const QString& filter, const QString& suffix, const QByteArray& bytes);

private:
    void addPlanMenu(QMenu& menu);
    void chooseAndExport();
    void copyFigure();

    Session& session_;
    Editor& editor_;
    FileDialogs& dialogs_;
    QWidget* window_;
    Workspace* shown_ = nullptr;
    int shownIndex_ = 0;
    QWidget* presentation_ = nullptr;
    ExportDialog* exportDialog_ = nullptr;
    JobRunner writings_;
};

} // namespace ringscope
