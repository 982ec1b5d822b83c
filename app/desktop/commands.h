#pragma once

#include "app/desktop/examples.h"
#include "app/desktop/session/player.h"

#include <QAction>
#include <QMenu>

namespace ringscope {

// The actions on the cluster, the timeline and the view, which menus and buttons share.
class Commands : public QObject {
    Q_OBJECT

public:
    // Dialogs open over `window`.
    Commands(Session& session, Editor& editor, QWidget* window);

    Player* player;
    // Opens a scenario as the document. False if the user would rather keep the present one.
    std::function<bool(Scenario, const QString& title)> open;

    QAction* addNode;
    QAction* addNodes;
    QAction* pasteNodes;
    QAction* nextNode;
    QAction* previousNode;
    QAction* removeNodes;
    QAction* toggleFailed;
    QAction* editNode;
    QAction* editStart;
    QAction* useVirtualNodes;
    QAction* typeKeys;

    QAction* play;
    QAction* nextStep;
    QAction* previousStep;
    QAction* renameStep;
    QAction* deleteStep;
    QMenu* speedMenu;

    QAction* present;
    QAction* lanes;
    QAction* numbers;
    QMenu* colorMenu;

signals:
    // For workspaces, which know nothing of files.
    void textPasted(const QString& text);
    void exampleWanted(const Example& example);
    void takeOverWanted(const QString& workspace);
    void aboutToPresent();
    void presentWanted();
    void exportWanted(const QString& filter, const QString& suffix, const QByteArray& bytes);

private:
    void createClusterActions();
    void selectNeighbour(bool next);
    void createTimelineActions();
    void createViewActions();
    void updateAvailability();

    Session& session_;
    Editor& editor_;
    QWidget* window_;
};

// An action that belongs to `owner`, found in tests by `name`.
QAction* makeAction(QObject* owner, const char* name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run);

// A menu of which one entry is ticked: the one that `current` gives when the menu opens.
QMenu* makeChoiceMenu(QWidget* owner, const char* name, const QString& title, const QStringList& choices,
                      std::function<int()> current, const std::function<void(int)>& choose);

} // namespace ringscope
