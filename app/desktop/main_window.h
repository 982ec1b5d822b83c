#pragma once

#include "app/desktop/commands.h"
#include "app/desktop/files/file_commands.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QWidget>

#include <map>

namespace ringscope {

class RingWorkspace;

// One window on one session.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    FileCommands& files() { return files_; }
    void showWorkspace(int index);
    [[nodiscard]] int shownWorkspace() const { return tabs_->currentIndex(); }

    // Takes the geometry, theme and motion setting from the last run.
    void restoreSettings();

signals:
    void languageChosen();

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
    void showNamedWorkspace(const QString& name);
    void togglePresenting();

    Session& session_;
    Editor editor_;
    Commands* commands_;
    FileCommands files_;
    RingWorkspace* workspace_;
    QStackedWidget* pages_;
    QTabBar* tabs_;
    // Each is made when first shown, so that it costs nothing at start-up.
    std::map<int, QWidget*> made_;
    QLineEdit* find_;
    QWidget* header_ = nullptr;
    QWidget* presenter_ = nullptr;
    Qt::WindowStates unpresented_;
    QAction* reducedMotion_ = nullptr;
};

} // namespace ringscope
