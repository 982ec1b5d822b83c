#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ringscope {

class JobRunner;

// A notice that floats over its parent, so that nothing shifts when it comes or goes.
class Toast : public QFrame {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    // Goes away by itself.
    void showMessage(const QString& text);
    // Stays until its button is pressed, or it is hidden.
    void showOffer(const QString& text, const QString& button, std::function<void()> action);
    // Shows progress and a Cancel button whenever the runner is slow.
    void follow(JobRunner& runner, const QString& text);

    // Also offers to `resume` when the work was cancelled or failed.
    void followComputation(JobRunner& runner, const std::function<void()>& resume);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* button_;
    std::function<void()> action_;
    QTimer expiry_;
};

} // namespace ringscope
