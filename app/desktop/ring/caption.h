#pragma once

#include "app/desktop/session/editor.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace ringscope {

// The sentence that explains the step, and a button for the obvious next move when there is one.
class Caption : public QFrame {
    Q_OBJECT

public:
    // Without an editor there is no button.
    Caption(Session& session, Editor* editor);

private:
    struct Suggestion {
        QString text;
        std::function<void()> act;
    };

    void showExplanation();
    void showSuggestion();
    [[nodiscard]] std::optional<Suggestion> suggestion() const;

    Session& session_;
    Editor* editor_;
    QLabel* headline_;
    QLabel* detail_;
    QPushButton* next_;
};

} // namespace ringscope
