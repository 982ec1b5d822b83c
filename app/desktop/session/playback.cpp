#include "app/desktop/session/playback.h"

#include <utility>

namespace ringscope {
namespace {

constexpr double pauseBetweenSteps = 0.45;
constexpr double echoLength = 0.7;

} // namespace

Playback::Playback() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
}

Moment Playback::moment() const {
    if (reducedMotion_ && mode_ != Mode::Still) {
        return {};
    }
    return mode_ == Mode::Echo ? Moment{.flight = afterwards_ / echoLength} : Moment::at(progress_);
}

void Playback::go(std::size_t step, double progress, Mode mode) {
    const bool changesStep = std::exchange(step_, std::min(step, stepCount_)) != step_;
    progress_ = step_ == 0 ? 1 : progress;
    afterwards_ = 0;
    const bool animates = step_ > 0 && (mode == Mode::AllSteps || !reducedMotion_);
    if (!animates && mode != Mode::Still) {
        progress_ = 1;
    }
    mode_ = animates ? mode : Mode::Still;
    if (changesStep) {
        emit stepChanged();
    }
    updateTimer();
    emit moved();
}

void Playback::reset(std::size_t stepCount, std::size_t step, bool animated) {
    stepCount_ = stepCount;
    step_ = std::min(step, stepCount);
    go(step, animated ? 0 : 1, animated ? Mode::OneStep : Mode::Still);
}

void Playback::show(std::size_t step, double progress) {
    go(step, progress, Mode::Still);
}

void Playback::seek(double position) {
    position = std::clamp(position, 0.0, static_cast<double>(stepCount_));
    show(static_cast<std::size_t>(std::ceil(position)), 1 - (std::ceil(position) - position));
}

void Playback::playNextStep() {
    if (progress_ < 1) {
        show(step_);
    } else if (step_ < stepCount_) {
        go(step_ + 1, 0, Mode::OneStep);
    }
}

void Playback::showPreviousStep() {
    show(step_ == 0 ? 0 : step_ - 1);
}

void Playback::togglePlay() {
    if (isPlaying()) {
        show(step_, reducedMotion_ ? 1 : progress_);
    } else if (progress_ < 1) {
        go(step_, progress_, Mode::AllSteps);
    } else {
        go(step_ < stepCount_ ? step_ + 1 : 1, 0, Mode::AllSteps);
    }
}

void Playback::echo() {
    go(step_, 1, Mode::Echo);
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    emit moved();
}

void Playback::setHeld(bool held) {
    held_ = held;
    updateTimer();
}

void Playback::updateTimer() {
    if (mode_ == Mode::Still || held_) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        clock_.start();
        timer_.start();
    }
}

void Playback::tick() {
    const double elapsed = static_cast<double>(clock_.restart()) / 1000 / secondsPerStep * speed_;
    if (progress_ < 1) {
        progress_ = std::min(1.0, progress_ + elapsed);
    } else {
        afterwards_ += elapsed;
    }
    const bool goesOn = mode_ == Mode::AllSteps && step_ < stepCount_;
    if (goesOn && afterwards_ >= pauseBetweenSteps) {
        go(step_ + 1, 0, Mode::AllSteps);
    } else if (mode_ == Mode::Echo ? afterwards_ >= echoLength : progress_ == 1 && !goesOn) {
        show(step_);
    } else {
        emit moved();
    }
}

} // namespace ringscope
