#pragma once

#include "app/desktop/traffic/runs.h"
#include "app/desktop/traffic/time_chart.h"

#include <array>

namespace ringscope {

// A run over time, in four linked charts, over the pinned run in grey.
class RunCharts : public QWidget {
    Q_OBJECT

public:
    RunCharts(Session& session, const Runs& runs);

    // All of them, if none has that name.
    void showOnly(const QString& name);

private:
    // Something that each second has a value of.
    struct Series {
        QString title;
        std::function<double(const Second&)> value;
        std::function<QString(double)> text;
        bool lowIsBad = false;
        double capacity = unlimited;
    };

    [[nodiscard]] std::array<Series, 4> seriesOf(const JudgedRun& judged) const;
    [[nodiscard]] QList<QPointF> pointsOf(const Run& run, const std::function<double(std::size_t)>& valueAt,
                                          bool lowIsBad) const;
    [[nodiscard]] LinePlot plotOf(const Series& series) const;
    void addNodeLines(LinePlot& plot) const;
    void addStaleLine(LinePlot& plot) const;
    void showChart(std::size_t index);
    void showAll();
    void showReadings();

    Session& session_;
    const Runs& runs_;
    std::array<TimeChart*, 4> charts_{};
    std::array<Series, 4> series_;
    std::size_t second_ = 0;
    ViewState view_;
};

} // namespace ringscope
