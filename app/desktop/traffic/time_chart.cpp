#include "app/desktop/traffic/time_chart.h"

#include <QMouseEvent>

namespace ringscope {

double timeAt(double x, int width, double end) {
    return (x - TimeChart::leftInset) / (width - TimeChart::leftInset - TimeChart::rightInset) * end;
}

TimeChart::TimeChart(Session& session, bool showsSeconds) : session_(session), showsSeconds_(showsSeconds) {
    setCursor(Qt::SizeHorCursor);
    connect(&session.clock(), &RunClock::moved, this, [this] {
        updateColumn(paintedTime_);
        updateColumn(session_.clock().time());
    });
}

void TimeChart::showPlot(const QString& title, LinePlot plot, std::vector<double> marks) {
    title_ = title;
    marks_ = std::move(marks);
    setAccessibleName(title);
    if (!showsSeconds_) {
        plot.across.ticks.clear();
    }
    setPlot(std::move(plot), session_.theme());
}

void TimeChart::setReading(const QString& reading) {
    reading_ = reading;
    setAccessibleDescription(reading);
    viewport()->update();
}

void TimeChart::resizeEvent(QResizeEvent* event) {
    LineChart::resizeEvent(event);
    fitPlotArea();
}

void TimeChart::setShowsSeconds(bool shows) {
    showsSeconds_ = shows;
    fitPlotArea();
}

void TimeChart::fitPlotArea() {
    chart()->setPlotArea(QRectF(rect()).adjusted(leftInset, 24, -rightInset, showsSeconds_ ? -20 : -9));
    // Qt Charts leaves its axes where they were when a fixed plot area moves.
    setPlot(plot(), session_.theme());
}

void TimeChart::drawForeground(QPainter* painter, const QRectF& rect) {
    const Theme& theme = session_.theme();
    const QRectF area = chart()->plotArea();
    const auto upright = [&](double time, double width, const QColor& color) {
        painter->fillRect(QRectF(place({time, 0}).x() - width / 2, area.top(), width, area.height()), color);
    };
    for (const double time : marks_) {
        upright(time, 1, withAlpha(theme.neutral, 0.7));
    }
    LineChart::drawForeground(painter, rect);
    paintedTime_ = session_.clock().time();
    upright(paintedTime_, 1.5, theme.text);
    const QRectF head(10, 2, width() - 10 - rightInset, 18);
    const ShapedText title(title_, uiFont(12, QFont::DemiBold));
    title.draw(*painter, head, Qt::AlignLeft, theme.text);
    ShapedText(reading_, uiFont(12), std::max(20, qRound(head.width() - title.width() - 12)))
        .draw(*painter, head, Qt::AlignRight, theme.muted);
}

void TimeChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimeChart::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        session_.clock().seek(timeAt(event->position().x(), width(), plot().across.high));
    }
}

} // namespace ringscope
