#include "app/desktop/dialogs/recovery_offer.h"

#include "app/common/problem_text.h"
#include "app/common/text.h"
#include "app/desktop/dialogs/message_box.h"

#include <QPushButton>

namespace ringscope {

void RecoveryOffer::ask(QWidget* window, Recovery& recovery) {
    for (const Recovery::Remains& remains : recovery.remains()) {
        const std::unique_ptr<QMessageBox> box(
            messageBox(window,
                       tr("Ringscope ended with unsaved changes to \"%1\". Do you want them back?")
                           .arg(brief(remains.title.toStdString())),
                       QMessageBox::NoButton));
        QPushButton* restore = box->addButton(tr("Restore"), QMessageBox::AcceptRole);
        const QPushButton* discard = box->addButton(tr("Discard"), QMessageBox::DestructiveRole);
        box->addButton(tr("Ask next time"), QMessageBox::RejectRole);
        box->setDefaultButton(restore);
        box->exec();
        if (box->clickedButton() == discard) {
            Recovery::discard(remains);
        } else if (box->clickedButton() == restore) {
            try {
                recovery.restore(remains);
                return;
            } catch (const std::exception& error) {
                std::unique_ptr<QMessageBox>(
                    messageBox(window, ProblemText::message(error), QMessageBox::Close))
                    ->exec();
            }
        }
    }
}

} // namespace ringscope
