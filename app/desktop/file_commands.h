#pragma once

#include "app/common/plan_files.h"
#include "app/common/scenario_file.h"
#include "app/desktop/examples.h"
#include "app/desktop/session/editor.h"
#include "app/desktop/source_reader.h"

#include <QMenu>

namespace ringscope {

class ExportDialog;
class Workspace;

// Opening, saving and exporting, and the File menu that offers them.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, Editor& editor, QWidget* window);

    [[nodiscard]] QMenu* menu() const { return menu_; }
    JobRunner& readings() { return reader_.jobs(); }
    JobRunner& writings() { return writings_; }

    // Both read in the background. If that fails, the document stays as it was.
    void open(const QString& path, const SourceChoice& choice = {}, const QString& keyFile = {},
              const KeyColumns& columns = {});
    void useKeyFile(const QString& path, const KeyColumns& columns = {});
    // The same, but a table is first shown, for the user to choose its columns.
    void offerKeyFile(const QString& path);
    void chooseKeyFile();
    // A scenario or a configuration is taken as that; for any other file the user is asked what it holds.
    void openDropped(const QString& path);
    // A real system's configuration is taken as that, and any other text as nodes to add.
    void takeText(const QString& text);
    // Adds the step from the cluster that is shown to the one in that file.
    void planChangeTo(const QString& path);

    using WritePlan = void (*)(const Plan&, const QString& path, const Work&);
    void exportPlan(WritePlan write, const QString& path);

    // The workspace that is shown, and its place in Workspaces.
    void setExported(Workspace* workspace, int index);
    [[nodiscard]] Workspace* exported() const { return shown_; }

    bool saveAs(const QString& path);
    // Offers to save unsaved changes. False if the user would rather stay.
    bool mayDiscard();

    // False if the user would rather keep the present document.
    bool start(Scenario scenario, const QString& title);
    void openExample(const Example& example);
    // Asks where to save them.
    void exportBytes(const QString& filter, const QString& suffix, const QByteArray& bytes);

signals:
    void workspaceWanted(const QString& name);

private:
    void buildMenu();
    void addPlanMenu();
    QString chooseSource(const QString& title);
    void replaceWith(const Source& source, const QString& title, const QString& path);
    void openOrPlan(const Source& source, const QString& title, const QString& path);
    void askWhatItHolds(const QString& path);
    void fillRecent(QMenu& menu);
    void remember(const QString& path);

    bool save();
    bool chooseAndSave();
    void chooseAndExport();
    void copyFigure();
    [[nodiscard]] QString chooseTarget(const QString& title, const QString& filter, const QString& suffix);
    bool reporting(const std::function<void()>& action);
    void report(const QString& message);

    Session& session_;
    Editor& editor_;
    QWidget* window_;
    QMenu* menu_;
    Workspace* shown_ = nullptr;
    int shownIndex_ = 0;
    ExportDialog* exportDialog_ = nullptr;
    SourceReader reader_;
    JobRunner writings_;
};

} // namespace ringscope
