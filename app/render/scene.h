#pragma once

#include "app/render/moment.h"
#include "app/render/ring_geometry.h"
#include "app/render/shaped_text.h"
#include "core/analysis/load.h"
#include "core/hash/hash.h"

#include <QColor>
#include <QPolygonF>

#include <optional>
#include <vector>

namespace ringscope {

enum class Density : std::uint8_t { Labelled, Coloured, Neutral };

// Sub-pixel bins along the visible window, so that drawing costs the same for any number of ranges.
inline constexpr double binsPerPixel = 4;

// A concentric stripe, coloured bin by bin. Colours are premultiplied.
struct Track {
    double inner;
    double outer;
    Fade fade = Fade::None;
    std::vector<QRgb> before{};
    std::vector<QRgb> after{};  // empty if the step does not change it
    std::vector<float> reach{}; // if not empty, how much of its thickness each bin fills
};

struct Marker {
    QPointF at;
    double radius;
    QColor color;
    QString text;
    bool failed;
    Fade fade;
    NodeId node;
    std::uint32_t vnode;
    Hash position;
};

// A key never moves: only its colour does.
struct KeyDot {
    QPointF at;
    double radius;
    QColor rest; // before the step lights up
    QColor before;
    QColor after;
    double turn = 0.5; // when it changes, from 0 for the first key to 1 for the last
    Fade fade = Fade::None;
};

struct Disc {
    NodeId node;
    Tween<QPointF> at;
    Tween<double> radius;
    Tween<double> amount;
    double room; // the radius that it may fill
    QColor color;
    QString name;
    bool showsAmount;
    QString status; // why it has no load after the step, if it has none
    Fade fade;
    bool focused;
};

// From the fair-share circle, outwards for more than a fair share.
struct Spoke {
    NodeId node;
    QPointF base;
    QPointF outwards;
    Tween<double> length;
    double width;
    QColor color;
};

struct Ribbon {
    QPointF from;
    QPointF bend;
    QPointF to;
    double width;
    double opacity;
    QColor fromColor;
    QColor toColor;

    [[nodiscard]] QPointF at(double along, double aside) const;
};

struct Particle {
    std::size_t ribbon;
    double delay; // 0 to 1
    double aside; // -1 to 1, across the ribbon
};

// A request on its way to a node.
struct Flight {
    enum class Shape : std::uint8_t { Dot, Ring, Cross };
    static constexpr std::size_t beats = 3;

    QPointF from;
    QPointF to;
    double start; // in beats, from the start of the present one
    Shape shape;
    QColor color;
};

struct Stroke {
    QPolygonF points;
    QColor color;
    double width = 1;
    bool dashed = false;
    bool arrow = false;
    Fade fade = Fade::None;
};

struct Label {
    QRectF box;
    QString text;
    ShapedText shaped;
    QColor color;
    Fade fade = Fade::None;
    QColor backing = Qt::transparent;
};

// A box that stands for a range, a bucket, a slot or a load.
struct Cell {
    QRectF box;
    NodeId node;
    Tween<QColor> color;
    std::optional<double> turn{}; // as a key's; without it, the colour changes as the step lights up
};

// Everything in the ring picture, for the whole of a step. Painting, hit-testing and tests all read it.
struct Scene {
    RingGeometry geometry;
    Density density = Density::Labelled;
    Measure measure = Measure::Keys;
    QColor background;
    QColor ink;
    double bandHalfWidth = 0;
    double particleRadius = 2;
    std::vector<Track> tracks;
    std::vector<KeyDot> keys;
    std::vector<Ribbon> ribbons;
    std::vector<Particle> particles;
    std::vector<Flight> flights;
    std::vector<Spoke> spokes;
    std::vector<Stroke> guides; // the circles that spokes are read against
    std::vector<Disc> discs;
    std::vector<Stroke> strokes;
    std::vector<Marker> markers;
    std::vector<Cell> cells;
    std::vector<Label> labels;

    // Both look at the picture as the step leaves it.
    [[nodiscard]] const Marker* markerAt(QPointF point) const;
    [[nodiscard]] NodeId nodeAt(QPointF point) const;
};

} // namespace ringscope
