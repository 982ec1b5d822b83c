#pragma once

#include <QChartView>

namespace ringscope {

// What our charts share. Qt Charts is deprecated, so only this and the two classes built on it know it.
class ChartView : public QChartView {
protected:
    explicit ChartView(const QMargins& margins);

    static void dress(QAbstractAxis& axis, const QColor& labels, const QColor& grid);
};

} // namespace ringscope
