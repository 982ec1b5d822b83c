#include "app/common/text.h"
#include "app/render/layout_context.h"
#include "core/hash/mix.h"

namespace ringscope {
namespace {

constexpr std::size_t mostHotKeysMarked = 3;
constexpr std::size_t mostTroublesNamed = 6;
constexpr double leastHotShare = 0.02;

// Requests on their way, hot keys, and the nodes that are in trouble.
class TrafficLayer {
public:
    TrafficLayer(LayoutContext& context, const LiveTraffic& live)
        : context_(context),
          scene_(context.scene),
          live_(live),
          run_(*live.run),
          frame_(run_.frameAt(static_cast<double>(live.second))) {}

    void layOut() {
        markTrouble();
        markHotKeys();
        for (std::size_t back = 0; back <= Flight::beats && back * live_.beat <= live_.second; ++back) {
            addRequests(back);
        }
        addCopies();
        addLegend();
    }

private:
    // Where requests for a key set out from: its place on the ring, or without one anywhere round the nodes.
    [[nodiscard]] QPointF origin(KeyId key, double outwards) const {
        if (context_.after == nullptr) {
            return context_.geometry().centre() +
                   direction(unitInterval(rehash(key, 0))) * context_.geometry().radius() * 0.98;
        }
        const State& state = context_.result.after();
        return context_.geometry().at(
            context_.space.fraction(state.key(run_.scenario.keys.set->text(key)).hash), outwards);
    }

    [[nodiscard]] QPointF edgeOf(NodeId node, QPointF centre, QPointF from) const {
        const auto disc = std::ranges::find(scene_.discs, node, &Disc::node);
        const double radius =
            disc == scene_.discs.end() ? 0 : std::max(disc->radius.to, disc->room * 0.55) + 3;
        return centre + (from - centre) * std::min(1.0, radius / std::max(1.0, length(from - centre)));
    }

    void addRequests(std::size_t back) {
        const std::vector<SampledRequest>& samples =
            run_.frameAt(static_cast<double>(live_.second - back * live_.beat)).samples;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const auto [outcome, node] = samples[index].answer;
            const QPointF from = origin(samples[index].key, context_.innerEdge - 2);
            const std::optional<QPointF> centre = context_.flowEnds.valueOr(node);
            const bool missed = outcome == Outcome::Fetched || outcome == Outcome::Coalesced;
            Flight flight{.from = from,
                          .to = centre ? edgeOf(node, *centre, from) : from,
                          .start = static_cast<double>(index) / static_cast<double>(samples.size()) -
                                   static_cast<double>(back),
                          .shape = missed ? Flight::Shape::Ring : Flight::Shape::Dot,
                          .color = missed || !centre ? context_.theme.text : context_.style.color(node)};
            if (isError(outcome)) {
                flight.shape = Flight::Shape::Cross;
                flight.color = context_.theme.hot;
            }
            if (outcome != Outcome::Written) {
                scene_.flights.push_back(flight);
            }
        }
    }

    void addCopies() {
        constexpr std::size_t mostFlows = 24;
        const auto now = static_cast<double>(live_.second);
        std::size_t shown = 0;
        for (const CopyFlow& flow : run_.copies) {
            const std::optional<QPointF> from = context_.flowEnds.valueOr(flow.from);
            const std::optional<QPointF> to = context_.flowEnds.valueOr(flow.to);
            if (from && to && flow.started <= now && now < flow.finished && shown++ < mostFlows) {
                scene_.strokes.push_back(
                    {.points = QList{edgeOf(flow.from, *from, *to), edgeOf(flow.to, *to, *from)},
                     .color = context_.style.color(flow.from),
                     .width = 2.5,
                     .arrow = true});
            }
        }
    }

    void markTrouble() {
        for (Disc& disc : scene_.discs) {
            if (frame_.nodes.valueOr(disc.node).down && disc.status.isEmpty()) {
                disc.status = LayoutContext::tr("down");
            }
        }
        std::size_t named = 0;
        for (const Node& node : context_.result.after().cluster.nodes) {
            const NodeSecond load = frame_.nodes.valueOr(node.id);
            const std::optional<QPointF> at = context_.flowEnds[node.id];
            const bool unnoticed = load.down && !node.failed;
            if (!at || (!unnoticed && load.use() <= 1) || ++named > mostTroublesNamed) {
                continue;
            }
            const QString text = unnoticed
                                     ? LayoutContext::tr("not noticed")
                                     : LayoutContext::tr("%1% of capacity").arg(qRound(load.use() * 100));
            Label label = LayoutContext::label(text, uiFont(10, QFont::DemiBold), inkOn(context_.theme.hot));
            label.backing = context_.theme.hot;
            context_.addLabel(label, edgeOf(node.id, *at, *at + QPointF(0, 1'000)) + QPointF(0, 2));
        }
    }

    void markHotKeys() {
        const double requests = run_.seconds[live_.second].requests;
        for (const HotKey& hot :
             std::span(frame_.hottest).first(std::min(frame_.hottest.size(), mostHotKeysMarked))) {
            const double share = hot.requests / requests;
            if (share < leastHotShare || context_.after == nullptr) {
                return;
            }
            const double radius = 4 + 9 * std::sqrt(std::min(1.0, share));
            const QPointF at = origin(hot.key, scene_.bandHalfWidth + radius + 2);
            const QColor color = context_.theme.hot;
            scene_.keys.push_back(
                {.at = at, .radius = radius, .rest = color, .before = color, .after = color});
            Label label = LayoutContext::label(
                QStringLiteral("%1  %2").arg(brief(run_.scenario.keys.set->text(hot.key), 18),
                                             percentText(share)),
                uiFont(11, QFont::DemiBold), context_.theme.text);
            label.backing = withAlpha(context_.theme.canvas, 0.85);
            // At the ring's sides there is room only above and below.
            const QPointF away(0, at.y() < context_.geometry().centre().y() ? -1 : 1);
            const double half = label.box.width() / 2;
            const QPointF anchor(
                std::clamp(at.x(), half, std::max(half, context_.options.size.width() - half)),
                at.y() + away.y() * radius);
            context_.placeLabel(label, anchor, away, 2);
        }
    }

    void addLegend() {
        const bool store = run_.scenario.traffic.store;
        const Label label = LayoutContext::label(store ? LayoutContext::tr("● served   × error   → copying")
                                                       : LayoutContext::tr("● hit   ○ miss   × error"),
                                                 uiFont(11), context_.theme.muted);
        context_.addLabel(label, QPointF(label.box.width() / 2 + 6, context_.options.size.height() - 10));
        if (scene_.discs.empty() || !scene_.discs.front().showsAmount) {
            return;
        }
        const Label unit =
            LayoutContext::label(LayoutContext::tr("requests a second"), uiFont(11), context_.theme.muted);
        context_.addLabel(unit, QPointF(context_.options.size.width() - unit.box.width() / 2 - 6,
                                        context_.options.size.height() - 10));
    }

    LayoutContext& context_;
    Scene& scene_;
    const LiveTraffic& live_;
    const Run& run_;
    const Frame& frame_;
};

} // namespace

void layOutTraffic(LayoutContext& context) {
    if (context.options.traffic) {
        TrafficLayer(context, *context.options.traffic).layOut();
    }
}

} // namespace ringscope
