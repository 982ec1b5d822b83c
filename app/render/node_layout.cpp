#include "app/common/text.h"
#include "app/render/layout_context.h"

#include <QFontMetricsF>

#include <numbers>

namespace ringscope {
namespace {

constexpr std::size_t mostDiscs = 40;
constexpr std::size_t mostNamedSpokes = 9;
constexpr std::size_t mostDiscsWithFigures = 12;

// Where `count` discs go inside a circle, and how large each may be.
struct Orbit {
    double radius;
    double room;
    Orbit(std::size_t discs, double within) {
        const double gap =
            0.94 * std::sin(std::numbers::pi / static_cast<double>(std::max<std::size_t>(discs, 2)));
        room = within * std::min(0.25, gap / (1 + gap));
        radius = discs == 1 ? 0 : within - room * (discs <= 6 ? 1.35 : 1);
    }
};

// In order of joining; but where each node has one point, in the order of those and as near them as may be.
PerNode<double> discTurns(const LayoutContext& context, std::span<const NodeId> nodes, const Ring* ring) {
    std::vector<std::pair<double, NodeId>> order;
    for (const NodeId node : nodes) {
        const Ring* holder = ring != nullptr && ring->pointCount(node) > 0 ? ring : context.before;
        if (holder != nullptr && holder->pointCount(node) == 1 && holder->size() <= mostDiscs) {
            order.emplace_back(holder->space().fraction(holder->positionsOf(node).front()), node);
        }
    }
    const auto count = static_cast<double>(nodes.size());
    if (order.size() < nodes.size()) {
        order.clear();
        for (const NodeId node : nodes) {
            order.emplace_back((static_cast<double>(order.size()) + 0.5) / count, node);
        }
    }
    std::ranges::sort(order);
    QPointF pull;
    for (std::size_t index = 0; index < order.size(); ++index) {
        pull += direction(order[index].first - static_cast<double>(index) / count);
    }
    PerNode<double> turns(context.flowEnds.size());
    for (std::size_t index = 0; index < order.size(); ++index) {
        turns[order[index].second] = turnsOf(pull) + static_cast<double>(index) / count;
    }
    return turns;
}

QString statusOf(const Node* node) {
    if (node == nullptr) {
        return LayoutContext::tr("removed");
    }
    return node->failed ? LayoutContext::tr("failed") : QString();
}

void addDiscs(LayoutContext& context, double within) {
    const Measure measure = context.options.measure;
    const Load& before = context.result.before().load;
    const Load& after = context.result.after().load;
    double heaviest = 1e-300;
    for (const NodeId node : context.nodes) {
        heaviest = std::max({heaviest, before.amount(node, measure), after.amount(node, measure)});
    }
    const std::size_t earlierCount = context.result.before().cluster.nodes.size();
    const Orbit earlier(earlierCount, within);
    const Orbit orbit(context.nodes.size(), within);
    const QPointF centre = context.geometry().centre();
    const PerNode<double> turns = discTurns(context, context.nodes, context.after);
    const PerNode<double> earlierTurns =
        discTurns(context, std::span(context.nodes).first(earlierCount), context.before);
    const bool figures = context.nodes.size() <= mostDiscsWithFigures && orbit.room >= 22;
    const QFont font = uiFont(12, QFont::DemiBold);
    const auto nameOf = [&](NodeId node) {
        QString name = context.style.nameWithin(node, static_cast<std::size_t>(orbit.room * 1.7 / 6.6));
        const bool fits = name.size() <= 2 || ShapedText(name, font).width() <= orbit.room * 1.9;
        if (fits) {
            return name;
        }
        const QString tag = context.style.tag(node);
        return tag.isEmpty()
                   ? QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, std::max(26.0, orbit.room * 1.9))
                   : tag;
    };
    for (std::size_t index = 0; index < context.nodes.size(); ++index) {
        const NodeId node = context.nodes[index];
        const Tween<double> amount{.from = before.amount(node, measure), .to = after.amount(node, measure)};
        const QPointF at = centre + direction(turns[node]) * orbit.radius;
        const bool joins = index >= earlierCount;
        context.scene.discs.push_back(
            {.node = node,
             .at = {.from = joins ? at : centre + direction(earlierTurns[node]) * earlier.radius, .to = at},
             .radius = {.from = orbit.room * std::sqrt(amount.from / heaviest),
                        .to = orbit.room * std::sqrt(amount.to / heaviest)},
             .amount = amount,
             .room = orbit.room,
             .color = context.style.color(node),
             .name = nameOf(node),
             .showsAmount = figures,
             .status = statusOf(context.result.after().cluster.find(node)),
             .fade = joins ? Fade::InWithLight : Fade::None,
             .focused = context.isMarked(node)});
        context.flowEnds[node] = at;
        context.reserve(QRectF(at, at).adjusted(-orbit.room * 0.8, -orbit.room * 0.8, orbit.room * 0.8,
                                                orbit.room * 0.8));
    }
}

// Spokes round the fair-share circle. The scale is fixed, so it holds still whatever is dragged; it is
// steepest near a fair share, where a tuned cluster lies, and no load can run off its end.
class SpokeWheel {
public:
    SpokeWheel(LayoutContext& context, double within)
        : context_(context),
          centre_(context.geometry().centre()),
          fairRadius_(within * 0.68),
          reach_(within * 0.34) {}

