#pragma once

#include <QMessageBox>

namespace ringscope {

// Never reads its text as markup.
inline QMessageBox* messageBox(QWidget* window, const QString& text, QMessageBox::StandardButtons buttons) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(), {}, buttons, window);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

} // namespace ringscope
