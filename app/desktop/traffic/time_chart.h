#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/line_chart.h"

namespace ringscope {

// One of a stack of charts on one time axis. Dragging in any of them moves the run's clock.
class TimeChart : public LineChart {
    Q_OBJECT

public:
    // The time axis lies between these, in the ruler too.
    static constexpr int leftInset = 52;
    static constexpr int rightInset = 14;

    TimeChart(Session& session, bool showsSeconds);

    void showPlot(const QString& title, LinePlot plot, std::vector<double> marks);
    // For the plots that follow.
    void setShowsSeconds(bool shows);
    void setReading(const QString& reading);
    [[nodiscard]] const QString& reading() const { return reading_; }

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void fitPlotArea();

    Session& session_;
    bool showsSeconds_;
    QString title_;
    QString reading_;
    std::vector<double> marks_;
    double paintedTime_ = 0;
};

// The time at `x` of a widget that has the charts' insets.
double timeAt(double x, int width, double end);

} // namespace ringscope
