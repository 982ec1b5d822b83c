#pragma once

#include "app/desktop/session/document.h"

#include <QCoreApplication>

#include <functional>

namespace ringscope {

// Asks for a file, near those used before, and says what went wrong with one.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    FileDialogs(const Document& document, QWidget* window) : document_(document), window_(window) {}

    // The latest first.
    static QStringList recent();
    static void remember(const QString& path);

    // Both are empty if the user cancels.
    [[nodiscard]] QString chooseSource(const QString& title) const;
    [[nodiscard]] QString chooseTarget(const QString& title, const QString& filter,
                                       const QString& suffix) const;

    // Shows what `action` throws, and then returns false.
    bool reporting(const std::function<void()>& action);
    void report(const QString& message);

private:
    const Document& document_;
    QWidget* window_;
};

} // namespace ringscope
