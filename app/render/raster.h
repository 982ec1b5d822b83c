#pragma once

#include "app/render/scene.h"

#include <QImage>

#include <map>
#include <vector>

namespace ringscope {

// The shapes that come in thousands, written straight into an RGB32 image: through QPainter each would
// cost ten to a hundred times more.
class Raster {
public:
    void begin(QImage& image, const RingGeometry& geometry);

    void fillTrack(const Track& track, const Moment& moment);
    void fillCircle(QPointF centre, double radius, const QColor& color);
    // A straight line with square ends.
    void fillBar(QPointF from, QPointF to, double width, const QColor& color);

private:
    struct RingPixel {
        std::uint32_t offset;
        float along;    // the window
        float outwards; // in device pixels
    };

    const std::vector<RingPixel>& pixelsBetween(double inner, double outer);
    // Blends `color` over the box by `coverage(x, y)`, all in device pixels.
    template <typename Coverage>
    void blendBox(const QRectF& box, const QColor& color, const Coverage& coverage);

    QRgb* pixels_ = nullptr;
    QSize size_;
    double scale_ = 1;
    RingGeometry geometry_;
    // Which pixels a track covers, worked out once for each size and zoom.
    std::map<std::pair<double, double>, std::vector<RingPixel>> tables_;
};

} // namespace ringscope
