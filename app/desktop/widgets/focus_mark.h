#pragma once

#include <QFocusFrame>

namespace ringscope {

// Outlines a picture, a table or a page of text that the keyboard has reached, since those show no focus
// themselves.
class FocusMark : public QFocusFrame {
public:
    explicit FocusMark(QWidget* parent) : QFocusFrame(parent) {}

    // For every window of the application, for as long as `owner` lives.
    static void followFocus(QObject* owner);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ringscope
