#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace ringscope {

// A read-only table whose cells are worked out when they come into view.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        QString title;
        std::function<QString(std::size_t row)> text;
        bool numeric = false;
        std::function<QVariant(std::size_t row)> icon{};
        std::function<double(std::size_t row)> sortKey{}; // without it, the column sorts by its text
    };

    static constexpr int sortRole = Qt::UserRole;

    TableModel(std::vector<Column> columns, QObject* parent);

    // Tells the views that every cell may have changed.
    void setRows(std::size_t rows);
    void setTitle(int column, const QString& title);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> columns_;
    int rows_ = 0;
};

} // namespace ringscope
