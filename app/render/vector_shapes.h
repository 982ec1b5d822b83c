#pragma once

#include "app/render/shapes.h"

namespace ringscope {

// Drawn as outlines, for SVG and PDF.
class VectorShapes final : public Shapes {
public:
    VectorShapes(QPainter& painter, QSize size, const RingGeometry& geometry)
        : painter_(painter), size_(size), geometry_(geometry) {}

    void fillGround(const QColor& background, std::span<const Track> tracks, const Moment& moment) override;
    void fillCircle(QPointF centre, double radius, const QColor& color) override;
    void fillRectangle(const QRectF& box, const QColor& color) override;
    void fillRoundedBox(const QRectF& box, double radius, const QColor& color) override;
    void fillBar(QPointF from, QPointF to, double width, const QColor& color) override;
    void fillRibbon(const QPolygonF& left, const QPolygonF& right, const QColor& color) override;
    void drawHairline(const QPolygonF& line, const QPen& pen) override;

private:
    void fillTrack(const Track& track, const Moment& moment);
    // The part of the track between two fractions of the visible window.
    [[nodiscard]] QPolygonF sector(const Track& track, double from, double to) const;

    QPainter& painter_;
    QSize size_;
    RingGeometry geometry_;
};

} // namespace ringscope
