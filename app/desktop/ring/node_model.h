#pragma once

#include "app/desktop/session/editor.h"

#include <QAbstractTableModel>

namespace ringscope {

// The nodes at the timeline's step. Editing a cell goes through the editor.
class NodeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    // The value is a weight, or the position of a hand-placed node's one point.
    enum Column : std::uint8_t { Name, Slider, Value, ColumnCount };

    NodeModel(Session& session, Editor& editor, QObject* parent);

    [[nodiscard]] const Node& node(int row) const { return cluster_.nodes[row]; }
    [[nodiscard]] QColor color(int row) const;
    [[nodiscard]] bool hasSlider(int row) const;
    [[nodiscard]] bool showsPosition(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();
    [[nodiscard]] QString text(const QModelIndex& index) const;

    Session& session_;
    Editor& editor_;
    Cluster cluster_;
};

} // namespace ringscope
