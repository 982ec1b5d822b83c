#pragma once

#include "app/desktop/session/editor.h"

#include <QCoreApplication>
#include <QWidget>

namespace ringscope {

// Edits that need typing. Each opens a window-modal dialog and returns at once. If the edit is refused,
// the dialog stays open with the reason, so that nothing typed is lost.
class EditDialogs {
    Q_DECLARE_TR_FUNCTIONS(EditDialogs)

public:
    static void addNodes(QWidget* window, Editor& editor, const QString& text);
    static void describeNode(QWidget* window, Editor& editor, const Cluster& cluster, NodeId node);
    static void typeKeys(QWidget* window, Editor& editor, const KeySource& keys);
    static void retitleStep(QWidget* window, Editor& editor, const Scenario& scenario, std::size_t step);

    // Blocks until it is answered.
    static bool confirmDeletion(QWidget* window, const QStringList& steps);
};

} // namespace ringscope
