#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/table_model.h"

#include <QTableView>

namespace ringscope {

// The step's largest flows: from, to, and how many keys.
class FlowTable : public QTableView {
    Q_OBJECT

public:
    FlowTable();

    void showFlows(const Picture& picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct End {
        QString name;
        QColor color;

        bool operator==(const End&) const = default;
    };

    // A copy, since a view may ask for a cell between a new picture and its own update.
    struct Row {
        End from;
        End to;
        std::size_t keys;

        bool operator==(const Row&) const = default;
    };

    [[nodiscard]] TableModel::Column endColumn(const QString& title, End Row::* end) const;

    std::vector<Row> rows_;
    TableModel* model_;
    QString whyEmpty_;
};

} // namespace ringscope
