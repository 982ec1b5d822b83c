#pragma once

#include "app/desktop/session/editor.h"
#include "app/render/scene_painter.h"

#include <QWidget>

namespace ringscope {

// The ring picture, and what the mouse and the keyboard do to it.
class RingView : public QWidget {
    Q_OBJECT

public:
    // Without an editor it only shows.
    RingView(Session& session, Editor* editor);

    // Laid out when first asked for after a change.
    const Scene& scene();
    void zoomBy(double factor);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Press {
        bool held = false;
        bool moved = false;
        QPointF start{};
        QPointF last{};
        NodeId node = NodeId::None; // whose point is being dragged; without one, a drag pans
        std::uint32_t vnode = 0;
        std::vector<Hash> positions{};
    };

    void zoomAt(double factor, QPointF anchor);
    void invalidate();
    void hover(QPointF point);
    void revealFoundKey();
    [[nodiscard]] bool isOnBand(QPointF point);
    [[nodiscard]] const Marker* draggableAt(QPointF point);
    [[nodiscard]] Hash positionAt(QPointF point);
    [[nodiscard]] NodeId nodeAt(QPointF point);
    [[nodiscard]] QString toolTipAt(QPointF point);

    Session& session_;
    Editor* editor_;
    Scene scene_;
    bool stale_ = true;
    ScenePainter painter_;
    Press press_;
    std::string revealedKey_;
};

} // namespace ringscope
