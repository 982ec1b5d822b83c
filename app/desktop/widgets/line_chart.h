#pragma once

#include "app/desktop/widgets/chart_view.h"
#include "app/render/theme.h"

#include <functional>
#include <optional>

namespace ringscope {

// In the chart's own coordinates, which are linear. Tick labels say what they stand for.
struct LinePlot {
    struct Line {
        QList<QPointF> points;
        QColor color;
        bool dashed = false;
        QString name{};  // written at its end
        QString title{}; // in the summary and the table, if it has no name
    };

    struct Axis {
        double low = 0;
        double high = 1;
        std::vector<std::pair<double, QString>> ticks{};
        // What any value stands for.
        std::function<QString(double)> text = [](double value) { return QString::number(value); };
    };

    Axis across;
    Axis up;
    std::vector<Line> lines{};
    QList<QPointF> bandLow{};
    QList<QPointF> bandHigh{};
    QList<QPointF> shade{}; // filled down to 0
    QString note{};
};

class LineChart : public ChartView {
    Q_OBJECT

public:
    LineChart();

    void setPlot(LinePlot plot, const Theme& theme);
    [[nodiscard]] const LinePlot& plot() const { return plot_; }
    void setMarker(std::optional<QPointF> marker);
    [[nodiscard]] std::optional<QPointF> marker() const { return marker_; }

    [[nodiscard]] QString summary() const override;
    void showTable() override;

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

    [[nodiscard]] QPointF place(QPointF value) const;
    // Repaints no more than a marker's width: on a dense screen the whole chart is millions of pixels.
    void updateColumn(double across);

private:
    void cacheCurves(bool cached);
    // With the band's edges, and each with its title.
    [[nodiscard]] std::vector<LinePlot::Line> titledLines() const;

    LinePlot plot_;
    const Theme* theme_ = nullptr;
    std::optional<QPointF> marker_;
};

} // namespace ringscope
