#include "app/render/layout_context.h"

namespace ringscope {

LayoutContext::LayoutContext(const StepResult& stepResult, const NodeStyle& nodeStyle, const Theme& colors,
                             const RingOptions& ringOptions)
    : result(stepResult),
      style(nodeStyle),
      theme(colors),
      options(ringOptions),
      nodes(result.nodes()),
      space(result.after().keys->hash().space),
      before(result.before().placement->ring()),
      after(result.after().placement->ring()),
      flowEnds(result.after().cluster.idCount()),
      touched_(touchedNodes(result.transition.change)),
      changeColors_(flowEnds.size(), theme.accent.rgb()) {
    // Thin ranges in more colours than this are confetti.
    if (constexpr std::size_t mostColors = 2; touched_.size() <= mostColors) {
        for (const NodeId node : touched_) {
            changeColors_[node] = style.color(node).rgb();
        }
    }
}

bool LayoutContext::isVisible(QPointF point) const {
    return geometry().area().adjusted(-15, -15, 15, 65).contains(point);
}

bool LayoutContext::isTouched(NodeId node) const {
    constexpr std::size_t mostToldApart = 9;
    return touched_.size() <= mostToldApart && std::ranges::binary_search(touched_, node);
}

bool LayoutContext::isMarked(NodeId node) const {
    return node == options.focus ||
           (options.found != nullptr && std::ranges::count(options.found->lookup.nodes, node) > 0);
}

Label LayoutContext::label(const QString& text, const QFont& font, const QColor& color, Fade fade) {
    const ShapedText shaped(text, font);
    QRectF box(0, 0, shaped.width() + 6, shaped.height());
    box.moveCenter({});
    return {.box = box, .text = text, .shaped = shaped, .color = color, .fade = fade};
}

Label LayoutContext::badge(const QString& text, const QColor& ink, const QColor& backing) {
    Label result = label(text, uiFont(11, QFont::DemiBold), ink);
    result.box.adjust(-3, -1, 3, 1);
    result.backing = backing;
    return result;
}

Label LayoutContext::visitBadge(const Visit& visit, int rank) const {
    const QColor color = style.color(visit.node);
    return visit.taken() ? badge(QString::number(rank), inkOn(color), color)
                         : badge(QStringLiteral("×"), theme.muted, theme.band);
}

void LayoutContext::addLabel(Label label, QPointF centre) {
    label.box.moveCenter(centre);
    reserve(label.box);
    scene.labels.push_back(std::move(label));
}

bool LayoutContext::placeLabel(Label label, QPointF anchor, QPointF away, int tries) {
    const QSizeF half = label.box.size() / 2;
    const auto clear = [](double component) { return std::clamp(component * 2.5, -1.0, 1.0); };
    const QPointF first = anchor + QPointF(clear(away.x()) * half.width(), clear(away.y()) * half.height());
    const QRectF area =
        geometry().area().adjusted(half.width(), half.height(), -half.width(), -half.height());
    const double row = label.box.height() * (away.y() < 0 ? -1 : 1);
    for (int attempt = 0; attempt < tries; ++attempt) {
        // Row by row away from the ring's middle, and in each row centred, then to either side.
        const int rows = attempt / 3;
        const double aside = std::array{0.0, 1.0, -1.0}.at(attempt % 3) * (half.width() + 4);
        const QPointF wanted = first + QPointF(aside, rows * row);
        const QPointF centre(std::max(area.left(), std::min(area.right(), wanted.x())), wanted.y());
        label.box.moveCenter(centre);
        const QPointF nearest(std::clamp(anchor.x(), label.box.left(), label.box.right()),
                              std::clamp(anchor.y(), label.box.top(), label.box.bottom()));
        const bool backwards = attempt > 0 && QPointF::dotProduct(centre - anchor, away) < half.height();
        if (!area.contains(centre) || backwards || !isFree(label.box)) {
            continue;
        }
        if (length(nearest - anchor) > 6) {
            scene.strokes.push_back(
                {.points = {{anchor, nearest}}, .color = theme.neutral, .fade = label.fade});
        }
        addLabel(std::move(label), centre);
        return true;
    }
    return false;
}

std::vector<QPolygonF> LayoutContext::arcLines(double from, double to, double outwards) const {
    constexpr double pixelsPerSegment = 8;
    const Window window = geometry().window();
    const auto line = [&](double start, double stop) {
        const int segments =
            1 + static_cast<int>((stop - start) * geometry().pixelsPerTurn() / pixelsPerSegment);
        QPolygonF points;
        for (int segment = 0; segment <= segments; ++segment) {
            points << geometry().at(std::lerp(start, stop, 1.0 * segment / segments), outwards);
        }
        return points;
    };
    if (window.span == 1) {
        return {line(from, to)};
    }
    std::vector<QPolygonF> lines;
    for (const double turn : {-1.0, 0.0, 1.0}) {
        const double start = std::max(from, window.start + turn);
        const double stop = std::min(to, window.start + turn + window.span);
        if (start <= stop) {
            lines.push_back(line(start, stop));
        }
    }
    return lines;
}

void LayoutContext::addArcArrow(double from, double to, double outwards, Stroke stroke, double tipOutwards) {
    to += to < from ? 1 : 0;
    const double corner = std::max(from, to - 5 / geometry().pixelsPerTurn());
    const QPointF tip = geometry().at(to, tipOutwards);
    std::vector<QPolygonF> lines = arcLines(from, corner, outwards);
    for (QPolygonF& line : lines) {
        stroke.arrow = &line == &lines.back() && isVisible(tip);
        if (stroke.arrow) {
            const double inwards = tipOutwards < outwards ? -1 : 1;
            line << geometry().at(std::lerp(corner, to, 0.7), outwards + 1.5 * inwards)
                 << geometry().at(to, outwards + 5 * inwards) << tip;
        }
        stroke.points = line;
        scene.strokes.push_back(stroke);
    }
}

} // namespace ringscope
