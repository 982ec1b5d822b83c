#pragma once

#include "app/desktop/learn/course.h"

class QLabel;
class QListWidget;

namespace ringscope {

// The lessons and the kinds of practice, with how far the learner has come.
class LearnHome : public QWidget {
    Q_OBJECT

public:
    LearnHome(Course& course, Commands& commands);

signals:
    void playWanted();
    void writeWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* addList(int column, const char* name, const QString& title, const QString& about,
                         const std::function<void(int)>& open);
    QLayout* footer(Commands& commands);

    Course& course_;
    QListWidget* lessons_;
    QLabel* weak_;
};

// What a mock interview came to, with the lessons for what went wrong.
class MockSummary : public QWidget {
    Q_OBJECT

public:
    explicit MockSummary(Course& course);

signals:
    void closed();
};

} // namespace ringscope
