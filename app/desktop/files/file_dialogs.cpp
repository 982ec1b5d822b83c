#include "app/desktop/files/file_dialogs.h"

#include "app/common/problem_text.h"
#include "app/desktop/dialogs/message_box.h"

#include <QFileDialog>
#include <QSettings>

namespace ringscope {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr qsizetype mostRecent = 8;

QString lastFolder() {
    const QString last = FileDialogs::recent().value(0);
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path();
}

} // namespace

QStringList FileDialogs::recent() {
    return QSettings().value(recentKey).toStringList();
}

void FileDialogs::remember(const QString& path) {
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recent();
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

// No filter, since a configuration may have any name.
QString FileDialogs::chooseSource(const QString& title) const {
    return QFileDialog::getOpenFileName(window_, title, lastFolder());
}

QString FileDialogs::chooseTarget(const QString& title, const QString& filter, const QString& suffix) const {
    const QFileInfo current(document_.path());
    QFileDialog dialog(window_, title, current.exists() ? current.path() : lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Added by the dialog, so that it asks before replacing the file that will really be written.
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile((current.exists() ? current.completeBaseName() : tr("scenario")) + u'.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool FileDialogs::reporting(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        report(ProblemText::message(error));
        return false;
    }
}

void FileDialogs::report(const QString& message) {
    QMessageBox* box = messageBox(window_, message, QMessageBox::Close);
    box->setObjectName("fileError");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->open();
}

} // namespace ringscope
