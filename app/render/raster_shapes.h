#pragma once

#include "app/render/quad.h"

#include <QVector2D>

#include <algorithm>
#include <cmath>
#include <utility>

// What Raster fills, in device pixels. Each gives the `span` of a row that it may touch, and how much of
// each pixel there is `covered`.
namespace ringscope::raster {

struct Circle {
    QVector2D centre;
    float radius; // with half a pixel for the soft edge

    [[nodiscard]] std::pair<float, float> span(float /*y*/) const {
        return {centre.x() - radius, centre.x() + radius};
    }

    [[nodiscard]] QuadFloat covered(QuadFloat x, float y) const {
        const QuadFloat squares = (x - centre.x()) * (x - centre.x()) + (y - centre.y()) * (y - centre.y());
        return radius - QuadFloat{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]),
                                  std::sqrt(squares[3])};
    }
};

struct Rectangle {
    float left;
    float top;
    float right;
    float bottom;

    [[nodiscard]] std::pair<float, float> span(float /*y*/) const { return {left - 0.5F, right + 0.5F}; }

    [[nodiscard]] QuadFloat covered(QuadFloat x, float y) const {
        return (lesser(x + 0.5F, fourTimes(right)) - greater(x - 0.5F, fourTimes(left))) *
               (std::min(y + 0.5F, bottom) - std::max(y - 0.5F, top));
    }
};

// A circle, pulled apart.
struct Box {
    Circle corner;
    QVector2D pull; // to each side

    [[nodiscard]] std::pair<float, float> span(float y) const {
        const auto [left, right] = corner.span(y);
        return {left - pull.x(), right + pull.x()};
    }

    [[nodiscard]] QuadFloat covered(QuadFloat x, float y) const {
        const QVector2D centre = corner.centre;
        return corner.covered(centre.x() + greater(magnitude(x - centre.x()) - pull.x(), fourTimes(0)),
                              centre.y() + std::max(std::abs(y - centre.y()) - pull.y(), 0.0F));
    }
};

struct Bar {
    QVector2D centre;
    QVector2D axis;
    float halfWidth; // both with half a pixel for the soft edge
    float halfLength;
    float reach;   // to either side of the centre
    float perRise; // the way along the axis for each row

    [[nodiscard]] std::pair<float, float> span(float y) const {
        const float crossing = (y - centre.y()) * axis.x() * perRise;
        const float half = halfWidth * std::abs(perRise);
        return {centre.x() + std::max(-reach, crossing - half),
                centre.x() + std::min(reach, crossing + half)};
    }

    [[nodiscard]] QuadFloat covered(QuadFloat x, float y) const {
        const QuadFloat run = x - centre.x();
        const float rise = y - centre.y();
        return withinUnit(halfWidth - magnitude(run * axis.y() - rise * axis.x())) *
               withinUnit(halfLength - magnitude(run * axis.x() + rise * axis.y()));
    }
};

// A piece of a ribbon: soft along its sides, and cut where it meets the next, so that no joint shows.
struct Slab {
    struct Edge {
        QVector2D point;
        QVector2D normal;

        Edge(QPointF from, QPointF to)
            : point(from), normal(QVector2D(QPointF(from.y() - to.y(), to.x() - from.x())).normalized()) {}

        // How far to the right of the edge, looking along it.
        [[nodiscard]] QuadFloat distance(QuadFloat x, float y) const {
            return (x - point.x()) * normal.x() + (y - point.y()) * normal.y();
        }

        // Narrows a span of a row to where `side` times the distance is over -1.
        void cut(std::pair<float, float>& span, float y, float side) const {
            const float across = side * normal.x();
            if (std::abs(across) > 0.01F) {
                const float x = point.x() - (1 + side * (y - point.y()) * normal.y()) / across;
                span = across > 0 ? std::pair(std::max(span.first, x), span.second)
                                  : std::pair(span.first, std::min(span.second, x));
            }
        }
    };

    Edge left; // these two point the way that the ribbon runs
    Edge right;
    Edge start; // and these two from left to right
    Edge end;
    std::pair<float, float> columns;

    [[nodiscard]] std::pair<float, float> span(float y) const {
        std::pair<float, float> span = columns;
        left.cut(span, y, 1);
        right.cut(span, y, -1);
        return span;
    }

    [[nodiscard]] QuadFloat covered(QuadFloat x, float y) const {
        const QuadFloat across =
            withinUnit(0.5F + left.distance(x, y)) * withinUnit(0.5F - right.distance(x, y));
        return (start.distance(x, y) <= 0) & (end.distance(x, y) > 0) ? across : fourTimes(0);
    }
};

} // namespace ringscope::raster
