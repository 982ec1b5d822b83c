#pragma once

#include "app/common/worded_beat.h"
#include "app/desktop/session/editor.h"

namespace ringscope {

// Plays the document beat by beat: sets the timeline and the view for each, asks, marks and reveals.
// Edits to a lesson that is being played are the learner's own tries, and the next beat sets them aside.
class Player : public QObject {
    Q_OBJECT

public:
    // Without an editor it only shows.
    Player(Session& session, Editor* editor);

    // It sets the view only while something is showing it.
    void setActive(bool active);

    // While this is on, edits are to the lesson itself, and the beat follows the timeline.
    void setAuthoring(bool authoring);
    [[nodiscard]] bool isGuiding() const { return active_ && !authoring_; }
    // Makes a step without a question wait for one more press before it plays.
    void setHidesResults(bool hides);
    [[nodiscard]] bool hidesResults() const { return hidesResults_; }
    // The view for a scenario that has no beats.
    void setPlainView(Beat::View view) { plainView_ = view; }

    // For a bundled document that has just been opened. With `only`, that stop is all there is to play.
    void startBundled(std::optional<std::size_t> only);
    void resumeBundled() { bundled_ = true; }
    void goTo(std::size_t stop, bool revealed);
    // Checks the response, or reveals, or goes on.
    void next();
    void previous();
    void replay();
    // Stands still that far through a stop's animation; at 0, on its question.
    void hold(std::size_t stop, double progress);
    // Sets aside what the learner has changed.
    void comeBack();

    void pick(std::size_t option);
    void pickOnRing(NodeId node, std::optional<Hash> position);
    void setNumber(double number);

    // Null until the first is ready.
    [[nodiscard]] const WordedBeat* beat() const { return beat_.get(); }
    [[nodiscard]] Beat::View view() const;
    // What the stops belong to: the document without the learner's tries.
    [[nodiscard]] const Scenario& lesson() const { return lesson_; }
    [[nodiscard]] std::span<const Stop> stops() const { return stops_; }
    [[nodiscard]] std::size_t stop() const { return stop_; }
    [[nodiscard]] bool isSingle() const { return single_; }
    [[nodiscard]] bool isLast() const { return single_ || stop_ + 1 == stops_.size(); }
    [[nodiscard]] bool isAsking() const { return asking_; }
    [[nodiscard]] bool hasResponse() const { return responded_; }
    [[nodiscard]] bool isMarked() const { return marked_; }
    [[nodiscard]] const Response& response() const { return response_; }
    [[nodiscard]] bool isTakenOver() const { return takenOver_; }
    JobRunner& jobs() { return jobs_; }

signals:
    // Another beat, or its answer.
    void changed();
    void responseChanged();
    void judged(bool right);
    void finished();
    void guidingChanged();

private:
    [[nodiscard]] Question::Form form() const { return beat_ ? beat_->question.form : Question::Form::None; }
    [[nodiscard]] Quiz quiz() const;
    void onDocumentChanged();
    void adopt();
    void followTimeline();
    void word(bool revealed, bool setsStage);
    void checkGoal();
    void reveal();
    void mark();
    void setStage(bool animated);
    void applyHold();
    void cueTraffic(bool animated);

    Session& session_;
    Editor* editor_;
    Scenario lesson_;
    std::vector<Stop> stops_;
    std::size_t stop_ = 0;
    std::shared_ptr<const WordedBeat> beat_;
    Response response_;
    Beat::View plainView_ = Beat::View::Ring;
    std::optional<double> held_;
    std::size_t request_ = 0;
    bool waiting_ = false;
    bool active_ = false;
    bool authoring_ = false;
    bool hidesResults_ = false;
    bool bundled_ = false;
    bool single_ = false;
    bool fresh_ = false;
    bool takenOver_ = false;
    bool asking_ = false;
    bool responded_ = false;
    bool marked_ = false;
    Evaluator evaluator_;
    JobRunner jobs_;
};

} // namespace ringscope
