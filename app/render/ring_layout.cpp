#include "app/render/ring_layout.h"

#include "app/render/layout_context.h"

#include <bit>

namespace ringscope {
namespace {

constexpr std::size_t mostLabelledPoints = 40;
constexpr std::size_t mostColouredPoints = 1'000;
constexpr std::size_t mostNamedKeys = 24;

std::size_t pointsIn(const Ring* ring, Window window) {
    if (ring == nullptr) {
        return 0;
    }
    std::size_t count = 0;
    for (const VisibleRun& run : visibleRuns(ring->arcs(), ArcEnd{}, ring->space(), window)) {
        count += run.end - run.first;
    }
    // Each run ends with an arc whose point lies beyond the window.
    return std::min(ring->size(), count - 2);
}

Density densityFor(std::size_t points, std::size_t nodes) {
    // Thin ranges in many colours turn into confetti sooner than those in few.
    constexpr std::size_t fewNodes = 9;
    if (points <= mostLabelledPoints) {
        return Density::Labelled;
    }
    return points <= (nodes <= fewNodes ? mostColouredPoints : mostColouredPoints / 3) ? Density::Coloured
                                                                                       : Density::Neutral;
}

// The frame depends on the whole ring and not on the zoom, so that zooming never makes it jump.
void chooseFrame(LayoutContext& context) {
    const auto mostPoints = [&](Window window) {
        return std::max(pointsIn(context.before, window), pointsIn(context.after, window));
    };
    QRectF area({}, context.options.size);
    const double side = std::min(area.width(), area.height());
    // While tuning, the frame holds still whatever the count.
    const bool dense =
        context.options.targetPeak || densityFor(mostPoints({}), context.nodes.size()) == Density::Neutral;
    context.namesKeys = context.result.after().load.keys <= mostNamedKeys;
    context.scene.bandHalfWidth = std::clamp(side * 0.0155, 6.0, 14.0);
    context.keyRoom = dense ? std::clamp(side * 0.035, 14.0, 30.0) : std::clamp(side * 0.08, 30.0, 70.0);
    if (context.options.targetPeak) {
        context.keyRoom = 4;
    } else if (context.options.traffic) {
        context.keyRoom = 22;
    } else if (context.namesKeys) {
        context.keyRoom = context.isSmall() ? 40 : 58;
    } else if (context.isSmall()) {
        context.keyRoom = dense ? 8 : 20;
    }
    if (dense && !context.isSmall() && !context.options.traffic) {
        context.magnifierStrip = QRectF(20, area.bottom() - 50, area.width() - 40, 26);
        area.setBottom(area.bottom() - 60);
    }
    // Keys' names stand beside the ring, so a picture that is not wide leaves more room for them.
    const bool tight =
        context.namesKeys && !context.isSmall() && !context.options.targetPeak && !context.options.traffic;
    const double forNames = tight ? std::clamp(44 - (area.width() - side) / 2, 0.0, 44.0) : 0;
    context.scene.geometry = RingGeometry(
        area, context.scene.bandHalfWidth + context.keyRoom + forNames + (context.isSmall() ? 4 : 10),
        context.options.camera);
    context.visiblePoints = mostPoints(context.geometry().window());
    context.scene.density = densityFor(context.visiblePoints, context.nodes.size());
    context.innerEdge = -context.scene.bandHalfWidth;
}

void divideIntoLanes(LayoutContext& context) {
    const auto count = static_cast<double>(context.nodes.size());
    context.laneWidth =
        std::min(2 * context.scene.bandHalfWidth + 2, context.geometry().restRadius() * 0.5 / count);
    context.lanes.resize(context.result.after().cluster.idCount());
    context.innerEdge = context.scene.bandHalfWidth;
    for (const NodeId node : context.nodes) {
        context.lanes[node] = context.innerEdge - context.laneWidth / 2;
        context.innerEdge -= context.laneWidth;
    }
}

void markWrapAround(LayoutContext& context) {
    const RingGeometry& geometry = context.geometry();
    if (!context.isVisible(geometry.at(0)) || context.isSmall()) {
        return;
    }
    const auto bits = std::bit_width(context.space.last);
    QString size = QString::number(context.space.last + 1);
    if (bits >= 32) {
        size = bits == 64 ? QStringLiteral("2⁶⁴") : QStringLiteral("2³²");
    }
    const QPointF tickEnd = geometry.at(0, context.innerEdge - 15);
    context.scene.strokes.push_back({.points = {{geometry.at(0, context.scene.bandHalfWidth + 3), tickEnd}},
                                     .color = context.theme.muted,
                                     .width = 1.2});
    const QFont font = uiFont(11);
    const bool isSigned = context.result.after().keys->hash().isSigned;
    const Label end =
        LayoutContext::label(isSigned ? QStringLiteral("2⁶³") : size, font, context.theme.muted);
    const Label start = LayoutContext::label(isSigned ? QStringLiteral("−2⁶³") : QStringLiteral("0"), font,
                                             context.theme.muted);
    context.addLabel(end, tickEnd + QPointF(-end.box.width() / 2 - 1, 1));
    context.addLabel(start, tickEnd + QPointF(start.box.width() / 2 + 1, 1));

    const double turnsPerPixel = 1 / geometry.pixelsPerTurn();
    for (const QPolygonF& line :
         context.arcLines(20 * turnsPerPixel, 46 * turnsPerPixel, context.innerEdge - 16)) {
        context.scene.strokes.push_back(
            {.points = line, .color = context.theme.muted, .width = 1.2, .arrow = true});
        context.reserve(line.boundingRect().adjusted(-2, -3, 2, 3));
    }
}

void layOutLoads(LayoutContext& context) {
    if (!context.options.quiz.conceals) {
        layOutNodes(context);
        layOutFlows(context);
    }
}

// The board goes above the nodes, or beside them where there is more width than height.
void layOutWithoutRing(LayoutContext& context) {
    const QRectF all = QRectF({}, context.options.size).adjusted(14, 10, -14, 0);
    QRectF board = all;
    QRectF nodes = all;
    if (all.width() > 2.1 * all.height()) {
        nodes.setLeft(all.right() - all.height());
        board.setRight(nodes.left() - 10);
        board.setBottom(all.bottom() - 8);
    } else {
        board.setHeight(std::clamp(all.height() * 0.42, 112.0, 250.0));
        nodes.setTop(board.bottom());
    }
    context.scene.geometry = RingGeometry(nodes, 4, {});
    context.scene.density = Density::Coloured;
    layOutBoard(context, board);
    layOutLoads(context);
    layOutTraffic(context);
}

} // namespace

bool canShowLanes(const StepResult& result) {
    const std::size_t count = result.nodes().size();
    return result.after().placement->ring() != nullptr && count > 1 && count <= mostLanes;
}

Scene layOutRing(const StepResult& result, const NodeStyle& style, const Theme& theme,
                 const RingOptions& options) {
    LayoutContext context(result, style, theme, options);
    context.scene.background = theme.canvas;
    context.scene.ink = theme.text;
    context.scene.measure = options.measure;
    if (context.after == nullptr) {
        layOutWithoutRing(context);
        return std::move(context.scene);
    }
    chooseFrame(context);
    if (options.lanes && canShowLanes(result)) {
        divideIntoLanes(context);
    }
    // Labels are placed in this order, and a later one gives way to an earlier.
    layOutBand(context);
    markWrapAround(context);
    layOutLoads(context);
    layOutWalk(context);
    layOutPoints(context);
    if (!options.traffic) {
        layOutKeys(context);
        layOutMagnifier(context);
    }
    layOutTraffic(context);
    layOutQuiz(context);
    return std::move(context.scene);
}

} // namespace ringscope
