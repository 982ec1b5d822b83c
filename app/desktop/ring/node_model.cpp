#include "app/desktop/ring/node_model.h"

#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"
#include "core/placement/scheme.h"

namespace ringscope {

NodeModel::NodeModel(Session& session, Editor& editor, QObject* parent)
    : QAbstractTableModel(parent), session_(session), editor_(editor), cluster_(session.cluster()) {
    connect(&session, &Session::clusterChanged, this, &NodeModel::follow);
}

void NodeModel::follow() {
    const Cluster& next = session_.cluster();
    if (!std::ranges::equal(cluster_.nodes, next.nodes, {}, &Node::id, &Node::id)) {
        beginResetModel();
        cluster_ = next;
        endResetModel();
        return;
    }
    // A move of the virtual-node slider changes no row, and should not cost a repaint of them all.
    const bool alike = cluster_.nodes == next.nodes && cluster_.roster == next.roster &&
                       cluster_.placement.scheme == next.placement.scheme;
    cluster_ = next;
    if (!alike && !cluster_.nodes.empty()) {
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
    }
}

QColor NodeModel::color(int row) const {
    const Picture* picture = session_.picture();
    const bool own = picture == nullptr || session_.view().colorBy == ColorBy::Node;
    return own ? QColor(session_.theme().adapt(cluster_.roster->color(node(row).id)))
               : picture->style.color(node(row).id);
}

bool NodeModel::hasSlider(int row) const {
    return cluster_.placement.scheme->weights == Scheme::Weights::Followed && !node(row).backup &&
           !(cluster_.placement.scheme->hasPoints && node(row).positions);
}

bool NodeModel::showsPosition(int row) const {
    const Positions& positions = node(row).positions;
    return cluster_.placement.scheme->hasPoints && cluster_.placement.hash->space.isReadable() && positions &&
           positions->size() == 1;
}

int NodeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cluster_.nodes.size());
}

int NodeModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString NodeModel::text(const QModelIndex& index) const {
    const Node& shown = node(index.row());
    if (index.column() == Name) {
        return fromUtf8(cluster_.name(shown.id));
    }
    const bool handPlaced = shown.positions && cluster_.placement.scheme->hasPoints;
    if (index.column() == Slider) {
        if (shown.backup) {
            return tr("backup");
        }
        return handPlaced ? tr("hand-placed") : QString();
    }
    if (handPlaced) {
        return showsPosition(index.row()) ? QString::number(shown.positions->front()) : QString();
    }
    return weightText(shown.weight);
}

QVariant NodeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return text(index);
    }
    if (role != Qt::ToolTipRole) {
        return {};
    }
    const Node& shown = node(index.row());
    QStringList lines{brief(cluster_.name(shown.id), 120)};
    if (!shown.zone.empty()) {
        lines << tr("Zone %1").arg(brief(shown.zone));
    }
    if (shown.failed) {
        lines << tr("Failed");
    }
    if (flags(index).testFlag(Qt::ItemIsEditable)) {
        lines << (index.column() == Name ? tr("Double-click to rename")
                                         : tr("Double-click to type a number"));
    }
    return plainToolTip(lines.join(u'\n'));
}

Qt::ItemFlags NodeModel::flags(const QModelIndex& index) const {
    const bool editable = index.isValid() && index.column() != Slider && !text(index).isEmpty();
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool NodeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(Qt::ItemIsEditable) || role != Qt::EditRole) {
        return false;
    }
    const Node edited = node(index.row());
    if (index.column() == Name) {
        return editor_.describeNode(edited.id, value.toString().toStdString(), edited.zone,
                                    cluster_.roster->color(edited.id));
    }
    bool valid = false;
    if (showsPosition(index.row())) {
        if (const Hash position = value.toULongLong(&valid); valid) {
            return editor_.placePoints(edited.id, {position});
        }
        editor_.refuse(tr("A position is a whole number, not \"%1\".").arg(value.toString()));
        return false;
    }
    if (const double weight = value.toDouble(&valid); valid && std::isfinite(weight)) {
        return editor_.setWeight(edited.id, weight);
    }
    editor_.refuse(tr("A weight is a number such as 1 or 0.5, not \"%1\".").arg(value.toString()));
    return false;
}

} // namespace ringscope
