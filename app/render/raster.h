#pragma once

#include "app/render/raster_shapes.h"
#include "app/render/shapes.h"

#include <QImage>

#include <array>
#include <map>
#include <variant>
#include <vector>

namespace ringscope {

// Written straight into an RGB32 image: through QPainter each shape would cost ten to a hundred times more.
class Raster final : public Shapes {
public:
    void begin(QImage& image, const RingGeometry& geometry);

    void fillGround(const QColor& background, std::span<const Track> tracks, const Moment& moment) override;
    void fillCircle(QPointF centre, double radius, const QColor& color) override;
    void fillRectangle(const QRectF& box, const QColor& color) override;
    void fillRoundedBox(const QRectF& box, double radius, const QColor& color) override;
    void fillBar(QPointF from, QPointF to, double width, const QColor& color) override;
    void fillRibbon(const QPolygonF& left, const QPolygonF& right, const QColor& color) override;
    void drawHairline(const QPolygonF& line, const QPen& pen) override;
    void flush() override;

private:
    // The pixels that a track covers.
    struct Stripe {
        struct Place {
            QuadFloat along; // the window
            QuadFloat depth; // from the inner edge, in device pixels
        };
        struct Run {
            int x;
            std::size_t firstPlace;
            std::size_t endPlace;
        };

        float thickness = 0;
        std::vector<std::array<Run, 2>> rows; // left and right of the hole
        std::vector<Place> places;
    };

    // A track, ready to be filled.
    struct Layer {
        const Stripe& stripe;
        std::vector<QRgb> colors;
        std::span<const float> reach;

        // Takes in a layer that lies just over it, since there are far fewer bins than pixels.
        bool absorb(const Layer& over);
    };

    using Shape = std::variant<raster::Circle, raster::Rectangle, raster::Box, raster::Bar, raster::Slab>;

    struct Rows {
        int first;
        int end;
    };

    struct Mark {
        Rows rows;
        QRgb premultiplied;
        Shape shape;
    };

    const Stripe& stripeBetween(double inner, double outer);
    void add(const Shape& shape, float middle, float reach, const QColor& color);
    void fillStrip(Rows strip) const;
    void fillRow(int y, const Layer& layer) const;
    template <typename Kind>
    void fillRows(Rows rows, Kind shape, QRgb color) const;
    [[nodiscard]] QRgb* row(int y) const { return pixels_ + y * pixelsPerRow_; }

    QRgb* pixels_ = nullptr;
    std::ptrdiff_t pixelsPerRow_ = 0; // more than the width, where the image is part of a larger one
    QSize size_;
    double scale_ = 1;
    RingGeometry geometry_;
    // Worked out once for each size and zoom.
    std::map<std::pair<double, double>, Stripe> stripes_;
    // What waits for `flush`.
    std::optional<QRgb> background_;
    std::vector<Layer> layers_;
    std::vector<Mark> marks_;
};

} // namespace ringscope
