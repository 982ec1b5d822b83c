#include "app/common/text.h"
#include "app/render/board.h"
#include "core/placement/scheme.h"

namespace ringscope {
namespace {

// The column of item `index` of `count`, filled from the bottom between two fractions of its height.
QRectF column(const QRectF& area, std::size_t index, std::size_t count, double from, double to) {
    const double pitch = area.width() / static_cast<double>(count);
    const double width = pitch >= 3 ? std::min(44.0, pitch * 0.76) : pitch;
    return {area.left() + pitch * (static_cast<double>(index) + 0.5) - width / 2,
            area.bottom() - to * area.height(), width, (to - from) * area.height()};
}

} // namespace

void Board::show(const ScoreSheet& /*sheet*/) {
    constexpr std::size_t mostBars = 100;
    const auto* scores = working<Scores>();
    if (scores == nullptr) {
        return;
    }
    std::vector<std::pair<NodeId, double>> shown(
        scores->ranked.begin(),
        scores->ranked.begin() + static_cast<std::ptrdiff_t>(std::min(mostBars, scores->ranked.size())));
    const auto [winner, best] = shown.front();
    const double middle = shown[shown.size() / 2].second;
    addTitle((shown.size() < scores->ranked.size() ? tr("The top %2 scores for %1: the highest wins")
                                                   : tr("%2 scores for %1: the highest wins"))
                 .arg(exampleName(), QString::number(shown.size())));
    std::ranges::sort(shown);
    const QRectF bars = body_.adjusted(0, 13, 0, -15);
    // Scores have a long tail, and on a plain scale the winner would flatten the rest.
    const auto height = [&](double score) {
        return best > 0 && middle > 0 ? std::log1p(score / middle) / std::log1p(best / middle) : 1;
    };
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const auto [node, score] = shown[index];
        const QRectF bar =
            column(bars, index, shown.size(), 0, std::isfinite(height(score)) ? height(score) : 1);
        addScore(bar, node, score, node == winner, bars.width() / static_cast<double>(shown.size()));
    }
}

void Board::addScore(const QRectF& bar, NodeId node, double score, bool wins, double pitch) {
    addBar(bar, node, wins ? context_.style.color(node) : tint(node, false));
    // Among thin bars only the winner is labelled, and in full, since a bare number could be either.
    const bool roomy = pitch > 16;
    if (!wins && !roomy) {
        return;
    }
    const double room = wins ? 100 : pitch;
    const QString number = QString::number(score, 'g', 3);
    addText(roomy ? context_.style.shortName(node) : context_.style.name(node),
            {bar.center().x(), bar.bottom() + 8}, context_.theme.muted, room);
    addText(roomy ? number : tr("score %1").arg(number), {bar.center().x(), bar.top() - 7},
            wins ? context_.theme.text : context_.theme.muted, room);
}

void Board::show(const ProbedPoints& points) {

    const auto* probes = working<Probes>();
    const double lineY = body_.bottom() - 22;
    const auto x = [&](double turns) { return body_.left() + turns * body_.width(); };
    const NodeId winner = probes != nullptr ? probes->all[probes->nearest].node : NodeId::None;
    addBar({body_.left(), lineY - 1.5, body_.width(), 3}, NodeId::None, context_.theme.band);
    const double width = points.points.size() <= 40 ? 5 : 1;
    for (const auto& [turns, node] : points.points) {
        const bool wins = node == winner;
        addBar({x(turns) - (wins ? 5 : width) / 2, lineY - 7, wins ? 5 : width, 14}, node,
               wins ? context_.style.color(node) : tint(node, true));
        if (wins || points.points.size() <= 16) {
            addText(context_.style.shortName(node), {x(turns), lineY + 15},
                    wins ? context_.theme.text : context_.theme.muted, 100);
        }
    }
    if (probes != nullptr) {
        addProbes(*probes, lineY);
    }
}

