#pragma once

#include "tests/desktop/driven_window.h"

#include <random>

namespace ringscope::testing {

// Uses the window at random, without waiting for its animations or its background work.
class Monkey {
public:
    static constexpr int burstLength = 20;

    Monkey(DrivenWindow& app, int seed);

    void burst();
    // Closes what is open, and brings the Ring workspace to rest in its usual view.
    void calmDown();

private:
    int below(qsizetype bound) { return static_cast<int>(random_() % static_cast<std::uint64_t>(bound)); }
    QPoint pointIn(const QWidget* widget);
    // Null if none can be used.
    QWidget* anyControl();

    void act();
    void triggerAction();
    void useControl();
    void pressKey();
    void open();
    void cancelWork();
    void answerDialogs();

    DrivenWindow& app_;
    std::mt19937_64 random_;
    QTimer answers_;
};

} // namespace ringscope::testing
