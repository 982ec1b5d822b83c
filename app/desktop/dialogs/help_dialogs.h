#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace ringscope {

class HelpDialogs {
    Q_DECLARE_TR_FUNCTIONS(HelpDialogs)

public:
    // What the menus cannot show.
    static void showGuide(QWidget* window);
    static void showAssumptions(QWidget* window);
    static void showAbout(QWidget* window);
};

} // namespace ringscope
