#include "app/render/raster.h"

#include "app/render/track_colors.h"
#include "core/base/work.h"

#include <cmath>
#include <cstring>

namespace ringscope {
namespace {

// How much of a pixel whose middle is `depth` into a stripe lies inside it.
QuadFloat coverage(QuadFloat depth, QuadFloat thickness) {
    return lesser(depth + 0.5F, thickness) - greater(depth - 0.5F, fourTimes(0)) + 0.001F;
}

// A copy of a constant size is one instruction.
[[gnu::always_inline]] inline void copyQuad(void* to, const void* from, int room) {
    if (room >= quadPixels) [[likely]] {
        std::memcpy(to, from, sizeof(Quad));
    } else {
        std::memcpy(to, from, room * sizeof(QRgb));
    }
}

// These two touch no more than `room` pixels.
[[gnu::always_inline]] inline Quad quadAt(const QRgb* pixels, int room) {
    Quad quad{};
    copyQuad(&quad, pixels, room);
    return quad;
}

[[gnu::always_inline]] inline void blend(QRgb* pixels, int room, Quad premultiplied) {
    const Quad blended = premultiplied + scaled(quadAt(pixels, room), 256 - (premultiplied >> 24U));
    copyQuad(pixels, &blended, room);
}

// The bins in which four places along the window fall.
template <typename Result, typename Bin>
Result binsAt(std::span<const Bin> bins, QuadFloat along) {
    const QuadInt index = truncated(along * static_cast<float>(std::ssize(bins)));
    return Result{bins[index[0]], bins[index[1]], bins[index[2]], bins[index[3]]};
}

// The first of `count` pixels whose middle is past the edge.
int pixelAfter(float edge, int count) {
    return std::clamp(static_cast<int>(std::clamp(edge + 0.5F, -1e9F, 1e9F)), 0, count);
}

} // namespace

void Raster::begin(QImage& image, const RingGeometry& geometry) {
    constexpr std::size_t mostStripes = 48;
    if (image.size() != size_ || image.devicePixelRatio() != scale_ || geometry != geometry_ ||
        stripes_.size() > mostStripes) {
        stripes_.clear();
    }
    pixels_ = reinterpret_cast<QRgb*>(image.bits());
    pixelsPerRow_ = image.bytesPerLine() / std::ptrdiff_t{sizeof(QRgb)};
    size_ = image.size();
    scale_ = image.devicePixelRatio();
    geometry_ = geometry;
}

const Raster::Stripe& Raster::stripeBetween(double inner, double outer) {
    const auto [entry, isNew] = stripes_.try_emplace({inner, outer});
    Stripe& stripe = entry->second;
    if (!isNew) {
        return stripe;
    }
    const QPointF centre = geometry_.centre() * scale_;
    const Window window = geometry_.window();
    const double innerRadius = (geometry_.radius() + inner) * scale_;
    const double near = std::max(0.0, innerRadius - 0.5);
    const double far = (geometry_.radius() + outer) * scale_ + 0.5;
    stripe.thickness = static_cast<float>((outer - inner) * scale_);
    stripe.places.reserve(static_cast<std::size_t>(std::min(geometry_.windowPixels(), 4.0 * size_.width()) *
                                                   scale_ * (stripe.thickness + 6) / quadPixels));
    const auto placeAt = [&](int x, double rise) {
        Stripe::Place place{};
        for (int pixel = 0; pixel < quadPixels; ++pixel) {
            const QPointF offset(x + pixel + 0.5 - centre.x(), rise);
            const double turns = turnsOf(offset);
            const double along = window.along(turns < window.start ? turns + 1 : turns);
            place.along[pixel] = static_cast<float>(std::min(along, 0.999999));
            place.depth[pixel] = static_cast<float>(length(offset) - innerRadius);
        }
        return place;
    };
    const auto column = [&](double run) {
        return static_cast<int>(std::clamp(centre.x() + run + 0.5, 0.0, 1.0 * size_.width()));
    };
    for (int y = 0; y < size_.height(); ++y) {
        const double rise = y + 0.5 - centre.y();
        const auto halfChord = [&](double radius) {
            return std::sqrt(std::max(0.0, radius * radius - rise * rise));
        };
        int x = 0;
        const auto runBetween = [&](double left, double right) {
            // The last quad of the left run may reach into the right one.
            x = std::max(x, column(left));
            Stripe::Run run{.x = x, .firstPlace = stripe.places.size(), .endPlace = 0};
            for (const int end = column(right); x < end; x += quadPixels) {
                stripe.places.push_back(placeAt(x, rise));
            }
            run.endPlace = stripe.places.size();
            return run;
        };
        stripe.rows.push_back(
            {runBetween(-halfChord(far), -halfChord(near)), runBetween(halfChord(near), halfChord(far))});
    }
    return stripe;
}

bool Raster::Layer::absorb(const Layer& over) {
    if (&stripe != &over.stripe || !reach.empty() || !over.reach.empty() ||
        (colors.size() != 1 && colors.size() != over.colors.size())) {
        return false;
    }
    colors.resize(over.colors.size(), QRgb{colors.front()});
    for (std::size_t bin = 0; bin < colors.size(); bin += quadPixels) {
        const auto room = static_cast<int>(colors.size() - bin);
        blend(&colors[bin], room, quadAt(&over.colors[bin], room));
    }
    return true;
}

void Raster::fillGround(const QColor& background, std::span<const Track> tracks, const Moment& moment) {
    background_ = background.rgb();
    for (const Track& track : tracks) {
        if (moment.opacity(track.fade) == 0 || track.before.empty()) {
            continue;
        }
        Layer layer{.stripe = stripeBetween(track.inner, track.outer),
                    .colors = trackColors(track, moment, scale_),
                    .reach = track.reach};
        if (layers_.empty() || !layers_.back().absorb(layer)) {
            layers_.push_back(std::move(layer));
        }
    }
}

void Raster::fillRow(int y, const Layer& layer) const {
    QRgb* const pixels = row(y);
    const int width = size_.width();
    const std::span<const QRgb> colors = layer.colors;
    const std::span<const float> reach = layer.reach;
    const QuadFloat thickness = fourTimes(layer.stripe.thickness);
    for (const auto [start, first, end] : layer.stripe.rows[y]) {
        int x = start;
        for (const Stripe::Place place : std::span(layer.stripe.places).subspan(first, end - first)) {
            const QuadFloat filled =
                reach.empty() ? thickness : thickness * binsAt<QuadFloat>(reach, place.along);
            blend(pixels + x, width - x,
                  scaled(binsAt<Quad>(colors, place.along), coverage(place.depth, filled)));
            x += quadPixels;
        }
    }
}

template <typename Kind>
void Raster::fillRows(Rows rows, Kind shape, QRgb color) const {
    const int width = size_.width();
    for (int y = rows.first; y < rows.end; ++y) {
        QRgb* const pixels = row(y);
        const float middle = static_cast<float>(y) + 0.5F;
        const auto [left, right] = shape.span(middle);
        const int end = pixelAfter(right, width);
        for (int x = pixelAfter(left, width); x < end; x += quadPixels) {
            const QuadFloat middles = QuadFloat{0.5F, 1.5F, 2.5F, 3.5F} + static_cast<float>(x);
            blend(pixels + x, width - x, scaled(Quad{} + color, shape.covered(middles, middle)));
        }
    }
}

void Raster::fillStrip(Rows strip) const {
    for (int y = strip.first; background_ && y < strip.end; ++y) {
        std::fill_n(row(y), size_.width(), *background_);
        for (const Layer& layer : layers_) {
            fillRow(y, layer);
        }
    }
    for (const Mark& mark : marks_) {
        if (const Rows rows{std::max(strip.first, mark.rows.first), std::min(strip.end, mark.rows.end)};
            rows.first < rows.end) {
            std::visit([&](const auto& shape) { fillRows(rows, shape, mark.premultiplied); }, mark.shape);
        }
    }
}

// A strip at a time, finished while the processor still holds it: shape by shape, most of the time would go
// on fetching pixels.
void Raster::flush() {
    constexpr int stripPixels = 1 << 16;
    if (!background_ && marks_.empty()) {
        return;
    }
    const auto height = static_cast<std::size_t>(size_.height());
    // Without the ground there is too little to share.
    const std::size_t stripRows =
        background_ ? std::max(16, stripPixels / std::max(1, size_.width())) : height;
    forEachChunk(height, std::max<std::size_t>(1, stripRows), {}, [this](Chunk rows) {
        fillStrip({.first = static_cast<int>(rows.first), .end = static_cast<int>(rows.first + rows.count)});
    });
    background_.reset();
    layers_.clear();
    marks_.clear();
}

void Raster::add(const Shape& shape, float middle, float reach, const QColor& color) {
    marks_.push_back({.rows = {.first = pixelAfter(middle - reach, size_.height()),
                               .end = pixelAfter(middle + reach, size_.height())},
                      .premultiplied = qPremultiply(color.rgba()),
                      .shape = shape});
}

void Raster::fillCircle(QPointF centre, double radius, const QColor& color) {
    const raster::Circle circle{.centre = QVector2D(centre * scale_),
                                .radius = static_cast<float>(radius * scale_ + 0.5)};
    add(circle, circle.centre.y(), circle.radius, color);
}

void Raster::fillRectangle(const QRectF& box, const QColor& color) {
    const QRectF upright = box.normalized();
    const QVector2D first(upright.topLeft() * scale_);
    const QVector2D last(upright.bottomRight() * scale_);
    add(raster::Rectangle{.left = first.x(), .top = first.y(), .right = last.x(), .bottom = last.y()},
        (first.y() + last.y()) / 2, (last.y() - first.y()) / 2 + 0.5F, color);
}

void Raster::fillRoundedBox(const QRectF& box, double radius, const QColor& color) {
    const raster::Box shape{
        .corner = {.centre = QVector2D(box.center() * scale_),
                   .radius = static_cast<float>(radius * scale_ + 0.5)},
        .pull = QVector2D(QPointF(box.width() / 2 - radius, box.height() / 2 - radius) * scale_)};
    add(shape, shape.corner.centre.y(), shape.corner.radius + shape.pull.y(), color);
}

void Raster::fillBar(QPointF from, QPointF to, double width, const QColor& color) {
    const double barLength = length(to - from) * scale_;
    if (barLength < 0.05) {
        return;
    }
    const QVector2D axis((to - from) * scale_ / barLength);
    const auto halfWidth = static_cast<float>(width * scale_ / 2 + 0.5);
    const auto halfLength = static_cast<float>(barLength / 2 + 0.5);
    const raster::Bar bar{.centre = QVector2D((from + to) / 2 * scale_),
                          .axis = axis,
                          .halfWidth = halfWidth,
                          .halfLength = halfLength,
                          .reach = std::abs(axis.x()) * halfLength + std::abs(axis.y()) * halfWidth,
                          .perRise = 1 / std::copysign(std::max(std::abs(axis.y()), 1e-6F), axis.y())};
    add(bar, bar.centre.y(), std::abs(axis.y()) * halfLength + std::abs(axis.x()) * halfWidth, color);
}

void Raster::fillRibbon(const QPolygonF& left, const QPolygonF& right, const QColor& color) {
    for (qsizetype next = 1; next < left.size(); ++next) {
        const QPolygonF corners(
            {left[next - 1] * scale_, right[next - 1] * scale_, left[next] * scale_, right[next] * scale_});
        const QRectF box = corners.boundingRect().adjusted(-1, -1, 1, 1);
        add(raster::Slab{.left = {corners[0], corners[2]},
                         .right = {corners[1], corners[3]},
                         .start = {corners[0], corners[1]},
                         .end = {corners[2], corners[3]},
                         .columns = {box.left(), box.right()}},
            static_cast<float>(box.center().y()), static_cast<float>(box.height() / 2), color);
    }
}

void Raster::drawHairline(const QPolygonF& line, const QPen& pen) {
    const QList<double> pattern = pen.dashPattern();
    double travelled = 0;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF segment(line[index - 1], line[index]);
        const double end = segment.length();
        if (pattern.isEmpty()) {
            fillBar(segment.p1(), segment.p2(), pen.widthF(), pen.color());
            continue;
        }
        const double dash = pattern.front() * pen.widthF();
        const double period = dash + pattern.back() * pen.widthF();
        const auto at = [&](double distance) {
            return segment.pointAt(std::clamp(distance / end, 0.0, 1.0));
        };
        for (int count = qFloor(travelled / period); end > 0 && count * period < travelled + end; ++count) {
            const double start = count * period - travelled;
            fillBar(at(start), at(start + dash), pen.widthF(), pen.color());
        }
        travelled += end;
    }
}

} // namespace ringscope
