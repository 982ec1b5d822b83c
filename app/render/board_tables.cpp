#include "app/common/text.h"
#include "app/render/board.h"
#include "core/analysis/hot_range.h"

namespace ringscope {
namespace {

QRectF slice(const QRectF& strip, double from, double to) {
    const double width = (to - from) * strip.width();
    return {strip.left() + from * strip.width(), strip.top(), width > 4 ? width - 1 : width, strip.height()};
}

double part(std::size_t index, std::size_t count) {
    return static_cast<double>(index) / static_cast<double>(std::max<std::size_t>(count, 1));
}

// Calls `visit(from, to, fraction)` for each stretch of pixels over which `valueAt(fraction)` is the same.
template <typename ValueAt, typename Visit>
void forEachRun(double pixels, const ValueAt& valueAt, const Visit& visit) {
    const auto count = static_cast<std::size_t>(pixels);
    const auto middle = [&](std::size_t pixel) { return part(2 * pixel + 1, 2 * count); };
    for (std::size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && valueAt(middle(end)) == valueAt(middle(first))) {
            ++end;
        }
        visit(part(first, count), part(end, count), middle(first));
    }
}

NodeId ownerAlong(std::span<const NodeId> table, double fraction) {
    return table[static_cast<std::size_t>(fraction * static_cast<double>(table.size()))];
}

const KeyLine::Interval& intervalAlong(const KeyLine& line, std::size_t keyCount, double fraction) {
    const auto rank = static_cast<std::size_t>(fraction * static_cast<double>(keyCount));
    return *std::prev(std::ranges::upper_bound(line.intervals, rank, {}, &KeyLine::Interval::firstRank));
}

} // namespace

void Board::addBucketRow(std::span<const NodeId> owners, std::span<const NodeId> others, const QRectF& row,
                         const QString& name) {
    const std::size_t most = std::max(owners.size(), others.size());
    const std::size_t stride = 1 + most / static_cast<std::size_t>(row.width());
    addText(name, {row.left() - 20, row.center().y()}, context_.theme.muted, 44);
    // From the end, so that the last bucket, where most changes are, is never the one left out.
    for (std::size_t end = owners.size(); end > 0; end -= std::min(end, stride)) {
        const std::size_t bucket = end - 1;
        const NodeId node = owners[bucket];
        const QRectF box = slice(row, part(end - std::min(end, stride), most), part(end, most));
        const bool renumbered = !others.empty() && (bucket >= others.size() || others[bucket] != node);
        const QColor color = renumbered && context_.nodes.size() > 12
                                 ? context_.changeColor(node, node)
                                 : tint(node, renumbered || others.empty());
        addBar(box, node, color);
        const QString number = QString::number(bucket);
        addText(box.width() > 44
                    ? tr("%1: %2").arg(number, context_.style.nameWithin(
                                                   node, static_cast<std::size_t>(box.width() / 7) - 3))
                    : number,
                box.center(), inkOn(color), box.width());
    }
}

void Board::show(const Buckets& buckets) {
    const std::optional<Buckets> old = earlier<Buckets>();
    const bool changed = old && !std::ranges::equal(old->owners, buckets.owners);
    const double height = std::min(30.0, body_.height() * 0.28);
    const QRectF row(body_.left() + (changed ? 42 : 0),
                     body_.bottom() - (changed ? 2 * height + 5 : height + 8),
                     body_.width() - (changed ? 42 : 0), height);
    addBucketRow(buckets.owners, changed ? old->owners : std::span<const NodeId>{}, row,
                 changed ? tr("after") : QString());
    if (changed) {
        addBucketRow(old->owners, buckets.owners, row.translated(0, height + 3), tr("before"));
    }
    const std::size_t most = std::max(buckets.owners.size(), changed ? old->owners.size() : 0);
    const auto top = [&](std::size_t bucket) {
        return QPointF(row.left() + part(2 * bucket + 1, 2 * most) * row.width(), row.top() - 1);
    };
    if (const auto* remainder = working<Remainder>()) {
        addTitle(tr("Buckets: hash of %1 % %2 = %3")
                     .arg(exampleName(), QString::number(remainder->divisor),
                          QString::number(remainder->remainder)));
        addPointer(top(remainder->remainder));
    } else if (const auto* jumps = working<Jumps>()) {
        addTitle(tr("Buckets: %1 jumps from 0 and stops at %2")
                     .arg(exampleName(), QString::number(jumps->buckets.back())));
        addPointer(top(0));
        for (std::size_t jump = 1; jump < jumps->buckets.size(); ++jump) {
            const QPointF from = top(jumps->buckets[jump - 1]);
            const QPointF to = top(jumps->buckets[jump]);
            const double rise = std::min(row.top() - body_.top(), 8 + (to.x() - from.x()) / 4);
            QPolygonF hop;
            for (int step = 0; step <= 16; ++step) {
                hop << from + (to - from) * step / 16 - QPointF(0, rise * step * (16 - step) / 64);
            }
            context_.scene.strokes.push_back(
                {.points = hop, .color = context_.theme.text, .width = 1.3, .arrow = true});
        }
    } else {
        addTitle(tr("Buckets"));
    }
}

