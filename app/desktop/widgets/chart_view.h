#pragma once

#include "app/desktop/widgets/described.h"

#include <QChartView>
#include <QKeyEvent>

namespace ringscope {

// What our charts share. Qt Charts is deprecated, so only this and the two classes built on it know it.
class ChartView : public QChartView, public Described {
protected:
    explicit ChartView(const QMargins& margins);

    void drawBackground(QPainter* painter, const QRectF& rect) override;
    // A scroll area would keep the arrows and Page Down for itself.
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }

    static void dress(QAbstractAxis& axis, const QColor& labels, const QColor& grid);
};

} // namespace ringscope
