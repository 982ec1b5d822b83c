#include "app/desktop/ring/node_table.h"

#include "app/desktop/widgets/flat_style.h"
#include "app/desktop/widgets/parts.h"
#include "core/systems/system.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <set>

namespace ringscope {
namespace {

constexpr int rowPixels = 30;
constexpr int nameIndent = 28;
constexpr double notchCount = 40;

} // namespace

class NodeTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(NodeTable* table) : QStyledItemDelegate(table), table_(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = table_.session_.theme();
        const Node& node = table_.model_->node(index.row());
        const QColor color = table_.model_->color(index.row());
        const bool current = table_.hasFocus() && table_.currentIndex().row() == index.row();
        painter->save();
        painter->setClipRect(option.rect);
        painter->setRenderHint(QPainter::Antialiasing);
        paintRow(*painter, option, node.id == table_.hovered_, current);
        const QColor ink = node.failed || index.column() == NodeModel::Slider ? theme.muted : theme.text;
        const QString text = index.data().toString();
        if (index.column() == NodeModel::Name) {
            const QRectF box = option.rect.adjusted(nameIndent, 0, 0, 0);
            const ShapedText name(fitting(text, node.id, option.font, box.width()), option.font,
                                  qRound(box.width()));
            name.draw(*painter, box, Qt::AlignLeft, ink);
            const QPointF dot(option.rect.left() + 14, box.center().y());
            if (node.failed) {
                painter->fillRect(QRectF(box.left(), box.center().y(), name.width(), 1), ink);
                painter->setPen(QPen(color, 2));
                painter->setBrush(Qt::NoBrush);
                painter->drawEllipse(dot, 6, 6);
            } else {
                drawDot(*painter, dot, 7, color);
            }
        } else if (index.column() == NodeModel::Slider && table_.model_->hasSlider(index.row())) {
            FlatStyle::drawSlider(*painter, option.rect, std::min(1.0, node.weight / table_.sliderScale_),
                                  node.failed ? theme.neutral : color, option.palette, false);
        } else {
            const QRect box = option.rect.adjusted(0, 0, index.column() == NodeModel::Value ? -7 : 0, 0);
            ShapedText(text, uiFont(index.column() == NodeModel::Slider ? 11 : 13), box.width())
                .draw(*painter, box, Qt::AlignRight, ink);
        }
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        // Over the slider too, for room to type.
        const int slider = table_.columnWidth(NodeModel::Slider);
        editor->setGeometry(index.column() == NodeModel::Name
                                ? option.rect.adjusted(nameIndent - 3, 2, slider, -2)
                                : option.rect.adjusted(-slider / 2, 2, -2, -2));
    }

private:
    // Addresses differ in the middle, which is just what eliding would drop.
    [[nodiscard]] QString fitting(const QString& name, NodeId node, const QFont& font, double room) const {
        const Picture* picture = table_.session_.picture();
        const bool knowsNode =
            picture != nullptr && picture->result->after().cluster.roster == table_.session_.cluster().roster;
        return knowsNode && ShapedText(name, font).width() > room ? picture->style.nameWithin(node, 13)
                                                                  : name;
    }

    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, bool hovered, bool current) const {
        const Theme& theme = table_.session_.theme();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool outlined = current && table_.window()->testAttribute(Qt::WA_KeyboardFocusChange);
        painter.fillRect(option.rect, theme.window);
        if (selected || hovered || outlined) {
            painter.setPen(outlined ? QPen(theme.accent) : QPen(Qt::NoPen));
            painter.setBrush(selected ? theme.selection : mix(theme.window, theme.selection, 0.6));
            painter.drawRoundedRect(
                QRectF(0.5, option.rect.top() + 0.5, table_.viewport()->width() - 1, rowPixels - 1), 6, 6);
        }
    }

    NodeTable& table_;
};

NodeTable::NodeTable(Session& session, Editor& editor)
    : session_(session), editor_(editor), model_(new NodeModel(session, editor, this)) {
    setModel(model_);
    setItemDelegate(new Delegate(this));
    makeBare(*this, rowPixels);
    viewport()->setBackgroundRole(QPalette::Window);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    horizontalHeader()->setSectionResizeMode(NodeModel::Name, QHeaderView::Stretch);
    setColumnWidth(NodeModel::Slider, 84);
    setColumnWidth(NodeModel::Value, 40);

    // A reset scrolls to the top. Instead, stay put, or show a node that has just joined.
    connect(model_, &NodeModel::modelAboutToBeReset, this, [this] {
        showingSelection_ = true;
        connect(
            model_, &NodeModel::modelReset, this,
            [this, rows = model_->rowCount({}), scroll = verticalScrollBar()->value()] {
                updateGeometry();
                doItemsLayout();
                const bool joined = model_->rowCount({}) > rows && session_.playback().step() > 0;
                verticalScrollBar()->setValue(joined ? verticalScrollBar()->maximum() : scroll);
                selected_.clear();
                showSelection();
            },
            Qt::SingleShotConnection);
    });
    connect(&session, &Session::clusterChanged, this, &NodeTable::fitSliderScale);
    connect(&session, &Session::viewChanged, this, &NodeTable::showSelection);
    connect(&session, &Session::pictureChanged, this,
            [this, colorBy = ColorBy::Node, roster = std::shared_ptr<const Roster>()]() mutable {
                const ViewState& view = session_.view();
                const bool recolored =
                    std::exchange(colorBy, view.colorBy) != ColorBy::Node || colorBy != ColorBy::Node;
                const auto& named = session_.picture()->result->after().cluster.roster;
                const bool renamed = std::exchange(roster, named) != named;
                if (std::exchange(hovered_, view.hovered) != view.hovered || recolored || renamed) {
                    viewport()->update();
                }
            });
    fitSliderScale();
}