void Board::addProbes(const Probes& probes, double lineY) {
    constexpr std::size_t mostProbesDrawn = 64;
    const auto x = [&](double turns) { return body_.left() + turns * body_.width(); };
    addTitle(tr("%2 probes for %1: the closest behind a point wins")
                 .arg(exampleName(), QString::number(probes.all.size())));
    const std::size_t rows = std::min(probes.all.size(), mostProbesDrawn);
    for (std::size_t index = 0; index < probes.all.size(); ++index) {
        const bool wins = index == probes.nearest;
        if (index >= rows && !wins) {
            continue;
        }
        // Each on its own row, with a line as long as its way to the next point.
        const Probe& probe = probes.all[index];
        const double y = std::lerp(body_.top() + 4, lineY - 12,
                                   static_cast<double>(index % rows) / static_cast<double>(rows));
        const double end = probe.position + probe.distance;
        const QColor color = wins ? context_.theme.text : context_.theme.neutral;
        addBar({QPointF(x(probe.position), y - 0.5), QPointF(x(std::min(1.0, end)), y + 0.5)}, NodeId::None,
               color);
        if (end > 1) {
            addBar({QPointF(x(0), y - 0.5), QPointF(x(end - 1), y + 0.5)}, NodeId::None, color);
        }
        context_.scene.keys.push_back({.at = {x(probe.position), y},
                                       .radius = wins ? 3.5 : 1.8,
                                       .rest = color,
                                       .before = color,
                                       .after = color});
        if (wins) {
            const double point = x(end - std::floor(end));
            context_.scene.strokes.push_back({.points = QList<QPointF>{{point, y}, {point, lineY - 7}},
                                              .color = color,
                                              .width = 1.3,
                                              .arrow = true});
        }
    }
}

void Board::show(const Capacities& capacities) {
    const std::vector<const Node*> live = liveNodes(state_.cluster);
    const auto entry = [&](const Node* node) { return (*capacities.nodes)[node->id]; };
    double tallest = 1.15;
    std::size_t spilled = 0;
    for (const Node* node : live) {
        tallest = std::max(tallest, (state_.load.nodes[node->id].keys + entry(node).spilled) /
                                        std::max<double>(1, entry(node).cap));
        spilled += entry(node).spilled;
    }
    addTitle(spilled == 0 ? tr("Keys against each node's cap: none overflows")
                          : (area_.width() > 480 ? tr("Keys against each node's cap: %1 overflow (above the "
                                                      "line) and walk on to other nodes (pale)")
                                                 : tr("%1 keys overflow their node's cap, and walk on"))
                                .arg(countText(spilled)));
    const QRectF bars = body_.adjusted(26, 2, 0, -14);
    const double pitch = bars.width() / std::max(1.0, static_cast<double>(live.size()));
    for (std::size_t index = 0; index < live.size(); ++index) {
        const NodeId node = live[index]->id;
        const double scale = 1 / tallest / std::max<double>(1, entry(live[index]).cap);
        const double own = (entry(live[index]).wanted - entry(live[index]).spilled) * scale;
        const double held = state_.load.nodes[node].keys * scale;
        // Its own keys, then those that others passed on, then those that it had to turn away.
        addBar(column(bars, index, live.size(), 0, own), node, tint(node, true));
        addBar(column(bars, index, live.size(), own, held), node, tint(node, false));
        addBar(column(bars, index, live.size(), held, held + entry(live[index]).spilled * scale), node,
               withAlpha(context_.theme.hot, 0.55));
        addText(context_.style.shortName(node),
                {column(bars, index, live.size(), 0, 0).center().x(), bars.bottom() + 8},
                context_.theme.muted, pitch);
    }
    const double capY = bars.bottom() - bars.height() / tallest;
    context_.scene.strokes.push_back({.points = QList<QPointF>{{bars.left(), capY}, {bars.right(), capY}},
                                      .color = context_.theme.text,
                                      .dashed = true});
    addText(tr("cap"), {body_.left(), capY}, context_.theme.text, 40);
}

} // namespace ringscope
