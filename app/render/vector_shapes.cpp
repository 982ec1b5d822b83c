#include "app/render/vector_shapes.h"

#include "app/render/track_colors.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace ringscope {
namespace {

// Neighbouring bins of one colour.
struct Stretch {
    std::size_t first;
    std::size_t end;
    QRgb color;
};

std::vector<Stretch> stretchesOf(const std::vector<QRgb>& colors, std::size_t stride) {
    std::vector<Stretch> stretches;
    for (std::size_t bin = 0; bin < colors.size(); bin += stride) {
        if (stretches.empty() || stretches.back().color != colors[bin]) {
            stretches.push_back({.first = bin, .end = bin, .color = colors[bin]});
        }
        stretches.back().end = std::min(bin + stride, colors.size());
    }
    return stretches;
}

// To 16 levels a channel.
QRgb coarse(QRgb color) {
    const auto level = [](int channel) { return (channel + 8) / 17 * 17; };
    return qRgba(level(qRed(color)), level(qGreen(color)), level(qBlue(color)), level(qAlpha(color)));
}

} // namespace

QPolygonF VectorShapes::sector(const Track& track, double from, double to) const {
    const Window window = geometry_.window();
    // Chords this short stray from the circle by a fiftieth of a pixel.
    const double chord = track.reach.empty() ? std::sqrt(0.16 * geometry_.radius()) : 2;
    const int chords = std::max(1, qCeil((to - from) * geometry_.windowPixels() / chord));
    QPolygonF outline(qsizetype{2} * (chords + 1));
    for (int index = 0; index <= chords; ++index) {
        const double along = std::lerp(from, to, 1.0 * index / chords);
        double reach = 1;
        if (!track.reach.empty()) {
            const auto bins = static_cast<double>(track.reach.size());
            reach = track.reach[static_cast<std::size_t>(std::clamp(along * bins, 0.0, bins - 1))];
        }
        const double turns = window.start + along * window.span;
        outline[index] = geometry_.at(turns, std::lerp(track.inner, track.outer, reach));
        outline[outline.size() - 1 - index] = geometry_.at(turns, track.inner);
    }
    return outline;
}

void VectorShapes::fillGround(const QColor& background, std::span<const Track> tracks, const Moment& moment) {
    painter_.fillRect(QRect({}, size_), background);
    for (const Track& track : tracks) {
        fillTrack(track, moment);
    }
}

void VectorShapes::fillTrack(const Track& track, const Moment& moment) {
    constexpr std::size_t mostStretches = 1'000;
    std::vector<Stretch> stretches = stretchesOf(trackColors(track, moment, binsPerPixel), 1);
    if (stretches.size() > mostStretches) {
        stretches = stretchesOf(trackColors(track, moment, 1), static_cast<std::size_t>(binsPerPixel));
    }
    const auto bins = static_cast<double>(track.before.size());
    const double pixel = 1 / geometry_.windowPixels();
    // One path for each colour keeps the file small. Slivers are blends, so they share a few.
    std::map<QRgb, QPainterPath> paths;
    for (std::size_t index = 0; index < stretches.size(); ++index) {
        const Stretch& stretch = stretches[index];
        const double from = static_cast<double>(stretch.first) / bins;
        const double to = static_cast<double>(stretch.end) / bins;
        const QRgb plain = qUnpremultiply(stretch.color);
        const QRgb color = to - from < 1.1 * pixel ? coarse(plain) : plain;
        if (qAlpha(color) == 0) {
            continue;
        }
        // Shapes that only touch let a hairline of the background through.
        const bool laps = qAlpha(color & stretches[(index + 1) % stretches.size()].color) == 255;
        paths[color].addPolygon(sector(track, from, laps ? to + 0.4 * pixel : to));
    }
    for (auto& [color, path] : paths) {
        path.setFillRule(Qt::WindingFill);
        painter_.fillPath(path, QColor::fromRgba(color));
    }
}

void VectorShapes::fillCircle(QPointF centre, double radius, const QColor& color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawEllipse(centre, radius, radius);
}

void VectorShapes::fillRectangle(const QRectF& box, const QColor& color) {
    painter_.fillRect(box, color);
}

void VectorShapes::fillRoundedBox(const QRectF& box, double radius, const QColor& color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawRoundedRect(box, radius, radius);
}

void VectorShapes::fillBar(QPointF from, QPointF to, double width, const QColor& color) {
    painter_.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    painter_.drawLine(from, to);
}

void VectorShapes::fillRibbon(const QPolygonF& left, const QPolygonF& right, const QColor& color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawPolygon(left + QList<QPointF>(right.rbegin(), right.rend()), Qt::WindingFill);
}

void VectorShapes::drawHairline(const QPolygonF& line, const QPen& pen) {
    painter_.setPen(pen);
    painter_.drawPolyline(line);
}

} // namespace ringscope
