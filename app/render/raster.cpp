#include "app/render/raster.h"

#include <cmath>

namespace ringscope {
namespace {

// All four channels times amount / 256.
QRgb scaled(QRgb color, std::uint32_t amount) {
    constexpr std::uint32_t alternate = 0x00FF00FF;
    return ((color & alternate) * amount >> 8U & alternate) |
           ((color >> 8U & alternate) * amount & ~alternate);
}

std::uint32_t in256ths(float fraction) {
    return static_cast<std::uint32_t>(std::clamp(fraction, 0.0F, 1.0F) * 256);
}

void blend(QRgb& pixel, QRgb premultiplied) {
    const auto alpha = static_cast<std::uint32_t>(qAlpha(premultiplied));
    pixel = (premultiplied + scaled(pixel, 255 - alpha + (alpha == 0 ? 1 : 0))) | 0xFF000000U;
}

// The track's colours at this moment, each the average of the bins that one device pixel covers.
std::vector<QRgb> pixelColors(const Track& track, const Moment& moment, double scale) {
    std::vector<QRgb> colors = track.before;
    const std::uint32_t change = in256ths(static_cast<float>(moment.change));
    for (std::size_t bin = 0; bin < track.after.size(); ++bin) {
        if (colors[bin] != track.after[bin]) {
            colors[bin] = scaled(colors[bin], 256 - change) + scaled(track.after[bin], change);
        }
    }
    const auto average = [](QRgb left, QRgb right) {
        return (left & right) + (((left ^ right) & 0xFEFEFEFEU) >> 1U);
    };
    for (std::size_t width = 1; static_cast<double>(width) * scale < binsPerPixel * 0.75; width *= 2) {
        for (std::size_t bin = 0; bin + width < colors.size(); ++bin) {
            colors[bin] = average(colors[bin], colors[bin + width]);
        }
    }
    return colors;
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
    const double near = std::max(0.0, (geometry_.radius() + inner) * scale_ - 1);
    const double far = (geometry_.radius() + outer) * scale_ + 1;
    const auto column = [&](double x) { return static_cast<int>(std::clamp(x, 0.0, 1.0 * size_.width())); };
    for (int y = 0; y < size_.height(); ++y) {
        const double rise = y + 0.5 - centre.y();
        const auto halfChord = [&](double radius) {
            return std::sqrt(std::max(0.0, radius * radius - rise * rise));
        };
        for (const auto& [left, right] :
             {std::pair(-halfChord(far), -halfChord(near)), std::pair(halfChord(near), halfChord(far))}) {
            for (int x = column(centre.x() + left); x < column(centre.x() + right); ++x) {
                const QPointF point = QPointF(x + 0.5, y + 0.5) / scale_;
                const double turns = geometry_.turnsAt(point);
                const double along = window.along(turns < window.start ? turns + 1 : turns);
                table.push_back({.offset = static_cast<std::uint32_t>(y * size_.width() + x),
                                 .along = static_cast<float>(std::min(along, 0.999999)),
                                 .outwards = static_cast<float>(geometry_.outwardsAt(point) * scale_)});
            }
        }
    }
    return table;
}

void Raster::fillTrack(const Track& track, const Moment& moment) {
    const auto opacity = static_cast<float>(moment.opacity(track.fade));
    if (opacity == 0 || track.before.empty()) {
        return;
    }
    const std::vector<QRgb> colors = pixelColors(track, moment, scale_);
    const auto bins = static_cast<float>(colors.size());
    const auto reaches = static_cast<float>(track.reach.size());
    const auto inner = static_cast<float>(track.inner * scale_);
    const auto thickness = static_cast<float>((track.outer - track.inner) * scale_);
    for (const RingPixel& pixel : pixelsBetween(track.inner, track.outer)) {
        const QRgb color = colors[static_cast<std::uint32_t>(pixel.along * bins)];
        if (color == 0) {
            continue;
        }
        const float reach =
            track.reach.empty() ? 1 : track.reach[static_cast<std::uint32_t>(pixel.along * reaches)];
        const float depth = pixel.outwards - inner;
        const float covered = std::min(depth + 0.5F, thickness * reach) - std::max(depth - 0.5F, 0.0F);
        blend(pixels_[pixel.offset], scaled(color, in256ths(covered * opacity + 0.001F)));
    }
}

template <typename Coverage>
void Raster::blendBox(const QRectF& box, const QColor& color, const Coverage& coverage) {
    const QRgb premultiplied = qPremultiply(color.rgba());
    const QRect pixels = (box & QRectF({}, size_)).toAlignedRect();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        QRgb* const row = pixels_ + static_cast<std::ptrdiff_t>(y) * size_.width();
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            if (const float covered = coverage(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
                covered > 0) {
                blend(row[x], scaled(premultiplied, in256ths(covered)));
            }
        }
    }
}

void Raster::fillCircle(QPointF centre, double radius, const QColor& color) {
    const auto centreX = static_cast<float>(centre.x() * scale_);
    const auto centreY = static_cast<float>(centre.y() * scale_);
    const auto edge = static_cast<float>(radius * scale_ + 0.5);
    blendBox(QRectF(centreX - edge, centreY - edge, 2 * edge, 2 * edge), color, [&](float x, float y) {
        return edge - std::sqrt((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY));
    });
}

void Raster::fillBar(QPointF from, QPointF to, double width, const QColor& color) {
    const double barLength = length(to - from) * scale_;
    if (barLength < 0.05) {
        return;
    }
    const QPointF middle = (from + to) / 2 * scale_;
    const QPointF axis = (to - from) * scale_ / barLength;
    const double halfWidth = width * scale_ / 2 + 0.5;
    const QRectF box = QRectF(from * scale_, to * scale_)
                           .normalized()
                           .adjusted(-halfWidth, -halfWidth, halfWidth, halfWidth);
    blendBox(box, color, [&](float x, float y) {
        const QPointF offset = QPointF(x, y) - middle;
        const double across = halfWidth - std::abs(offset.x() * axis.y() - offset.y() * axis.x());
        const double along = barLength / 2 + 0.5 - std::abs(QPointF::dotProduct(offset, axis));
        return static_cast<float>(std::min(across, along));
    });
}

} // namespace ringscope