QSize NodeTable::sizeHint() const {
    return {0, rowPixels * std::max(1, model_->rowCount({}))};
}

QSize NodeTable::minimumSizeHint() const {
    return {0, std::min(sizeHint().height(), 3 * rowPixels)};
}

void NodeTable::fitSliderScale() {
    if (dragged_ != NodeId::None) {
        return;
    }
    double heaviest = 0;
    for (const Node& node : session_.cluster().nodes) {
        heaviest = std::max(heaviest, node.weight);
    }
    // 4, 10, 40, 100, ...
    const double power = std::pow(10.0, std::floor(std::log10(std::max(1.0, heaviest * 0.999999))));
    sliderScale_ = heaviest <= 4 * power ? 4 * power : 10 * power;
}

void NodeTable::showSelection() {
    const std::vector<NodeId>& wanted = session_.view().selected;
    if (std::exchange(selected_, wanted) != wanted) {
        showingSelection_ = true;
        const std::set<NodeId> chosen(wanted.begin(), wanted.end());
        QItemSelection selection;
        for (int row = 0; row < model_->rowCount({}); ++row) {
            if (chosen.contains(model_->node(row).id)) {
                selection.select(model_->index(row, 0), model_->index(row, NodeModel::Value));
            }
        }
        if (!selection.isEmpty()) {
            selectionModel()->setCurrentIndex(selection.back().topLeft(), QItemSelectionModel::NoUpdate);
        }
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
    showingSelection_ = false;
}

void NodeTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (showingSelection_) {
        return;
    }
    selected_.clear();
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            selected_.push_back(model_->node(row).id);
        }
    }
    session_.setView(&ViewState::selected, selected_);
}

void NodeTable::setWeightInNotches(NodeId node, double notches) {
    const double weight = std::max(0.0, std::round(notches)) * sliderScale_ / notchCount;
    editor_.setWeight(node, allowedWeight(*session_.cluster().placement.scheme, weight));
}

void NodeTable::dragTo(double x) {
    const QRectF box(columnViewportPosition(NodeModel::Slider), 0, columnWidth(NodeModel::Slider), 1);
    setWeightInNotches(dragged_, FlatStyle::sliderFraction(box, x) * notchCount);
}

bool NodeTable::startDrag(const QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || index.column() != NodeModel::Slider ||
        !model_->hasSlider(index.row())) {
        return false;
    }
    const Node& node = model_->node(index.row());
    const double offHandle =
        FlatStyle::sliderFraction(visualRect(index), event->position().x()) - node.weight / sliderScale_;
    dragged_ = node.id;
    selectNode(session_, dragged_);
    editor_.beginDrag(this);
    // Taking hold of the handle changes nothing yet.
    if (std::abs(offHandle) > 0.12) {
        dragTo(event->position().x());
    }
    return true;
}

void NodeTable::mousePressEvent(QMouseEvent* event) {
    if (!startDrag(event)) {
        QTableView::mousePressEvent(event);
    }
}

void NodeTable::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!startDrag(event)) {
        QTableView::mouseDoubleClickEvent(event);
    }
}

void NodeTable::mouseMoveEvent(QMouseEvent* event) {
    if (dragged_ != NodeId::None) {
        dragTo(event->position().x());
        return;
    }
    const int row = rowAt(event->pos().y());
    session_.setView(&ViewState::hovered, row < 0 ? NodeId::None : model_->node(row).id);
    QTableView::mouseMoveEvent(event);
}

void NodeTable::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(dragged_, NodeId::None) == NodeId::None) {
        QTableView::mouseReleaseEvent(event);
        return;
    }
    editor_.endDrag();
    fitSliderScale();
}

void NodeTable::nudge(int row, int direction) {
    const Node node = model_->node(row);
    if (model_->hasSlider(row)) {
        setWeightInNotches(node.id, node.weight / sliderScale_ * notchCount + direction);
    } else if (node.positions && model_->showsPosition(row)) {
        const HashSpace space = session_.cluster().placement.hash->space;
        editor_.placePoints(
            node.id, {space.at((static_cast<double>(node.positions->front()) + 10.0 * direction + 0.5) /
                               space.size())});
    }
}

void NodeTable::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    if (row >= 0 && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        nudge(row, event->key() == Qt::Key_Left ? -1 : 1);
    } else if (row >= 0 && state() != EditingState &&
               (event->key() == Qt::Key_F2 || event->key() == Qt::Key_Return)) {
        edit(model_->index(row, event->key() == Qt::Key_F2 ? NodeModel::Name : NodeModel::Value),
             AllEditTriggers, nullptr);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void NodeTable::leaveEvent(QEvent* /*event*/) {
    session_.setView(&ViewState::hovered, NodeId::None);
}

} // namespace ringscope
