#include "app/desktop/learn/beat_panel.h"

#include "app/desktop/learn/beat_page.h"

#include <QApplication>
#include <QKeyEvent>

namespace ringscope {

BeatPanel::BeatPanel(Session& session, Player& player, Editor* editor, bool large)
    : session_(session), player_(player), editor_(editor), large_(large), dark_(session.view().dark) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    connect(&player, &Player::changed, this, &BeatPanel::rebuild);
    connect(&session, &Session::viewChanged, this, [this] {
        if (std::exchange(dark_, session_.view().dark) != dark_) {
            rebuild();
        }
    });
}

void BeatPanel::rebuild() {
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    if (hadFocus) {
        setFocus(Qt::NoFocusReason);
    }
    // Its own button may be what led here.
    if (QWidget* old = takeWidget()) {
        old->disconnect();
        player_.disconnect(old);
        old->deleteLater();
    }
    if (player_.beat() == nullptr) {
        return;
    }
    const int largest = large_ ? std::max(16, height() / 28) : 16;
    const int smallest = large_ ? largest * 3 / 5 : 13;
    std::unique_ptr<BeatPage> page;
    for (int type = largest; type >= smallest; type -= std::max(1, largest / 12)) {
        page = std::make_unique<BeatPage>(session_, player_, editor_, type, large_);
        if (page->heightForWidth(width()) <= height()) {
            break;
        }
    }
    QWidget* input = page->input();
    setWidget(page.release());
    widget()->show();
    // In a presentation the arrows stay the clicker's, unless the beat is about moving a control.
    if (hadFocus && input != nullptr && (!large_ || player_.beat()->question.form == Question::Form::Goal)) {
        input->setFocus();
    }
}

void BeatPanel::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    // A scroll bar that comes or goes changes only the width, and must not start the choice again.
    if (event->size().height() != event->oldSize().height()) {
        rebuild();
    }
}

void BeatPanel::focusInEvent(QFocusEvent* event) {
    QScrollArea::focusInEvent(event);
    const auto* page = static_cast<BeatPage*>(widget());
    if (event->reason() == Qt::OtherFocusReason && page != nullptr && page->input() != nullptr && !large_) {
        page->input()->setFocus();
    }
}

void BeatPanel::keyPressEvent(QKeyEvent* event) {
    const auto* page = static_cast<BeatPage*>(widget());
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && event->modifiers().testFlag(Qt::ShiftModifier)) {
        event->ignore(); // they move a point
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9 && page != nullptr && page->input() != nullptr &&
               !page->input()->hasFocus()) {
        page->input()->setFocus();
        QCoreApplication::sendEvent(page->input(), event);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        player_.pick(key - Qt::Key_1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space ||
               key == Qt::Key_Right || (large_ && key == Qt::Key_Down)) {
        player_.next();
    } else if (key == Qt::Key_Left || (large_ && key == Qt::Key_Up)) {
        player_.previous();
    } else if (key == Qt::Key_R) {
        player_.replay();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

} // namespace ringscope
