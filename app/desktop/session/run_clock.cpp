#include "app/desktop/session/run_clock.h"

namespace ringscope {
namespace {

constexpr double mostBeats = 300;
constexpr double beatsPerSecond = 4;

} // namespace

RunClock::RunClock(Playback& playback) : playback_(playback) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &RunClock::tick);
}

std::size_t RunClock::beat() const {
    return static_cast<std::size_t>(std::max(1.0, std::ceil(schedule_.end / mostBeats)));
}

void RunClock::setInUse(bool inUse) {
    inUse_ = inUse;
    timer_.stop();
    if (playback_.isPlaying()) {
        playback_.show(playback_.step());
    }
    followStep();
}

void RunClock::setSchedule(Schedule schedule) {
    schedule_ = std::move(schedule);
}

void RunClock::followStep() {

    if (schedule_.stepAt(time_) != playback_.step()) {
        time_ = schedule_.times[playback_.step()];
    }
    time_ = std::min(time_, schedule_.end);
    emit moved();
}

void RunClock::seek(double time) {
    time_ = std::clamp(time, 0.0, schedule_.end);
    if (const std::size_t step = schedule_.stepAt(time_); step != playback_.step()) {
        playback_.show(step);
    }
    emit moved();
}

void RunClock::seekInStep(double fraction) {
    const std::size_t step = playback_.step();
    const double start = schedule_.times[step];
    const double next = step + 1 < schedule_.times.size() ? schedule_.times[step + 1] : schedule_.end;
    time_ = std::min(schedule_.end, std::lerp(start, std::max(start, next - 0.5), fraction));
    emit moved();
}

void RunClock::rewind() {
    timer_.stop();
    time_ = 0;
}

void RunClock::togglePlay() {
    if (isPlaying()) {
        timer_.stop();
    } else {
        clock_.start();
        timer_.start();
    }
    seek(isPlaying() && time_ >= schedule_.end ? 0 : time_);
}

void RunClock::tick() {
    const double time = time_ + static_cast<double>(clock_.restart()) / 1000 * beatsPerSecond *
                                    static_cast<double>(beat()) * playback_.speed();
    if (time >= schedule_.end) {
        timer_.stop();
    }
    seek(time);
}

} // namespace ringscope
