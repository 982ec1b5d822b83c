#include "app/desktop/learn/course.h"

#include "app/common/question_text.h"
#include "app/desktop/session/player.h"
#include "core/hash/mix.h"

#include <QScopedValueRollback>
#include <QTime>

namespace ringscope {
namespace {

// The first spoken questions are those that every interview has.
constexpr std::size_t coreQuestions = 4;

} // namespace

Course::Course(Session& session, Editor& editor, Commands& commands)
    : editor_(editor), commands_(commands), player_(*commands.player), curriculum_(Curriculum::bundled()) {
    connect(&player_, &Player::judged, this, &Course::record);
    connect(&player_, &Player::finished, this, &Course::goOn);
    connect(&session.document(), &Document::replaced, this, [this] {
        if (!opening_) {
            activity_ = Activity::None;
            ticker_.stop();
        }
    });
    // The window is made anew for another language, perhaps in the middle of a lesson.
    const auto lesson =
        std::ranges::find(curriculum_.lessons, session.scenario(), &Curriculum::Lesson::scenario);
    if (lesson != curriculum_.lessons.end()) {
        activity_ = Activity::Lesson;
        index_ = static_cast<std::size_t>(lesson - curriculum_.lessons.begin());
        topic_ = lesson->topic;
        player_.resumeBundled();
    }
    ticker_.setInterval(500);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        emit headingChanged();
        if (deadline_.hasExpired()) {
            endMock();
        }
    });
}

bool Course::open(Activity activity, Scenario scenario, const QString& title,
                  std::optional<std::size_t> only) {
    player_.setAuthoring(false);
    if (activity_ != Activity::None) {
        player_.comeBack();
    }
    const QScopedValueRollback opening(opening_, true);
    if (!commands_.open(std::move(scenario), title)) {
        return false;
    }
    activity_ = activity;
    if (activity != Activity::Mock) {
        ticker_.stop();
    }
    player_.startBundled(only);
    emit opened();
    return true;
}

void Course::openLesson(std::size_t index) {
    const Curriculum::Lesson& lesson = curriculum_.lessons[index];
    index_ = index;
    topic_ = lesson.topic;
    results_.clear();
    open(Activity::Lesson, lesson.scenario, localised(lesson.scenario.title), std::nullopt);
}

bool Course::ask(Activity activity, const Curriculum::Item& item) {
    topic_ = item.topic;
    return open(activity, *item.scenario, tr("Interview question"), item.stop);
}

void Course::openSpoken(std::size_t item) {
    index_ = item;
    ask(Activity::Spoken, curriculum_.items[item]);
}

void Course::startDrills(std::optional<DrillKind> kind) {
    kind_ = kind;
    results_.clear();
    askDrill(Activity::Drills);
}

std::string Course::topicToAsk(std::vector<std::string> topics, bool fresh) const {
    std::vector<std::string> unasked = topics;
    std::erase_if(unasked, [&](const std::string& topic) {
        return std::ranges::count(results_, topic, &Result::topic) > 0;
    });
    return progress().nextTopic(fresh && !unasked.empty() ? unasked : topics);
}

void Course::askDrill(Activity activity) {
    std::vector<std::string> topics;
    for (const Curriculum::Lesson& lesson : curriculum_.lessons) {
        if (!kind_ || std::ranges::count(topicsOf(*kind_), lesson.topic) > 0) {
            topics.push_back(lesson.topic);
        }
    }
    topic_ = topicToAsk(topics, activity == Activity::Mock);
    std::vector<DrillKind> kinds;
    for (std::size_t index = 0; index < drillKindCount; ++index) {
        if (const auto kind = static_cast<DrillKind>(index);
            kind_.value_or(kind) == kind && std::ranges::count(topicsOf(kind), topic_) > 0) {
            kinds.push_back(kind);
        }
    }
    std::vector<const Curriculum::Item*> items;
    for (const Curriculum::Item& item : curriculum_.items) {
        if (!kind_ && !item.spoken && item.topic == topic_) {
            items.push_back(&item);
        }
    }
    // The count of questions so far is the seed. Written items take their turns in order, and drills two in
    // three.
    const std::uint64_t seed = progress().asked;
    const auto known = progress().topics.find(topic_);
    const std::uint64_t turn = known == progress().topics.end() ? 0 : known->second.asked;
    if (!items.empty() && (kinds.empty() || turn % 3 == 2)) {
        ask(activity, *items[(kinds.empty() ? turn : turn / 3) % items.size()]);
    } else {
        Scenario drill = QuestionText::drill(kinds.at(rehash(seed, 0) % kinds.size()), topic_, seed);
        const std::size_t stop = askingStop(drill);
        open(activity, std::move(drill), tr("Drill %1").arg(seed + 1), stop);
    }
}