void Board::show(const SlotTable& table) {
    const std::optional<SlotTable> old = earlier<SlotTable>();
    const std::span<const NodeId> before =
        old && old->owners.size() == table.owners.size() ? old->owners : table.owners;
    const auto* slot = working<Remainder>();
    const auto withSlot = [&](const QString& title) {
        return slot != nullptr
                   ? tr("%1; %2 is in slot %3").arg(title, exampleName(), countText(slot->remainder))
                   : title;
    };
    if (table.inRuns) {
        addTitle(withSlot(tr("All %1 slots").arg(countText(table.owners.size()))));
        const QRectF strip(body_.left(), body_.top() + 12, body_.width(),
                           std::min(body_.height() - 26, 80.0));
        addText(QStringLiteral("0"), strip.bottomLeft() + QPointF(0, 8), context_.theme.muted, 40);
        addText(countText(table.owners.size() - 1), strip.bottomRight() + QPointF(0, 8), context_.theme.muted,
                100);
        const auto owners = [&](double fraction) {
            return std::pair(ownerAlong(before, fraction), ownerAlong(table.owners, fraction));
        };
        forEachRun(strip.width(), owners, [&](double from, double to, double inside) {
            addCell(slice(strip, from, to), owners(inside).first, owners(inside).second,
                    context_.style.shortName(owners(inside).second));
        });
        if (slot != nullptr) {
            addPointer({strip.left() + part(2 * slot->remainder + 1, 2 * table.owners.size()) * strip.width(),
                        strip.top() - 1});
        }
        return;
    }
    // Neighbouring slots are unrelated, so the table is shown slot by slot, from the row that matters.
    const double side = std::clamp(body_.height() / 6, 9.0, 16.0);
    const auto columns = static_cast<std::size_t>(body_.width() / side);
    const std::size_t first = slot != nullptr ? slot->remainder / columns * columns : 0;
    const std::size_t room = columns * static_cast<std::size_t>((body_.height() - 10) / side);
    const std::size_t start = table.owners.size() <= room ? 0 : first;
    const std::size_t count = std::min(table.owners.size() - start, room);
    addTitle(withSlot(tr("%1 of %2 slots").arg(countText(count), countText(table.owners.size()))));
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = index / columns;
        const QRectF box(body_.left() + static_cast<double>(index % columns) * side,
                         body_.top() + 10 + static_cast<double>(row) * side, side - 1, side - 1);
        addCell(box, before[start + index], table.owners[start + index]);
        if (slot != nullptr && slot->remainder == start + index) {
            addPointer({box.center().x(), box.top()});
        }
    }
}

void Board::show(const KeyLine& line) {
    const std::size_t keyCount = state_.load.keys;
    const KeyLine before = earlier<KeyLine>().value_or(line);
    addTitle(tr("The keys in order, and where they are cut"));
    const QRectF strip(body_.left(), body_.top() + 20, body_.width(),
                       std::clamp(body_.height() - 38, 14.0, 70.0));
    const auto owners = [&](double fraction) {
        return std::pair(intervalAlong(before, keyCount, fraction).owner,
                         intervalAlong(line, keyCount, fraction).owner);
    };
    forEachRun(strip.width(), owners, [&](double from, double to, double inside) {
        addCell(slice(strip, from, to), owners(inside).first, owners(inside).second,
                context_.style.shortName(owners(inside).second));
    });
    markHotRange(line, strip);
    const std::size_t stride = 1 + line.intervals.size() / 24;
    for (std::size_t index = 0; index < line.intervals.size(); index += stride) {
        const KeyLine::Interval& interval = line.intervals[index];
        const QPointF cut(strip.left() + part(interval.firstRank, keyCount) * strip.width(), strip.bottom());
        const std::size_t labels = context_.scene.labels.size();
        addText(brief(interval.firstKey, 16), cut + QPointF(0, 11), context_.theme.muted, 200);
        if (context_.scene.labels.size() > labels) {
            context_.scene.strokes.push_back(
                {.points = QList{cut, cut + QPointF(0, 4)}, .color = context_.theme.muted});
        }
    }
}

void Board::markHotRange(const KeyLine& line, const QRectF& strip) {
    const std::optional<HotRange> hot = context_.options.quiz.isOpen ? std::nullopt : hotRangeOf(state_);
    const NodeId node = context_.options.found != nullptr ? state_.ownerOf(context_.options.found->text)
                                                          : hot.value_or(HotRange{}).node;
    const auto found = std::ranges::find(line.intervals, node, &KeyLine::Interval::node);
    if (found == line.intervals.end()) {
        return;
    }
    const std::size_t end = found + 1 == line.intervals.end() ? state_.load.keys : (found + 1)->firstRank;
    QRectF span = slice(strip, part(found->firstRank, state_.load.keys), part(end, state_.load.keys));
    span = {span.left(), strip.top() - 5, std::max(2.0, span.width()), 3};
    if (context_.options.found != nullptr) {
        addBar(span, node, context_.theme.text);
        addText(brief(context_.options.found->text, 24), span.center() - QPointF(0, 10), context_.theme.text,
                strip.width());
    } else if (hot) {
        addBar(span, node, context_.theme.hot);
        addText((hot->ofNewKeys ? tr("hot range: %1 of the next keys") : tr("hot range: %1 of requests"))
                    .arg(percentText(hot->share)),
                span.center() - QPointF(0, 10), context_.theme.hot, strip.width());
    }
}

} // namespace ringscope
