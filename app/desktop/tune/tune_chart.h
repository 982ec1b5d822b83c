#pragma once

#include "app/desktop/tune/tuning.h"
#include "app/desktop/widgets/line_chart.h"

namespace ringscope {

// This cluster's balance against virtual nodes, over the band of clusters of its shape.
// Both scales are logarithmic, the upright one in the excess over a fair share.
class TuneChart : public LineChart {
    Q_OBJECT

public:
    explicit TuneChart(const Tuning& tuning) : tuning_(tuning) {}

    void showCurve(bool ofSpread, const Theme& theme);
    void showMarker();

private:
    [[nodiscard]] QPointF pointOf(std::size_t vnodes, double figure) const;
    [[nodiscard]] LinePlot::Line lineOf(const std::vector<std::size_t>& counts,
                                        const std::vector<Balance>& balances, const QColor& color) const;
    void fitAxes(LinePlot& plot, std::size_t least) const;

    const Tuning& tuning_;
    bool ofSpread_ = false;
};

} // namespace ringscope