    void layOut() {
        addGuide(1, false);
        addGuide(context_.options.targetPeak.value_or(1.25), true);
        addSpokes();
        addSummary();
    }

private:
    [[nodiscard]] double lengthFor(double ratio) const {
        return reach_ * (ratio - 1) / (std::abs(ratio - 1) + 0.22);
    }

    [[nodiscard]] double lengthIn(const State& state, NodeId node) const {
        const bool due = state.load.fairAmount(node, context_.options.measure) > 0;
        return due ? lengthFor(state.load.ratio(node, context_.options.measure)) : 0;
    }

    void addGuide(double ratio, bool dashed) {
        const double outwards = fairRadius_ + lengthFor(ratio) - context_.geometry().radius();
        QPolygonF circle;
        for (int segment = 0; segment <= 96; ++segment) {
            circle << context_.geometry().at(segment / 96.0, outwards);
        }
        context_.scene.guides.push_back({.points = circle,
                                         .color = dashed ? context_.theme.neutral : context_.theme.muted,
                                         .dashed = dashed});
        if (dashed) {
            Label label = LayoutContext::label(ratioText(ratio), uiFont(10), context_.theme.muted);
            label.backing = context_.theme.canvas;
            context_.addLabel(label, context_.geometry().at(0.5, outwards));
        }
    }

    void addSpokes() {
        const State& after = context_.result.after();
        const auto count = static_cast<double>(context_.nodes.size());
        const double pitch = 2 * std::numbers::pi * fairRadius_ / count;
        double squares = 0;
        for (const NodeId node : context_.nodes) {
            squares += std::pow(lengthIn(after, node), 2);
        }
        const double unusual = 1.7 * std::sqrt(squares / count);
        for (std::size_t index = 0; index < context_.nodes.size(); ++index) {
            const NodeId node = context_.nodes[index];
            const QPointF outwards = direction((static_cast<double>(index) + 0.5) / count);
            Spoke spoke{
                .node = node,
                .base = centre_ + outwards * fairRadius_,
                .outwards = outwards,
                .length = {.from = lengthIn(context_.result.before(), node), .to = lengthIn(after, node)},
                .width = std::clamp(pitch * 0.55, 0.6, count <= 40 ? fairRadius_ / 10 : 7.0),
                .color = context_.theme.neutral};
            if (spoke.length.to >
                (context_.options.targetPeak ? lengthFor(*context_.options.targetPeak) : unusual)) {
                spoke.color = context_.theme.hot;
            } else if (spoke.length.to < -unusual) {
                spoke.color = context_.theme.cold;
            }
            if (context_.isMarked(node) || context_.isTouched(node) ||
                context_.nodes.size() <= mostNamedSpokes) {
                single(spoke);
            }
            context_.flowEnds[node] = spoke.base;
            context_.scene.spokes.push_back(spoke);
        }
    }

