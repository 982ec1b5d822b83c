#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/traffic/runs.h"

#include <QWidget>

namespace ringscope {

// The time axis under the charts, with what happens along it.
class TimeRuler : public QWidget {
    Q_OBJECT

public:
    TimeRuler(Session& session, const Runs& runs);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] double end() const;
    [[nodiscard]] double xAt(double time) const;
    void paintMarks(QPainter& painter, const Run& run) const;

    Session& session_;
    const Runs& runs_;
};

} // namespace ringscope
