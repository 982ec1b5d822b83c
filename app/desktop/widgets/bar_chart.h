#pragma once

#include "app/desktop/widgets/chart_view.h"
#include "app/render/theme.h"

#include <vector>

class QLineSeries;
class QValueAxis;

namespace ringscope {

struct Bar {
    int id;
    QString label; // under the bar if all fit; a marked bar's is always shown
    QColor color;
    double before;
    double after;
    double target;
    bool marked;
};

struct BarSeries {
    std::vector<Bar> bars;
    double baseline = 0; // where the bars grow from
    QString unit{};
    bool wholeNumbers = false;
    bool showsBefore = false;
    QString note{};
    bool holdsAxis = false; // for as long as it suits, so that bars are seen to grow and shrink
};

// Qt Charts draws the axis, the grid and the target line. The bars are one item of ours, since a bar set
// for each of 1,000 nodes takes more than half a second.
class BarChart : public ChartView {
    Q_OBJECT

public:
    BarChart();

    void setSeries(BarSeries series, const Theme& theme);
    // 0 shows the bars as they were before, and 1 as they are after.
    void setChange(double change);
    [[nodiscard]] const BarSeries& series() const;
    // The index of the bar in the column of `point`, or -1.
    [[nodiscard]] int barAt(QPoint point) const;

signals:
    // -1 for none.
    void barHovered(int index);
    void barClicked(int index);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Bars;

    void applyTheme(const Theme& theme);
    void fitAxis();
    void traceTarget();

    Bars* bars_;
    QValueAxis* values_;
    QLineSeries* target_;
};

} // namespace ringscope
