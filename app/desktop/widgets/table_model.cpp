#include "app/desktop/widgets/table_model.h"

namespace ringscope {
namespace {

QVariant alignment(const TableModel::Column& column) {
    return static_cast<int>(Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

TableModel::TableModel(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), columns_(std::move(columns)) {}

void TableModel::setRows(std::size_t rows) {
    // No reset, which would lose the place that the view is scrolled to.
    const int count = static_cast<int>(rows);
    if (count > rows_) {
        beginInsertRows({}, rows_, count - 1);
        rows_ = count;
        endInsertRows();
    } else if (count < rows_) {
        beginRemoveRows({}, count, rows_ - 1);
        rows_ = count;
        endRemoveRows();
    }
    if (count > 0) {
        emit dataChanged(index(0, 0), index(count - 1, columnCount({}) - 1));
    }
}

void TableModel::setTitle(int column, const QString& title) {
    columns_[column].title = title;
    emit headerDataChanged(Qt::Horizontal, column, column);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Column& column = columns_[index.column()];
    const auto row = static_cast<std::size_t>(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return column.text(row);
    case Qt::DecorationRole:
        return column.icon ? column.icon(row) : QVariant();
    case Qt::TextAlignmentRole:
        return alignment(column);
    case sortRole:
        return column.sortKey ? QVariant(column.sortKey(row)) : QVariant(column.text(row));
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount({})) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignment(columns_[section]);
    }
    return role == Qt::DisplayRole ? columns_[section].title : QVariant();
}

} // namespace ringscope
