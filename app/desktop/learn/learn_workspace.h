#pragma once

#include "app/desktop/commands.h"
#include "app/desktop/session/player.h"
#include "app/desktop/workspace.h"

class QBoxLayout;
class QStackedLayout;
class QStackedWidget;

namespace ringscope {

class BeatPanel;
class Course;
class LearnHome;

// Lessons and practice: a list to choose from, and then one beat at a time beside the real view.
class LearnWorkspace : public Workspace {
    Q_OBJECT

public:
    // Without an editor and commands, only the beat and its stage.
    LearnWorkspace(Session& session, Editor* editor, Commands* commands);
    ~LearnWorkspace() override;

    [[nodiscard]] Course* course() const { return course_; }

    // A page is a beat.
    [[nodiscard]] std::size_t pageCount() const override { return player_.stops().size(); }
    [[nodiscard]] std::size_t firstPageOf(std::size_t step) const override;
    void showPage(std::size_t page, double progress) override;
    [[nodiscard]] Pace pace(std::size_t page) const override;
    [[nodiscard]] QString pageTitle(std::size_t page) const override;
    [[nodiscard]] Explanation explanation() const override { return {}; }
    [[nodiscard]] std::size_t shownStep() const override { return player_.stops()[player_.stop()].step; }
    void imitate(const Workspace& shown) override;

protected:
    void follow() override {}
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* playPage();
    QLayout* header();
    QLayout* takeOverRow();
    QLayout* navigation();
    void connectCourse();
    void turnTo(QWidget* page);
    void showBeats(bool authoring);
    void takeOver();
    [[nodiscard]] QString nextLabel() const;
    // Runs `show` whenever the beat, the response or the activity changes.
    void keepShowing(const std::function<void()>& show);

    Editor* editor_;
    Commands* commands_;
    std::unique_ptr<Player> ownPlayer_;
    Player& player_;
    Course* course_ = nullptr;
    QStackedLayout* pages_;
    QWidget* play_ = nullptr;
    LearnHome* home_ = nullptr;
    QWidget* summary_ = nullptr;
    QStackedWidget* side_ = nullptr;
    BeatPanel* panel_ = nullptr;
    QWidget* transport_ = nullptr;
};

} // namespace ringscope
