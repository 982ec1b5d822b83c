#pragma once

#include "app/desktop/learn/glossary_links.h"
#include "app/desktop/session/player.h"

class QBoxLayout;
class QLabel;

namespace ringscope {

class OptionButton;

// The words of the present beat at one size of type, with the means to answer it. Made anew for each.
class BeatPage : public QWidget {
    Q_OBJECT

public:
    // `explains` adds the step's own explanation, for a stage that has no caption.
    BeatPage(Session& session, Player& player, Editor* editor, int type, bool explains);

    // The control that wants the keyboard, if any does.
    [[nodiscard]] QWidget* input() const { return input_; }

private:
    QLabel* addText(const char* name, const QString& text, const QFont& font,
                    QPalette::ColorRole color = QPalette::Text);
    void addOptions();
    void addNumber();
    void addGoal(Editor& editor);
    void addFeedback();
    void showPicks();

    Session& session_;
    Player& player_;
    WordedBeat beat_;
    int type_;
    QBoxLayout* column_;
    GlossaryLinks links_;
    std::vector<OptionButton*> options_;
    QWidget* input_ = nullptr;
};

} // namespace ringscope
