#pragma once

#include "app/desktop/session/editor.h"

#include <QFrame>
#include <QStaticText>

class QPushButton;

namespace ringscope {

// The sentence that explains the step, and a button for the obvious next move when there is one.
// It paints its own text, since wrapping labels would lay the window out again at each move of a drag.
class Caption : public QFrame {
    Q_OBJECT

public:
    // Without an editor there is no button.
    Caption(Session& session, Editor* editor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Suggestion {
        QString text;
        std::function<void()> act;
    };

    void refresh();
    void fitText(const Explanation& explanation, int room);
    [[nodiscard]] std::optional<Suggestion> suggestion() const;

    Session& session_;
    Editor* editor_;
    QPushButton* next_;
    QStaticText headline_;
    QStaticText detail_;
    QFont headlineFont_;
    QFont detailFont_;
};

} // namespace ringscope
