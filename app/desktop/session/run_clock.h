#pragma once

#include "app/desktop/session/playback.h"
#include "core/scenario/schedule.h"

namespace ringscope {

// The cursor in a simulated run, in seconds. While it is in use, it and the timeline's step follow each
// other.
class RunClock : public QObject {
    Q_OBJECT

public:
    explicit RunClock(Playback& playback);

    [[nodiscard]] bool isInUse() const { return inUse_; }
    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] const Schedule& schedule() const { return schedule_; }
    // The seconds that one point of a chart and one picture of the ring stand for: 1, unless the run is long.
    [[nodiscard]] std::size_t beat() const;

    void setInUse(bool inUse);
    void setSchedule(Schedule schedule);
    // Goes to the timeline's step, unless it is within that step already.
    void followStep();
    void seek(double time);
    // A fraction of the way from the timeline's step to the last second before the next.
    void seekInStep(double fraction);
    void togglePlay();
    // For a new document.
    void rewind();

signals:
    void moved();

private:
    void tick();

    Playback& playback_;
    Schedule schedule_{Scenario{}};
    QTimer timer_;
    QElapsedTimer clock_;
    double time_ = 0;
    bool inUse_ = false;
};

} // namespace ringscope
