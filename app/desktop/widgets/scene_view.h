#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/described.h"
#include "app/render/scene_painter.h"

#include <QWidget>

namespace ringscope {

// Shows a picture, and lets its nodes be hovered and picked.
class SceneView : public QWidget, public Described {
    Q_OBJECT

public:
    explicit SceneView(Session& session);

    // Laid out when first asked for after a change.
    const Scene& scene();
    // Null until there is one.
    [[nodiscard]] virtual const Picture* picture() const = 0;

    [[nodiscard]] QString summary() const override;
    void showTable() override;

protected:
    [[nodiscard]] virtual Moment moment() const = 0;
    virtual void adjust(RingOptions& options) const = 0;
    [[nodiscard]] virtual QString toolTipAt(QPointF point);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    void invalidate();
    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] bool isOnBand(QPointF point);
    [[nodiscard]] Hash positionAt(QPointF point);
    [[nodiscard]] NodeId nodeAt(QPointF point);

private:
    Session& session_;
    Scene scene_;
    bool stale_ = true;
    ScenePainter painter_;
};

// A view of a result that a workspace has computed for itself.
class ResultView : public SceneView {
    Q_OBJECT

public:
    explicit ResultView(Session& session);

    // With a `targetPeak`, as spokes of the hash space against that target.
    void showResult(std::shared_ptr<const StepResult> result,
                    std::optional<double> targetPeak = std::nullopt);
    [[nodiscard]] const Picture* picture() const override { return picture_.get(); }

protected:
    [[nodiscard]] Moment moment() const override;
    void adjust(RingOptions& options) const override;

private:
    std::unique_ptr<const Picture> picture_;
    std::optional<double> targetPeak_;
};

} // namespace ringscope
