#pragma once

#include "app/render/moment.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace ringscope {

// The timeline's cursor: a step, and how far into its animation. Step 0 has no animation.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double secondsPerStep = 2.2;

    Playback();

    [[nodiscard]] std::size_t step() const { return step_; }
    [[nodiscard]] std::size_t stepCount() const { return stepCount_; }
    [[nodiscard]] double progress() const { return progress_; }
    // From 0 to stepCount(); step k ends at k.
    [[nodiscard]] double position() const { return static_cast<double>(step_) - 1 + progress_; }
    [[nodiscard]] Moment moment() const;
    [[nodiscard]] bool isPlaying() const { return mode_ == Mode::OneStep || mode_ == Mode::AllSteps; }
    [[nodiscard]] bool reducesMotion() const { return reducedMotion_; }
    [[nodiscard]] double speed() const { return speed_; }

    // For a new or changed scenario. It does not emit stepChanged().
    void reset(std::size_t stepCount, std::size_t step, bool animated);
    void show(std::size_t step, double progress = 1);
    void seek(double position);
    void play(std::size_t step) { go(step, 0, Mode::OneStep); }
    void playNextStep();
    void showPreviousStep();
    void togglePlay();
    // Sends the particles again over the finished picture, as a drag's animation.
    void echo();

    void setSpeed(double speed);
    void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
    // Time stands still while the step is being computed.
    void setHeld(bool held);

signals:
    void stepChanged();
    void moved();

private:
    enum class Mode : std::uint8_t { Still, OneStep, AllSteps, Echo };

    void go(std::size_t step, double progress, Mode mode);
    void tick();
    void updateTimer();

    QTimer timer_;
    QElapsedTimer clock_;
    std::size_t stepCount_ = 0;
    std::size_t step_ = 0;
    double progress_ = 1;
    double afterwards_ = 0; // time since the step's end, in steps: a pause before the next, or an echo
    double speed_ = 1;
    Mode mode_ = Mode::Still;
    bool reducedMotion_ = false;
    bool held_ = false;
};

} // namespace ringscope