    void single(Spoke& spoke) {
        spoke.color = context_.style.color(spoke.node);
        spoke.width = std::max(spoke.width, 3.0);
        context_.scene.keys.push_back({.at = spoke.base,
                                       .radius = 4,
                                       .rest = spoke.color,
                                       .before = spoke.color,
                                       .after = spoke.color});
        Label label = LayoutContext::label(context_.style.name(spoke.node), uiFont(11, QFont::DemiBold),
                                           context_.theme.text);
        label.backing = withAlpha(context_.theme.canvas, 0.85);
        context_.placeLabel(label, spoke.base + spoke.outwards * (std::max(0.0, spoke.length.to) + 6),
                            spoke.outwards, 4);
    }

    void addSummary() {
        const Theme& theme = context_.theme;
        const Load& load = context_.result.after().load;
        const NodeId focus = context_.options.focus;
        const Peak peak = load.peak(context_.options.measure);
        const bool ofFocus =
            focus != NodeId::None && focus != peak.node && load.nodes.valueOr(focus).fairShare > 0;
        // A sample's busiest node is mostly the sample's own noise.
        if (peak.node == NodeId::None || fairRadius_ < 70 || context_.result.sampledFrom > 0) {
            return;
        }
        const int size = std::clamp(static_cast<int>(fairRadius_ * 0.24), 20, 44);
        const auto line = [&](const QString& text, const QFont& font, const QColor& color, double down) {
            Label label = LayoutContext::label(text, font, color);
            label.backing = withAlpha(theme.canvas, 0.85);
            context_.addLabel(label, centre_ + QPointF(0, down));
        };
        line(ratioText(ofFocus ? load.ratio(focus, context_.options.measure) : peak.ratio),
             uiFont(size, QFont::DemiBold), theme.text, -size * 0.5);
        line(ofFocus ? context_.style.name(focus)
                     : LayoutContext::tr("%1, the busiest").arg(context_.style.name(peak.node)),
             uiFont(12), ofFocus ? theme.text : theme.hot, 12);
        line(LayoutContext::tr("one spoke per node"), uiFont(11), theme.muted, 28);
        if (context_.options.targetPeak && fairRadius_ > 100 && context_.nodes.size() > mostNamedSpokes) {
            line(LayoutContext::tr("orange: over the target; blue: far under"), uiFont(10), theme.muted, 44);
        }
    }

    LayoutContext& context_;
    QPointF centre_;
    double fairRadius_;
    double reach_;
};

} // namespace

void layOutNodes(LayoutContext& context) {
    const RingGeometry& geometry = context.geometry();
    if (geometry.radius() > 5 * geometry.restRadius()) {
        return;
    }
    if (!context.result.after().hasLiveNode()) {
        context.addLabel(LayoutContext::label(LayoutContext::tr("No live node"), uiFont(16, QFont::DemiBold),
                                              context.theme.hot, Fade::InWithChange),
                         geometry.centre() +
                             QPointF(0, context.nodes.size() == 1 ? geometry.radius() * 0.4 : 0));
    }
    // Room is left for the labels of points, and for the wrap-around mark.
    double margin = context.scene.density == Density::Labelled && !context.options.targetPeak ? 30 : 25;
    if (context.after == nullptr || context.isSmall()) {
        margin = context.after == nullptr ? 0 : 12;
    }
    const double within = geometry.radius() + context.innerEdge - margin;
    if (context.nodes.empty() || within < 20) {
        return;
    }
    // A disc needs some twenty pixels of the circle.
    if (context.nodes.size() <= std::min(mostDiscs, static_cast<std::size_t>(within / 3.8)) &&
        !context.options.targetPeak) {
        addDiscs(context, within);
    } else {
        SpokeWheel(context, within + margin * 0.4).layOut();
    }
}

} // namespace ringscope
