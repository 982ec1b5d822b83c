#include "app/render/board.h"

#include "app/common/text.h"

namespace ringscope {
namespace {

constexpr double titleHeight = 18;

} // namespace

Board::Board(LayoutContext& context, const QRectF& area)
    : context_(context), state_(context.result.after()), area_(area) {
    if (context.options.found != nullptr) {
        example_ = *context.options.found;
    } else if (state_.load.keys > 0 && (!context.options.quiz.isOpen ||
                                        !std::holds_alternative<Buckets>(state_.placement->mechanism()))) {
        const std::string first = state_.keys->keys().text(0);
        example_ = {.text = first, .lookup = state_.placement->lookUp(state_.key(first), 1)};
    }
}

void Board::layOut() {
    const double keysHeight = std::clamp(area_.height() * 0.27, 32.0, 62.0);
    body_ = area_.adjusted(0, titleHeight + 2, 0, -keysHeight - 4);
    std::visit([this](const auto& mechanism) { show(mechanism); }, state_.placement->mechanism());
    addKeys(area_.adjusted(0, area_.height() - keysHeight, 0, 0));
}

QString Board::exampleName() const {
    return brief(example_.text, 20);
}

QColor Board::tint(NodeId node, bool strong) const {
    // Among many nodes, colours would be confetti, so only what matters gets one.
    constexpr std::size_t mostColors = 12;
    const QColor color = context_.style.color(node);
    if (context_.isMarked(node)) {
        return color;
    }
    if (context_.nodes.size() > mostColors) {
        return strong ? context_.theme.neutral : context_.theme.band;
    }
    return strong ? color : context_.theme.pale(color);
}

// The same keys in the same places under every scheme, so that pictures can be compared at a glance.
void Board::addKeys(const QRectF& area) {
    const KeySet& keys = state_.keys->keys();
    const bool named = keys.size() * 58 <= static_cast<std::size_t>(area.width()) + 1;
    const double pitch = named ? area.width() / std::max(1.0, static_cast<double>(keys.size()))
                               : std::clamp(area.width() / 64, 6.5, 10.0);
    const auto columns = std::max<std::size_t>(1, static_cast<std::size_t>(area.width() / pitch + 1e-6));
    const std::size_t count =
        named ? keys.size()
              : std::min(keys.size(), columns * static_cast<std::size_t>((area.height() - 16) / pitch));
    const bool anyMoved = context_.result.migration().movedKeys > 0;
    for (std::size_t index = 0; index < count; ++index) {
        const std::string key = keys.text(index * keys.size() / count);
        const NodeId to = state_.ownerOf(key);
        const NodeId from = anyMoved ? context_.result.before().ownerOf(key) : to;
        const std::size_t row = index / columns;
        const QPointF at =
            area.topLeft() + QPointF((static_cast<double>(index % columns) + 0.5) * pitch,
                                     named ? 13 : 17 + (static_cast<double>(row) + 0.5) * pitch);
        const bool strong = from != to || !anyMoved;
        context_.scene.keys.push_back({.at = at,
                                       .radius = named ? 6 : pitch * 0.38,
                                       .rest = tint(from, true),
                                       .before = tint(from, strong),
                                       .after = from != to && context_.nodes.size() > 12
                                                    ? context_.changeColor(from, to)
                                                    : tint(to, strong),
                                       .turn = static_cast<double>(index * 37 % 61) / 60});
        if (named) {
            addText(brief(key, 12), at + QPointF(0, 16), context_.theme.text, pitch);
        }
    }
    if (!named) {
        const QString note =
            count == keys.size() ? tr("Each dot is a key") : tr("A sample of %1 keys").arg(countText(count));
        const Label label = LayoutContext::label(note, uiFont(10), context_.theme.muted);
        context_.addLabel(label, area.topLeft() + QPointF(label.box.width() / 2 - 3, 9));
    }
}

void Board::addTitle(const QString& text) {
    const ShapedText shaped(text, uiFont(11), qRound(area_.width()));
    context_.scene.labels.push_back({.box = QRectF(area_.topLeft(), QSizeF(shaped.width(), titleHeight - 4)),
                                     .text = text,
                                     .shaped = shaped,
                                     .color = context_.theme.muted});
}

void Board::addText(const QString& text, QPointF centre, const QColor& color, double room) {
    if (room < 9 || text.isEmpty()) {
        return;
    }
    const Label label = LayoutContext::label(text, uiFont(body_.height() > 90 ? 11 : 10), color);
    const double half = label.box.width() / 2;
    centre.setX(std::max(area_.left() + half - 4, std::min(centre.x(), area_.right() - half + 4)));
    if (label.box.width() - 5 <= room &&
        context_.isFree(label.box.translated(centre).adjusted(3, 1, -3, -1))) {
        context_.addLabel(label, centre);
    }
}

void Board::addCell(const QRectF& box, NodeId from, NodeId to, const QString& text) {
    const bool changes = from != to;
    const QColor color =
        changes && context_.nodes.size() > 12 ? context_.changeColor(from, to) : tint(to, changes);
    context_.scene.cells.push_back({.box = box,
                                    .node = to,
                                    .color = {.from = tint(from, changes), .to = color},
                                    .turn = (box.left() - area_.left()) / area_.width()});
    addText(text, box.center(), inkOn(color), box.width());
}

void Board::addBar(const QRectF& box, NodeId node, const QColor& color) {
    context_.scene.cells.push_back(
        {.box = box.normalized(), .node = node, .color = {.from = color, .to = color}});
}

void Board::addPointer(QPointF tip) {
    context_.scene.strokes.push_back({.points = QList{tip - QPointF(0, 10), tip},
                                      .color = context_.theme.text,
                                      .width = 1.5,
                                      .arrow = true});
}

void layOutBoard(LayoutContext& context, const QRectF& area) {
    Board(context, area).layOut();
}

} // namespace ringscope
