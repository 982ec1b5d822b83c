#pragma once

#include <QCoreApplication>
#include <QMenu>

#include <functional>

namespace ringscope {

// View > Language, and the choice that it remembers.
class LanguageMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)

public:
    // Empty for the system's language.
    static QString remembered();
    static QMenu* create(QWidget* owner, const std::function<void()>& chosen);
};

} // namespace ringscope
