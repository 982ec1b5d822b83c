#pragma once

#include "app/common/step_result.h"
#include "app/desktop/widgets/table_model.h"

#include <QCoreApplication>
#include <QWidget>

#include <memory>

namespace ringscope {

// The numbers behind one step's pictures: every node, every flow and every moved range.
class NumbersDialog {
    Q_DECLARE_TR_FUNCTIONS(NumbersDialog)

public:
    using Result = std::shared_ptr<const StepResult>;

    static void open(QWidget* window, const Result& result);
    // Any other picture's.
    static void open(QWidget* window, const QString& title, std::vector<TableModel::Column> columns,
                     std::size_t rows);

private:
    static QWidget* nodeTable(const Result& result);
    static QWidget* flowTable(const Result& result);
    static QWidget* rangeTable(const Result& result);
};

} // namespace ringscope
