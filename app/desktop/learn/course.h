#pragma once

#include "app/common/curriculum.h"
#include "app/desktop/commands.h"
#include "app/desktop/learn/progress_store.h"
#include "core/learn/drills.h"

#include <QDeadlineTimer>

namespace ringscope {

// Chooses what comes next, opens it as the document, and keeps the score.
class Course : public QObject {
    Q_OBJECT

public:
    enum class Activity : std::uint8_t { None, Lesson, Drills, Spoken, Mock };

    struct Result {
        std::string topic;
        QString question;
        bool right;
    };

    static constexpr std::size_t mockQuestions = 10;
    static constexpr std::chrono::minutes mockLength{20};

    Course(Session& session, Editor& editor, Commands& commands);

    void openLesson(std::size_t index);
    // Without a kind, they are mixed, and weak topics come first.
    void startDrills(std::optional<DrillKind> kind);
    void openSpoken(std::size_t item);
    void startMock(std::chrono::milliseconds length = mockLength);
    void leave();

    [[nodiscard]] Activity activity() const { return activity_; }
    // Where the learner is, in a few words.
    [[nodiscard]] QString heading() const;
    // What going on from the last beat leads to.
    [[nodiscard]] QString onward() const;
    [[nodiscard]] const LearnerProgress& progress() const { return store_.progress(); }
    [[nodiscard]] const std::vector<Result>& results() const { return results_; }

signals:
    void opened();
    void headingChanged();
    void ended();
    void mockEnded();

private:
    bool open(Activity activity, Scenario scenario, const QString& title, std::optional<std::size_t> only);
    bool ask(Activity activity, const Curriculum::Item& item);
    void askDrill(Activity activity);
    void askInMock();
    [[nodiscard]] std::string topicToAsk(std::vector<std::string> topics, bool fresh) const;
    void record(bool right);
    void goOn();
    void endMock();
    void save(const std::function<void(LearnerProgress&)>& change);

    Editor& editor_;
    Commands& commands_;
    Player& player_;
    const Curriculum& curriculum_;
    ProgressStore store_;
    Activity activity_ = Activity::None;
    std::size_t index_ = 0; // of the lesson or the spoken question
    std::optional<DrillKind> kind_;
    std::string topic_;
    std::vector<Result> results_;
    std::set<std::size_t> spokenAsked_;
    QDeadlineTimer deadline_;
    QTimer ticker_;
    bool opening_ = false;
};

} // namespace ringscope
