#include "app/common/term_text.h"
#include "app/common/text.h"
#include "app/render/layout_context.h"

namespace ringscope {
namespace {

double placeToMagnify(const LayoutContext& context, double span) {
    if (context.options.magnifier) {
        return *context.options.magnifier;
    }
    if (context.options.found != nullptr) {
        // The walk goes to the right, so the key sits towards the left.
        return context.space.fraction(context.options.found->lookup.hash) + span * 0.25;
    }
    const double nearest = context.geometry().turnsAt(context.geometry().area().center() + QPointF(0, 1));
    const std::span<const MovedRange> ranges = context.result.migration().ranges;
    const auto moved = std::ranges::lower_bound(ranges, context.space.at(nearest), {}, &MovedRange::last);
    if (context.geometry().window().span < 1 || moved == ranges.end()) {
        return nearest;
    }
    const auto nearby = std::span(moved, ranges.end()).first(std::min<std::size_t>(4, ranges.end() - moved));
    return context.space.fraction(
        std::ranges::max(nearby, {}, [](const MovedRange& range) { return range.last - range.first; }).last);
}

class Magnifier {
public:
    Magnifier(LayoutContext& context, const QRectF& strip) : context_(context), strip_(strip) {
        constexpr double pixelsPerRange = 30;
        const double span =
            std::min(0.5, strip.width() / pixelsPerRange / (static_cast<double>(context.after->size()) + 1));
        const double start = placeToMagnify(context, span) - span / 2;
        window_ = {.start = start - std::floor(start), .span = span};
    }

    void layOut() {
        const Theme& theme = context_.theme;
        // A zoomed ring runs on under the strip.
        const QRectF shelf(0, context_.geometry().area().bottom(), context_.options.size.width(), 60);
        context_.scene.cells.push_back(
            {.box = shelf, .node = NodeId::None, .color = {.from = theme.canvas, .to = theme.canvas}});
        forEachVisibleArc(*context_.after, window_, everyArc,
                          [&](std::size_t index, double from, double to) { addCell(index, from, to); });
        addChanges();
        addPointer();
        if (context_.options.found != nullptr) {
            addWalk(context_.options.found->lookup);
        }
        const Label note = LayoutContext::label(
            LayoutContext::tr("Magnifier: %1 of the ring, %2 in all")
                .arg(percentText(window_.span), TermText::points(context_.after->size())),
            uiFont(11), theme.muted);
        context_.addLabel(note, strip_.bottomLeft() + QPointF(note.box.width() / 2 - 3, 12));
    }

private:
    [[nodiscard]] double xAt(double turns) const {
        return strip_.left() + std::clamp(window_.along(turns), 0.0, 1.0) * strip_.width();
    }

    [[nodiscard]] std::optional<double> xOf(Hash hash) const {
        const double turns = context_.space.fraction(hash);
        const double unwrapped = turns < window_.start ? turns + 1 : turns;
        return window_.along(unwrapped) <= 1 ? std::optional(xAt(unwrapped)) : std::nullopt;
    }

    void addCell(std::size_t index, double from, double to) {
        const QRectF box(QPointF(xAt(from), strip_.top()), QPointF(xAt(to) - 1, strip_.bottom()));
        if (box.width() < 0.2) {
            return;
        }
        const NodeId owner = context_.after->arcs()[index].owner;
        const bool lit = context_.isMarked(owner) || context_.isTouched(owner);
        const QColor color = lit && owner != NodeId::None ? context_.style.color(owner) : context_.theme.band;
        context_.scene.cells.push_back(
            {.box = box,
             .node = owner,
             .color = {.from = context_.isTouched(owner) ? context_.theme.band : color, .to = color}});
        if (box.width() > 10) {
            const Label name =
                LayoutContext::label(context_.style.shortName(owner), uiFont(10), inkOn(color));
            if (name.box.width() - 4 <= box.width()) {
                context_.addLabel(name, box.center());
            }
        }
    }

    // A bar over each range that moved.
    void addChanges() {
        const std::span<const MovedRange> ranges = context_.result.migration().ranges;
        for (const VisibleRun& run : visibleRuns(ranges, &MovedRange::last, context_.space, window_)) {
            for (const MovedRange& range : ranges.subspan(run.first, run.end - run.first)) {
                const auto [from, to] = turnsOf(range, context_.space);
                const QRectF box(QPointF(xAt(run.turn + from), strip_.top() - 4),
                                 QPointF(xAt(run.turn + to), strip_.top() - 1));
                if (box.width() > 0.2) {
                    context_.scene.cells.push_back(
                        {.box = box,
                         .node = range.to,
                         .color = {.from = context_.theme.canvas,
                                   .to = context_.changeColor(range.from, range.to)}});
                }
            }
        }
    }

    void addPointer() {
        const double middle = window_.start + window_.span / 2;
        const double half = context_.scene.bandHalfWidth;
        const QPointF place = context_.geometry().at(middle, half + 2);
        if (!context_.geometry().area().contains(place)) {
            return;
        }
        context_.scene.strokes.push_back({.points = {{context_.geometry().at(middle, -half - 12),
                                                      context_.geometry().at(middle, -half - 2)}},
                                          .color = context_.theme.text,
                                          .width = 1.4,
                                          .arrow = true});
        if (std::abs(middle - 0.5) < 0.03 && context_.geometry().window().span == 1) {
            context_.scene.strokes.push_back(
                {.points = {{strip_.topLeft() - QPointF(0, 5), place, strip_.topRight() - QPointF(0, 5)}},
                 .color = context_.theme.border});
        }
    }

    void addWalk(const Lookup& lookup) {
        const std::optional<double> start = xOf(lookup.hash);
        const auto* walk = std::get_if<RingWalk>(&lookup.working);
        if (!start || walk == nullptr) {
            return;
        }
        const double top = strip_.top() - 14;
        std::vector<Stroke>& strokes = context_.scene.strokes;
        strokes.push_back({.points = QList<QPointF>{{*start, top}, {*start, strip_.bottom()}},
                           .color = context_.theme.text,
                           .width = 2});
        double from = *start;
        int rank = 0;
        for (const Visit& visit : walk->visits) {
            rank += visit.taken() ? 1 : 0;
            if (const std::optional<double> x = xOf(visit.position)) {
                strokes.push_back({.points = QList<QPointF>{{from, top}, {*x, top}, {*x, strip_.top()}},
                                   .color = context_.theme.text,
                                   .width = 1.2});
                // Side by side where the points are closer than their badges are wide.
                from = std::max(*x, from + 20);
                context_.addLabel(context_.visitBadge(visit, rank), {from, top});
            }
        }
    }

    LayoutContext& context_;
    QRectF strip_;
    Window window_;
};

} // namespace

void layOutMagnifier(LayoutContext& context) {
    // Zoomed in far enough to tell ranges apart, the ring is its own magnifier.
    if (context.magnifierStrip && (context.scene.density == Density::Neutral || context.options.targetPeak) &&
        context.after->size() > 0) {
        Magnifier(context, *context.magnifierStrip).layOut();
    }
}

} // namespace ringscope
