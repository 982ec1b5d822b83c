#include "app/render/raster.h"

#include "app/render/track_colors.h"

#include <QVector2D>

#include <cmath>

namespace ringscope {
namespace {

// How much of a pixel whose middle is `depth` into a stripe lies inside it.
std::uint32_t coverage(float depth, float thickness) {
    return in256ths(std::min(depth + 0.5F, thickness) - std::max(depth - 0.5F, 0.0F) + 0.001F);
}

void blend(QRgb& pixel, QRgb premultiplied) {
    pixel = (premultiplied + scaled(pixel, 256 - (premultiplied >> 24U))) | 0xFF000000U;
}

} // namespace

void Raster::begin(QImage& image, const RingGeometry& geometry) {
    constexpr std::size_t mostTables = 48;
    if (image.size() != size_ || image.devicePixelRatio() != scale_ || geometry != geometry_ ||
        tables_.size() > mostTables) {
        tables_.clear();
    }
    pixels_ = reinterpret_cast<QRgb*>(image.bits());
    size_ = image.size();
    scale_ = image.devicePixelRatio();
    geometry_ = geometry;
}

const std::vector<Raster::RingPixel>& Raster::pixelsBetween(double inner, double outer) {
    const auto [entry, isNew] = tables_.try_emplace({inner, outer});
    std::vector<RingPixel>& table = entry->second;
    if (!isNew) {
        return table;
    }
    const QPointF centre = geometry_.centre() * scale_;
    const Window window = geometry_.window();
    const double innerRadius = (geometry_.radius() + inner) * scale_;
    const auto thickness = static_cast<float>((outer - inner) * scale_);
    const double near = std::max(0.0, innerRadius - 0.5);
    const double far = (geometry_.radius() + outer) * scale_ + 0.5;
    table.reserve(static_cast<std::size_t>(std::min(geometry_.windowPixels(), 4.0 * size_.width()) * scale_ *
                                           (thickness + 3)));
    const auto column = [&](double x) {
        return static_cast<int>(std::clamp(x + 0.5, 0.0, 1.0 * size_.width()));
    };
    for (int y = 0; y < size_.height(); ++y) {
        const double rise = y + 0.5 - centre.y();
        const auto halfChord = [&](double radius) {
            return std::sqrt(std::max(0.0, radius * radius - rise * rise));
        };
        for (const auto& [left, right] :
             {std::pair(-halfChord(far), -halfChord(near)), std::pair(halfChord(near), halfChord(far))}) {
            for (int x = column(centre.x() + left); x < column(centre.x() + right); ++x) {
                const double run = x + 0.5 - centre.x();
                const double turns = turnsOf({run, rise});
                const double along = window.along(turns < window.start ? turns + 1 : turns);
                const auto depth = static_cast<float>(std::sqrt(run * run + rise * rise) - innerRadius);
                table.push_back({.offset = static_cast<std::uint32_t>(y * size_.width() + x),
                                 .along = static_cast<float>(std::min(along, 0.999999)),
                                 .depth = depth,
                                 .covered = coverage(depth, thickness)});
            }
        }
    }
    return table;
}

void Raster::fillTrack(const Track& track, const Moment& moment) {
    if (moment.opacity(track.fade) == 0 || track.before.empty()) {
        return;
    }
    const std::vector<QRgb> colors = trackColors(track, moment, scale_);
    const auto bins = static_cast<float>(colors.size());
    const std::vector<RingPixel>& table = pixelsBetween(track.inner, track.outer);
    QRgb* const pixels = pixels_;
    if (track.reach.empty()) {
        for (const RingPixel& pixel : table) {
            blend(pixels[pixel.offset], scaled(colors[static_cast<int>(pixel.along * bins)], pixel.covered));
        }
        return;
    }
    const auto reaches = static_cast<float>(track.reach.size());
    const auto thickness = static_cast<float>((track.outer - track.inner) * scale_);
    for (const RingPixel& pixel : table) {
        if (const float reach = thickness * track.reach[static_cast<int>(pixel.along * reaches)];
            pixel.depth < reach + 0.5F) {
            blend(pixels[pixel.offset],
                  scaled(colors[static_cast<int>(pixel.along * bins)], coverage(pixel.depth, reach)));
        }
    }
}

template <typename Span, typename Coverage>
void Raster::blendRows(float top, float bottom, const QColor& color, const Span& span,
                       const Coverage& covered) {
    const QRgb premultiplied = qPremultiply(color.rgba());
    const auto pixel = [](float edge, int count) {
        return static_cast<int>(std::clamp(edge + 0.5F, 0.0F, static_cast<float>(count)));
    };
    const int width = size_.width();
    const int endRow = pixel(bottom, size_.height());
    for (int y = pixel(top, size_.height()); y < endRow; ++y) {
        QRgb* const row = pixels_ + static_cast<std::ptrdiff_t>(y) * width;
        const float middle = static_cast<float>(y) + 0.5F;
        const auto [left, right] = span(middle);
        const int end = pixel(right, width);
        for (int x = pixel(left, width); x < end; ++x) {
            blend(row[x], scaled(premultiplied, in256ths(covered(static_cast<float>(x) + 0.5F, middle))));
        }
    }
}

void Raster::fillCircle(QPointF centre, double radius, const QColor& color) {
    const auto centreX = static_cast<float>(centre.x() * scale_);
    const auto centreY = static_cast<float>(centre.y() * scale_);
    const auto edge = static_cast<float>(radius * scale_ + 0.5);
    blendRows(
        centreY - edge, centreY + edge, color,
        [&](float /*y*/) { return std::pair(centreX - edge, centreX + edge); },
        [&](float x, float y) {
            return edge - std::sqrt((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY));
        });
}

void Raster::fillBar(QPointF from, QPointF to, double width, const QColor& color) {
    const double barLength = length(to - from) * scale_;
    if (barLength < 0.05) {
        return;
    }
    const QVector2D middle((from + to) / 2 * scale_);
    const QVector2D axis((to - from) * scale_ / barLength);
    const auto halfWidth = static_cast<float>(width * scale_ / 2 + 0.5);
    const auto halfLength = static_cast<float>(barLength / 2 + 0.5);
    const float reachX = std::abs(axis.x()) * halfLength + std::abs(axis.y()) * halfWidth;
    const float reachY = std::abs(axis.y()) * halfLength + std::abs(axis.x()) * halfWidth;
    const float perRise = 1 / std::copysign(std::max(std::abs(axis.y()), 1e-6F), axis.y());
    const auto span = [&](float y) {
        const float crossing = (y - middle.y()) * axis.x() * perRise;
        const float half = halfWidth * std::abs(perRise);
        return std::pair(middle.x() + std::max(-reachX, crossing - half),
                         middle.x() + std::min(reachX, crossing + half));
    };
    blendRows(middle.y() - reachY, middle.y() + reachY, color, span, [&](float x, float y) {
        const QVector2D offset = QVector2D(x, y) - middle;
        const float across = halfWidth - std::abs(offset.x() * axis.y() - offset.y() * axis.x());
        const float along = halfLength - std::abs(QVector2D::dotProduct(offset, axis));
        return std::min(across, 1.0F) * std::clamp(along, 0.0F, 1.0F);
    });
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
