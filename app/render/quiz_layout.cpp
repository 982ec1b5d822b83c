#include "app/common/text.h"
#include "app/render/layout_context.h"

namespace ringscope {
namespace {

void conceal(LayoutContext& context) {
    for (Track& track : context.scene.tracks) {
        for (std::vector<QRgb>* colors : {&track.before, &track.after}) {
            std::ranges::replace_if(
                *colors, [](QRgb color) { return qAlpha(color) > 0; }, context.theme.band.rgb());
        }
    }
    for (KeyDot& dot : context.scene.keys) {
        dot.rest = dot.before = dot.after = context.namesKeys ? context.theme.text : context.theme.neutral;
    }
}

void addJoining(LayoutContext& context, NodeId node, Hash position) {
    const Roster& roster = *context.result.after().cluster.roster;
    const double turns = context.space.fraction(position);
    const double radius = context.scene.bandHalfWidth + 5;
    QPolygonF circle;
    for (int segment = 0; segment <= 24; ++segment) {
        circle << context.geometry().at(turns) + direction(segment / 24.0) * radius;
    }
    const QColor color = context.theme.adapt(roster.color(node));
    context.scene.strokes.push_back(
        {.points = circle, .color = context.theme.text, .width = 2, .dashed = true});
    const QString name = brief(roster.name(node), 16);
    const Label label = LayoutContext::badge(
        context.space.isReadable() ? LayoutContext::tr("%1 · %2").arg(name, QString::number(position)) : name,
        inkOn(color), color);
    context.placeLabel(label, context.geometry().at(turns, -radius - 2), -direction(turns), 8);
}

} // namespace

void layOutQuiz(LayoutContext& context) {
    const Quiz& quiz = context.options.quiz;
    if (quiz.conceals) {
        conceal(context);
    }
    for (const auto& [node, position] : quiz.joining) {
        addJoining(context, node, position);
    }
    for (const auto& [from, to] : quiz.marked) {
        const double start = context.space.fraction(from);
        const double end = context.space.fraction(to) + (to <= from ? 1 : 0);
        for (const QPolygonF& line : context.arcLines(start, end, context.scene.bandHalfWidth + 8)) {
            context.scene.strokes.push_back({.points = line, .color = context.theme.accent, .width = 4});
        }
        context.placeLabel(LayoutContext::badge(LayoutContext::tr("your answer"), context.theme.onAccent,
                                                context.theme.accent),
                           context.geometry().at((start + end) / 2, context.innerEdge - 3),
                           -direction((start + end) / 2), 8);
    }
}

} // namespace ringscope
