#pragma once

#include "app/render/ring_layout.h"
#include "core/placement/ring.h"

#include <QCoreApplication>

#include <array>

namespace ringscope {

// What the parts of the ring's layout share while they fill a Scene. Private to app/render.
class LayoutContext {
    Q_DECLARE_TR_FUNCTIONS(RingLayout)

public:
    LayoutContext(const StepResult& stepResult, const NodeStyle& nodeStyle, const Theme& colors,
                  const RingOptions& ringOptions);

    const StepResult& result;
    const NodeStyle& style;
    const Theme& theme;
    const RingOptions& options;
    const std::vector<NodeId> nodes;
    const HashSpace space;
    // Null for a scheme without one.
    const Ring* const before;
    const Ring* const after;

    Scene scene;
    std::size_t visiblePoints = 0;
    bool namesKeys = false;
    double keyRoom = 0;   // outside the band
    double innerEdge = 0; // outwards, so negative: where the band, or the last lane, ends
    std::optional<QRectF> magnifierStrip;
    PerNode<std::optional<double>> lanes; // outwards; empty when the band is whole
    double laneWidth = 0;
    PerNode<std::optional<QPointF>> flowEnds;

    [[nodiscard]] const RingGeometry& geometry() const { return scene.geometry; }

    // The keys lie where they lay before the step.
    [[nodiscard]] bool keysStay() const {
        return before != nullptr && result.before().keys == result.after().keys;
    }
    // Too small for notes and a magnifier.
    [[nodiscard]] bool isSmall() const {
        return std::min(options.size.width(), options.size.height()) < 380 && !options.targetPeak;
    }
    // Too many points in view for each to have a marker.
    [[nodiscard]] bool isCrowded() const {
        return geometry().windowPixels() < 7 * static_cast<double>(visiblePoints);
    }
    // Outwards, where an arrow to one of the node's markers ends.
    [[nodiscard]] double markerEdge(NodeId node) const {
        return lanes.valueOr(node).value_or(0) + scene.bandHalfWidth + (lanes.size() > 0 ? 3 : 7);
    }
    [[nodiscard]] bool isVisible(QPointF point) const;
    // The colour that marks a moved range among too many nodes for each to be told by its own.
    [[nodiscard]] QRgb changeColor(NodeId from, NodeId to) const {
        return changeColors_[to] != changeColors_[NodeId::None] ? changeColors_[to] : changeColors_[from];
    }
    [[nodiscard]] bool isTouched(NodeId node) const;
    // In focus, or holding the key being sought.
    [[nodiscard]] bool isMarked(NodeId node) const;

    // A label centred on the origin, to be moved into place.
    static Label label(const QString& text, const QFont& font, const QColor& color, Fade fade = Fade::None);
    static Label badge(const QString& text, const QColor& ink, const QColor& backing);
    // The replica's number, or a cross for a point that was skipped.
    [[nodiscard]] Label visitBadge(const Visit& visit, int rank) const;
    void addLabel(Label label, QPointF centre);
    // Puts a label next to `anchor`, towards `away`. If that is taken it tries further off, up to
    // `tries` times, with a line back to the anchor. False if there was no room.
    bool placeLabel(Label label, QPointF anchor, QPointF away, int tries = 1);
    [[nodiscard]] bool isFree(const QRectF& box) const {
        return std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(box); });
    }
    void reserve(const QRectF& box) { taken_.push_back(box); }

    // The line along the ring between two places, cut to what is visible.
    [[nodiscard]] std::vector<QPolygonF> arcLines(double from, double to, double outwards) const;
    void addArcArrow(double from, double to, double outwards, Stroke stroke, double tipOutwards);

private:
    std::vector<NodeId> touched_;
    PerNode<QRgb> changeColors_;
    std::vector<QRectF> taken_;
};

// Items [first, end) of a list, which lie `turn` whole turns on from their own position.
struct VisibleRun {
    std::size_t first;
    std::size_t end;
    double turn;
};

// The items that may show in a window, of a list in order of `endOf`: those up to the wrap, and after it.
template <typename Item, typename EndOf>
std::array<VisibleRun, 2> visibleRuns(std::span<const Item> items, EndOf endOf, HashSpace space,
                                      Window window) {
    const auto firstFrom = [&](double turns) {
        return turns >= 1 ? items.size()
                          : static_cast<std::size_t>(
                                std::ranges::lower_bound(items, space.at(std::max(0.0, turns)), {}, endOf) -
                                items.begin());
    };
    // Rounded up to a whole position, for the toy space, where one is wider than the window can be.
    const double stop = window.start + window.span + 1 / space.size();
    return {
        {{.first = firstFrom(window.start), .end = std::min(items.size(), firstFrom(stop) + 1), .turn = 0},
         {.first = 0, .end = std::min(items.size(), firstFrom(stop - 1) + 1), .turn = 1}}};
}

// Calls `visit(index, from, to)`, in turns, for the arcs that show in a window and that `wanted` accepts.
template <typename Wanted, typename Visit>
void forEachVisibleArc(const Ring& ring, Window window, const Wanted& wanted, const Visit& visit) {
    const std::span<const Arc> arcs = ring.arcs();
    for (const VisibleRun& run : visibleRuns(arcs, ArcEnd{}, ring.space(), window)) {
        for (std::size_t index = run.first; index < run.end; ++index) {
            if (wanted(arcs[index])) {
                visit(index, run.turn + (index == 0 ? 0 : ring.space().fraction(arcs[index - 1].end)),
                      run.turn + (index == ring.size() ? 1 : ring.space().fraction(arcs[index].end)));
            }
        }
    }
}

// From the point before a range to the one that ends it. A range that wraps starts below 0.
inline std::pair<double, double> turnsOf(const MovedRange& range, HashSpace space) {
    const Hash start = space.before(range.first);
    return {space.fraction(start) - (start >= range.last ? 1 : 0), space.fraction(range.last)};
}

inline bool everyArc(const Arc& /*arc*/) {
    return true;
}

// The parts, each in its own file.
void layOutBoard(LayoutContext& context, const QRectF& area);
void layOutBand(LayoutContext& context);
void layOutNodes(LayoutContext& context);
void layOutFlows(LayoutContext& context);
void layOutWalk(LayoutContext& context);
void layOutPoints(LayoutContext& context);
void layOutKeys(LayoutContext& context);
void layOutMagnifier(LayoutContext& context);
void layOutTraffic(LayoutContext& context);
void layOutQuiz(LayoutContext& context);

} // namespace ringscope
