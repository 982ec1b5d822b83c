#pragma once

#include "app/desktop/session/editor.h"
#include "app/desktop/widgets/scene_view.h"
#include "core/placement/ring.h"

namespace ringscope {

// The session's own picture, which can also be zoomed, panned and edited.
class RingView : public SceneView {
    Q_OBJECT

public:
    // Without an editor it only shows.
    RingView(Session& session, Editor* editor);

    [[nodiscard]] const Picture* picture() const override { return session().picture(); }
    void zoomBy(double factor);
    [[nodiscard]] QString summary() const override;

signals:
    // A click that answers a question: on a node, on the band, or both.
    void picked(NodeId node, std::optional<Hash> position);

protected:
    [[nodiscard]] Moment moment() const override { return session().moment(); }
    void adjust(RingOptions& options) const override;
    [[nodiscard]] QString toolTipAt(QPointF point) override;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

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
    void revealFoundKey();
    [[nodiscard]] const Ring* shownRing() const;
    [[nodiscard]] bool pointsCanMove() const;
    [[nodiscard]] const Marker* draggableAt(QPointF point);
    // The index on the ring of the point that the keyboard has picked, while its node is selected.
    [[nodiscard]] std::optional<std::size_t> pickedPoint() const;
    void pickPoint(bool clockwise);
    void movePickedPoint(bool clockwise);

    Editor* editor_;
    Press press_;
    PointId picked_{};
    std::string revealedKey_;
};

} // namespace ringscope
