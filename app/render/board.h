#pragma once

#include "app/render/layout_context.h"

namespace ringscope {

// The picture of a scheme that is no ring: its own mechanism, and under that a row of keys.
// Private to app/render.
class Board {
    Q_DECLARE_TR_FUNCTIONS(Board)

public:
    Board(LayoutContext& context, const QRectF& area);

    void layOut();

private:
    // In board_tables.cpp: schemes that look the key up in something stored.
    void show(const Buckets& buckets);
    void show(const SlotTable& table);
    void show(const KeyLine& line);
    void addBucketRow(std::span<const NodeId> owners, std::span<const NodeId> others, const QRectF& row,
                      const QString& name);
    void markHotRange(const KeyLine& line, const QRectF& strip);

    // In board_contests.cpp: schemes in which nodes compete for the key.
    void show(const ScoreSheet& sheet);
    void show(const ProbedPoints& points);
    void addScore(const QRectF& bar, NodeId node, double score, bool wins, double pitch);
    void addProbes(const Probes& probes, double lineY);
    void show(const Capacities& capacities);

    void show(std::monostate /*nothing*/) {}

    // The mechanism before the step, if it was of the same kind.
    template <typename Kind>
    [[nodiscard]] std::optional<Kind> earlier() const {
        const Mechanism mechanism = context_.result.before().placement->mechanism();
        const Kind* same = std::get_if<Kind>(&mechanism);
        return same != nullptr ? std::optional(*same) : std::nullopt;
    }

    // The example key's working, if there is one of that kind.
    template <typename Kind>
    [[nodiscard]] const Kind* working() const {
        return std::get_if<Kind>(&example_.lookup.working);
    }
    [[nodiscard]] QString exampleName() const;

    void addKeys(const QRectF& area);
    void addTitle(const QString& text);
    // Left out if it would not fit in `room`, or would cover another.
    void addText(const QString& text, QPointF centre, const QColor& color, double room);
    // Pale unless it changes owner or its owner is marked.
    void addCell(const QRectF& box, NodeId from, NodeId to, const QString& text = {});
    void addBar(const QRectF& box, NodeId node, const QColor& color);
    void addPointer(QPointF tip);
    [[nodiscard]] QColor tint(NodeId node, bool strong) const;

    LayoutContext& context_;
    const State& state_;
    QRectF area_;
    QRectF body_;
    // The key whose working is drawn: the one being sought, or else the first.
    FoundKey example_{};
};

} // namespace ringscope
