#include "app/desktop/session/player.h"

namespace ringscope {

using Form = Question::Form;

Player::Player(Session& session, Editor* editor) : session_(session), editor_(editor) {
    connect(&session.document(), &Document::replaced, this, [this] { fresh_ = true; });
    connect(&session.document(), &Document::changed, this, &Player::onDocumentChanged);
    // What the user has saved is theirs, tries and all.
    connect(&session.document(), &Document::saved, this, [this] {
        bundled_ = single_ = false;
        const bool differs = takenOver_;
        adopt();
        if (differs) {
            word(true, false);
        }
        emit responseChanged();
    });
    connect(&session.playback(), &Playback::stepChanged, this, [this] {
        if (authoring_ && active_ && stops_[stop_].step != session_.playback().step()) {
            followTimeline();
            word(true, true);
        }
    });
    adopt();
    followTimeline();
}

void Player::adopt() {
    lesson_ = session_.scenario();
    stops_ = stopsOf(lesson_);
    stop_ = std::min(stop_, stops_.size() - 1);
    takenOver_ = false;
}

void Player::followTimeline() {
    if (const std::size_t step = session_.playback().step(); stops_[stop_].step != step) {
        stop_ = static_cast<std::size_t>(std::ranges::find(stops_, step, &Stop::step) - stops_.begin());
    }
}

void Player::onDocumentChanged() {
    if (std::exchange(fresh_, false)) {
        bundled_ = single_ = false;
        stop_ = 0;
        beat_.reset();
        adopt();
        word(false, true);
    } else if (authoring_ || !hasBeats(lesson_) || (!bundled_ && !active_)) {
        adopt();
        followTimeline();
        word(true, authoring_);
    } else {
        takenOver_ = session_.scenario() != lesson_;
        if (asking_ && form() == Form::Goal) {
            checkGoal();
        } else if (takenOver_) {
            session_.setView(&ViewState::quiz, {});
        }
        emit responseChanged();
    }
}

void Player::setActive(bool active) {
    if (std::exchange(active_, active) == active) {
        return;
    }
    emit guidingChanged();
    if (!active) {
        session_.clock().setInUse(false);
        session_.setView(&ViewState::quiz, {});
        session_.setView(&ViewState::soughtKey, {});
    } else if (takenOver_) {
        session_.clock().setInUse(view() == Beat::View::Traffic);
        emit changed();
    } else {
        if (!hasBeats(lesson_) && !held_) {
            followTimeline();
        }
        word(authoring_ || !hasBeats(lesson_) || (beat_ && !asking_), true);
    }
}

void Player::setAuthoring(bool authoring) {
    if (std::exchange(authoring_, authoring) != authoring) {
        bundled_ = single_ = false;
        adopt();
        followTimeline();
        word(authoring, true);
        emit guidingChanged();
    }
}

void Player::setHidesResults(bool hides) {
    hidesResults_ = hides;
    emit responseChanged();
}

Beat::View Player::view() const {
    if (!hasBeats(lesson_)) {
        return plainView_;
    }
    return beat_ ? beat_->stop.beat.view : Beat::View::Ring;
}

void Player::startBundled(std::optional<std::size_t> only) {
    bundled_ = true;
    single_ = only.has_value();
    goTo(only.value_or(0), false);
}

void Player::comeBack() {
    if (!takenOver_) {
        return;
    }
    editor_->restore(lesson_, std::min(session_.playback().step(), lesson_.steps.size()));
    if (bundled_) {
        session_.document().history().setClean();
    }
    setStage(false);
    emit changed();
}

void Player::goTo(std::size_t stop, bool revealed) {
    comeBack();
    stop_ = std::min(stop, stops_.size() - 1);
    response_ = {};
    responded_ = marked_ = false;
    word(revealed, true);
}

void Player::word(bool revealed, bool setsStage) {
    waiting_ = active_;
    if (!active_) {
        return;
    }
    if (!revealed) {
        response_ = {};
        responded_ = marked_ = false;
    }
    jobs_.submit([this, revealed, setsStage, request = ++request_, lesson = lesson_,
                  stop = stops_[stop_]](const Work& work) {
        return [this, revealed, setsStage, request,
                beat = std::make_shared<const WordedBeat>(wordBeat(lesson, stop, evaluator_, work))] {
            if (request != request_ || !active_) {
                return;
            }
            waiting_ = false;
            beat_ = beat;
            asking_ = !revealed && (form() != Form::None || (hidesResults_ && beat->stop.playsStep()));
            if (held_) {
                applyHold();
            } else if (setsStage) {
                setStage(!revealed);
            }
            emit changed();
        };
    });
}

void Player::checkGoal() {
    jobs_.submit([this, beat = beat_, tried = session_.scenario(),
                  step = session_.playback().step()](const Work& work) {
        const Transition transition = evaluator_.step(tried, step, work);
        const bool met =
            Facts(tried, transition, beat->stop.beat, work).holds(beat->stop.beat.ask.goal).value_or(false);
        return [this, beat, met] {
            if (beat == beat_ && asking_) {
                responded_ = met;
                emit responseChanged();
            }
        };
    });
}

void Player::next() {
    // A clicker can be quicker than the wording, and must not skip a question unseen.
    if (waiting_ && jobs_.isBusy()) {
        return;
    }
    if (asking_ && !waiting_) {
        reveal();
    } else if (form() == Form::Checklist && !marked_ && (responded_ || single_)) {
        mark();
        emit changed();
    } else if (isLast()) {
        comeBack();
        emit finished();
    } else {
        goTo(stop_ + 1, false);
    }
}

void Player::previous() {
    const bool canAsk = beat_ && (form() != Form::None || (hidesResults_ && beat_->stop.playsStep()));
    if (single_ || (canAsk && !asking_)) {
        goTo(stop_, single_ && !asking_);
    } else {
        goTo(stop_ == 0 ? 0 : stop_ - 1, stop_ > 0);
    }
}

void Player::mark() {
    marked_ = true;
    emit judged(form() == Form::Goal || beat_->question.mark(response_).right);
}

void Player::reveal() {
    const bool complete = responded_; // coming back would clear a goal
    asking_ = false;
    comeBack();
    if (form() != Form::Checklist && complete) {
        mark();
    } else if (form() != Form::Checklist && single_) {
        emit judged(false);
    }
    setStage(true);
    emit changed();
}

void Player::replay() {
    comeBack();
    setStage(true);
    if (beat_ && !asking_ && view() != Beat::View::Traffic) {
        session_.playback().play(beat_->stop.step);
    }
}

void Player::pick(std::size_t option) {
    const bool open = form() == Form::Checklist ? !asking_ && !marked_ : asking_;
    if (!open || waiting_ || option >= beat_->question.options.size()) {
        return;
    }
    std::vector<std::size_t>& picks = response_.picks;
    const bool isSet = form() == Form::Several || form() == Form::Checklist;
    if (!isSet || std::erase(picks, option) == 0) {
        picks.push_back(option);
    }
    responded_ = !picks.empty();
    if (!isSet && picks.size() >= beat_->question.answer.picks.size()) {
        reveal();
    } else {
        session_.setView(&ViewState::quiz, quiz());
        emit responseChanged();
    }
}

void Player::pickOnRing(NodeId node, std::optional<Hash> position) {
    const auto holds = [&](const Option& option) {
        if (option.node != NodeId::None || !position) {
            return option.node == node && node != NodeId::None;
        }
        return option.from < option.to ? *position > option.from && *position <= option.to
                                       : *position > option.from || *position <= option.to;
    };
    const std::vector<Option>& options = beat_->question.options;
    pick(static_cast<std::size_t>(std::ranges::find_if(options, holds) - options.begin()));
}

void Player::setNumber(double number) {
    response_.number = number;
    responded_ = true;
    emit responseChanged();
}

Quiz Player::quiz() const {
    using enum Ask::Kind;
    const Stop& stop = beat_->stop;
    const Ask::Kind kind = stop.beat.ask.kind;
    const bool onRing = kind == Owner || kind == Replicas || kind == Heirs || kind == Givers || kind == Range;
    Quiz quiz{.isOpen = asking_,
              .takesClicks = asking_ && onRing,
              .conceals = asking_ && !stop.playsStep() && stop.beat.view != Beat::View::Traffic &&
                          (onRing || kind == Estimate)};
    for (const Node& node :
         asking_&& stop.playsStep() ? lesson_.steps[stop.step - 1].add : std::vector<Node>{}) {
        for (const Hash position : node.positions.value_or(std::vector<Hash>{})) {
            quiz.joining.emplace_back(node.id, position);
        }
    }
    for (const std::size_t pick : kind == Range ? response_.picks : std::vector<std::size_t>{}) {
        quiz.marked.emplace_back(beat_->question.options[pick].from, beat_->question.options[pick].to);
    }
    return quiz;
}

void Player::setStage(bool animated) {
    // While the next is being worded, this beat may be of a step that has gone.
    if (!beat_ || !active_ || waiting_) {
        return;
    }
    const Stop& stop = beat_->stop;
    const Ask& ask = stop.beat.ask;
    Playback& playback = session_.playback();
    session_.clock().setInUse(view() == Beat::View::Traffic);
    if (view() == Beat::View::Traffic && !authoring_) {
        cueTraffic(animated);
    } else if (asking_ || !animated || !stop.playsStep()) {
        playback.show(asking_ && stop.playsStep() ? stop.step - 1 : stop.step);
    } else {
        playback.play(stop.step);
    }
    const Quiz wanted = quiz();
    const bool asksOfKey = ask.kind == Ask::Kind::Owner || ask.kind == Ask::Kind::Replicas;
    const std::string pointedKey = asking_ && !wanted.conceals ? std::string() : stop.beat.key;
    session_.setView(&ViewState::quiz, wanted);
    session_.setView(&ViewState::soughtKey, asksOfKey ? ask.of : pointedKey);
    const bool givesAway = wanted.conceals || (asking_ && stop.beat.view == Beat::View::Traffic);
    selectNode(session_, givesAway ? NodeId::None : lesson_.start.roster->find(stop.beat.node));
}

void Player::cueTraffic(bool animated) {
    RunClock& clock = session_.clock();
    const Stop& stop = beat_->stop;
    const bool hidden = asking_ && stop.beat.remedies == stop.beat.against;
    const double event = eventTime(lesson_, stop.playsStep() ? stop.step : 0);
    if (hidden || (animated && !asking_ && !session_.playback().reducesMotion())) {
        clock.seek(event - 2);
        if (!hidden) {
            clock.togglePlay();
        }
    } else {
        clock.seek(event + 3.5);
    }
}

void Player::hold(std::size_t stop, double progress) {
    held_ = progress;
    if (beat_ && stop == stop_ && !waiting_) {
        applyHold();
    } else {
        goTo(stop, true);
    }
}

void Player::applyHold() {
    const double progress = held_.value_or(1);
    const Stop& stop = beat_->stop;
    const bool wasAsking = std::exchange(asking_, progress == 0 && form() != Form::None);
    setStage(false);
    if (view() == Beat::View::Traffic) {
        session_.clock().seek(eventTime(lesson_, stop.playsStep() ? stop.step : 0) +
                              std::lerp(-2, 3.5, progress));
    } else if (!asking_) {
        session_.playback().show(stop.step, stop.playsStep() ? progress : 1);
    }
    if (wasAsking != asking_) {
        emit changed();
    }
}

} // namespace ringscope
