#pragma once

#include "app/common/scenario_file.h"
#include "app/desktop/examples.h"
#include "app/desktop/files/export_commands.h"
#include "app/desktop/files/source_reader.h"
#include "app/desktop/session/editor.h"

#include <QMenu>

namespace ringscope {

// Opening and saving, and the File menu.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, Editor& editor, QWidget* window);

    [[nodiscard]] QMenu* menu() const { return menu_; }
    JobRunner& readings() { return reader_.jobs(); }
    ExportCommands& exports() { return exports_; }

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

    bool saveAs(const QString& path);
    // Offers to save unsaved changes. False if the user would rather stay.
    bool mayDiscard();

    // False if the user would rather keep the present document.
    bool start(Scenario scenario, const QString& title);
    void openExample(const Example& example);

signals:
    void workspaceWanted(const QString& name);
    // From a file that is no lesson.
    void clusterOpened();

private:
    void buildMenu();
    void replaceWith(const Source& source, const QString& title, const QString& path);
    void openOrPlan(const Source& source, const QString& title, const QString& path);
    void askWhatItHolds(const QString& path);
    void fillRecent(QMenu& menu);

    bool save();
    bool chooseAndSave();

    Session& session_;
    Editor& editor_;
    QWidget* window_;
    QMenu* menu_;
    FileDialogs dialogs_;
    ExportCommands exports_;
    SourceReader reader_;
};

} // namespace ringscope
