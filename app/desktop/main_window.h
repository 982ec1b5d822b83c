#pragma once

#include "app/desktop/commands.h"
#include "app/desktop/file_commands.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QWidget>

namespace ringscope {

class RingWorkspace;

// One window on one session.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    FileCommands& files() { return files_; }
    // Takes the geometry, theme and motion setting from the last run.
    void restoreSettings();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* header();
    QMenuBar* menuBar();
    void fillViewMenu(QMenu& menu);
    void addNotices();
    void showTitle();

    Session& session_;
    Editor editor_;
    Commands* commands_;
    FileCommands files_;
    RingWorkspace* workspace_;
    QLineEdit* find_;
    QAction* reducedMotion_ = nullptr;
};

} // namespace ringscope
