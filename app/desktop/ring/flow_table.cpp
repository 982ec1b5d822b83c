#include "app/desktop/ring/flow_table.h"

#include "app/common/term_text.h"
#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ringscope {
namespace {

constexpr int rowPixels = 28;
constexpr std::size_t nameCharacters = 11;

// Qt's own delegate shapes each cell's text three times, and a drag repaints them all.
class Delegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QRect box = option.rect.adjusted(3, 0, -3, 0);
        if (const auto color = index.data(Qt::DecorationRole).value<QColor>(); color.isValid()) {
            drawDot(*painter, QPointF(box.left() + 5, QRectF(box).center().y()), 5, color);
            box.setLeft(box.left() + 16);
        }
        const bool right = (index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0;
        const bool current = option.state.testFlag(QStyle::State_HasFocus);
        ShapedText(index.data().toString(), option.font, box.width())
            .draw(*painter, box, right ? Qt::AlignRight : Qt::AlignLeft,
                  option.palette.color(current ? QPalette::Link : QPalette::Text));
    }
};

} // namespace

FlowTable::FlowTable()
    : model_(new TableModel({endColumn(tr("From"), &Row::from),
                             {.title = {}, .text = [](std::size_t) { return QStringLiteral("→"); }},
                             endColumn(tr("To"), &Row::to),
                             {.title = tr("Keys"),
                              .text = [this](std::size_t row) { return countText(rows_[row].keys); },
                              .numeric = true}},
                            this)) {
    setModel(model_);
    setItemDelegate(new Delegate(this));
    setFocusPolicy(Qt::TabFocus);
    makeBare(*this, rowPixels);
    // A bar that came and went would shift the columns, and cost two more paintings.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setSelectionMode(NoSelection);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    setColumnWidth(1, 22);
    setColumnWidth(3, 72);
}

void FlowTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (rows_.empty()) {
        QPainter painter(viewport());
        ShapedText(whyEmpty_, uiFont(12))
            .draw(painter, viewport()->rect().center(), palette().placeholderText().color());
    }
}

TableModel::Column FlowTable::endColumn(const QString& title, End Row::* end) const {
    return {.title = title,
            .text = [=, this](std::size_t row) { return (rows_[row].*end).name; },
            .icon = [=, this](std::size_t row) { return (rows_[row].*end).color; }};
}

void FlowTable::showFlows(const Picture& picture) {
    const StepResult& result = *picture.result;
    const auto end = [&](NodeId node) {
        return End{.name = node == NodeId::None ? TermText::node(result.after().cluster, node)
                                                : picture.style.nameWithin(node, nameCharacters),
                   .color = picture.style.color(node)};
    };
    std::vector<Row> rows;
    rows.reserve(result.largestFlows.size());
    for (const Flow& flow : result.largestFlows) {
        rows.push_back({.from = end(flow.from), .to = end(flow.to), .keys = flow.keys});
    }
    const QString whyEmpty =
        result.step == 0 ? tr("Nothing yet. Play a step, or change a node.") : tr("No key changed owner.");
    if (std::exchange(whyEmpty_, whyEmpty) != whyEmpty) {
        viewport()->update();
    }
    if (rows != rows_) {
        model_->setRows(std::min(rows.size(), rows_.size()));
        rows_ = std::move(rows);
        model_->setRows(rows_.size());
        // Left to its timer, it would paint the table a second time.
        executeDelayedItemsLayout();
    }
}

} // namespace ringscope
