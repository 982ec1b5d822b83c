#pragma once

#include "app/render/shapes.h"

#include <QImage>

#include <map>
#include <vector>

namespace ringscope {

// Written straight into an RGB32 image: through QPainter each shape would cost ten to a hundred times more.
class Raster final : public Shapes {
public:
    void begin(QImage& image, const RingGeometry& geometry);

    void fillTrack(const Track& track, const Moment& moment) override;
    void fillCircle(QPointF centre, double radius, const QColor& color) override;
    void fillBar(QPointF from, QPointF to, double width, const QColor& color) override;
    void drawHairline(const QPolygonF& line, const QPen& pen) override;

private:
    struct RingPixel {
        std::uint32_t offset;
        float along;           // the window
        float depth;           // from the inner edge, in device pixels
        std::uint32_t covered; // by the whole track, in 256ths
    };

    const std::vector<RingPixel>& pixelsBetween(double inner, double outer);
    // Blends `color` by `covered(x, y)` over the `span(y)` of each row, all in device pixels.
    template <typename Span, typename Coverage>
    void blendRows(float top, float bottom, const QColor& color, const Span& span, const Coverage& covered);

    QRgb* pixels_ = nullptr;
    QSize size_;
    double scale_ = 1;
    RingGeometry geometry_;
    // Which pixels a track covers, worked out once for each size and zoom.
    std::map<std::pair<double, double>, std::vector<RingPixel>> tables_;
};

} // namespace ringscope
