#pragma once

#include "app/desktop/session/session.h"

#include <QWidget>

namespace ringscope {

// The steps as stops on a line, with a handle to scrub along it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Session& session);

    // Where a position on the timeline is drawn.
    [[nodiscard]] QPointF pointAt(double position) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double positionAt(double x) const;
    [[nodiscard]] double stepWidth() const;
    void paintLabels(QPainter& painter) const;

    Session& session_;
};

} // namespace ringscope