void Course::startMock(std::chrono::milliseconds length) {
    kind_.reset();
    results_.clear();
    spokenAsked_.clear();
    deadline_.setRemainingTime(length);
    askInMock();
    if (activity_ == Activity::Mock) {
        ticker_.start();
    }
}

// Spoken, drill, drill, and so on: two of the core questions first, then follow-ups on what is weakest.
void Course::askInMock() {
    if (results_.size() % 3 != 0) {
        askDrill(Activity::Mock);
        return;
    }
    std::vector<std::size_t> open;
    std::vector<std::string> topics;
    for (std::size_t item = 0, spoken = 0; item < curriculum_.items.size(); ++item) {
        if (curriculum_.items[item].spoken && (spoken++ < coreQuestions) == (spokenAsked_.size() < 2) &&
            !spokenAsked_.contains(item)) {
            open.push_back(item);
        }
    }
    std::ranges::rotate(
        open, open.begin() + static_cast<std::ptrdiff_t>(progress().asked / mockQuestions % open.size()));
    std::ranges::transform(open, std::back_inserter(topics),
                           [&](std::size_t item) { return curriculum_.items[item].topic; });
    const std::size_t item = open[std::ranges::find(topics, topicToAsk(topics, true)) - topics.begin()];
    spokenAsked_.insert(item);
    ask(Activity::Mock, curriculum_.items[item]);
}

void Course::save(const std::function<void(LearnerProgress&)>& change) {
    if (const QString trouble = store_.change(change); !trouble.isEmpty()) {
        editor_.refuse(trouble);
    }
}

void Course::record(bool right) {
    if (activity_ == Activity::None) {
        return;
    }
    results_.push_back({.topic = topic_, .question = player_.beat()->title, .right = right});
    // A lesson asks for a guess before it has taught the answer, so a wrong one says nothing yet.
    if (activity_ != Activity::Lesson) {
        save([&](LearnerProgress& progress) { progress.record(topic_, right); });
    }
    emit headingChanged();
}

void Course::goOn() {
    const auto items = std::span(curriculum_.items);
    const auto nextSpoken =
        std::ranges::find_if(items.subspan(std::min(index_ + 1, items.size())), &Curriculum::Item::spoken);
    if (activity_ == Activity::Lesson) {
        save([&](LearnerProgress& progress) { progress.lessonsDone.insert(topic_); });
    }
    if (activity_ == Activity::Lesson && index_ + 1 < curriculum_.lessons.size()) {
        openLesson(index_ + 1);
    } else if (activity_ == Activity::Drills) {
        askDrill(activity_);
    } else if (activity_ == Activity::Spoken && nextSpoken != items.end()) {
        openSpoken(static_cast<std::size_t>(nextSpoken - items.begin()));
    } else if (activity_ == Activity::Mock && ticker_.isActive()) {
        results_.size() < mockQuestions ? askInMock() : endMock();
    } else {
        emit ended();
    }
}

void Course::endMock() {
    ticker_.stop();
    emit mockEnded();
}

void Course::leave() {
    ticker_.isActive() && !results_.empty() ? endMock() : emit ended();
    ticker_.stop();
}

QString Course::heading() const {
    switch (activity_) {
    case Activity::Lesson:
        return tr("Lesson %1: %2")
            .arg(QString::number(index_ + 1), localised(curriculum_.lessons[index_].scenario.title));
    case Activity::Drills:
        return tr("Drills: %1 of %2 right")
            .arg(std::ranges::count_if(results_, &Result::right))
            .arg(results_.size());
    case Activity::Spoken:
        return tr("Spoken question");
    case Activity::Mock:
        return tr("Mock interview: %1 of %2 done, %3 left")
            .arg(results_.size())
            .arg(mockQuestions)
            .arg(QTime(0, 0).addMSecs(static_cast<int>(deadline_.remainingTime())).toString("m:ss"));
    case Activity::None:
        break;
    }
    return {};
}

QString Course::onward() const {
    if (activity_ == Activity::Lesson && index_ + 1 < curriculum_.lessons.size()) {
        return tr("Next lesson");
    }
    const bool ends = activity_ == Activity::None || activity_ == Activity::Lesson ||
                      (activity_ == Activity::Mock && results_.size() >= mockQuestions);
    return ends ? tr("Finish") : tr("Next question");
}

} // namespace ringscope
