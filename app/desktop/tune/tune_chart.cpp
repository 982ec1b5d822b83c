#include "app/desktop/tune/tune_chart.h"

#include "app/common/text.h"
#include "app/common/tune_text.h"

#include <cmath>

namespace ringscope {
namespace {

// A lucky count can be all but perfect, and must not stretch the scale.
constexpr double leastExcess = 0.004;

} // namespace

QPointF TuneChart::pointOf(std::size_t vnodes, double figure) const {
    return {std::log10(vnodes), std::log10(std::clamp(ofSpread_ ? figure : figure - 1, leastExcess, 1e4))};
}

LinePlot::Line TuneChart::lineOf(const std::vector<std::size_t>& counts, const std::vector<Balance>& balances,
                                 const QColor& color) const {
    LinePlot::Line line{.points = {}, .color = color};
    for (std::size_t index = 0; index < balances.size(); ++index) {
        line.points << pointOf(counts[index], ofSpread_ ? balances[index].spread : balances[index].peak);
    }
    return line;
}

void TuneChart::fitAxes(LinePlot& plot, std::size_t least) const {
    QList<QPointF> all = plot.bandLow + plot.bandHigh;
    for (const LinePlot::Line& line : plot.lines) {
        all += line.points;
    }
    const auto [lowest, highest] = std::ranges::minmax(all, {}, &QPointF::y);
    plot.up = {.low = lowest.y() - 0.08, .high = highest.y() + 0.08};
    for (const double excess : {0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 9.0, 49.0, 499.0}) {
        plot.up.ticks.emplace_back(std::log10(excess), ofSpread_ ? QString::number(excess * 100) + u'%'
                                                                 : QString::number(1 + excess) + u'×');
    }
    plot.across = {.low = std::log10(least), .high = std::log10(std::max(2 * least, tuning_.top())) + 1e-6};
    plot.across.text = [](double value) {
        return countText(static_cast<std::size_t>(std::round(std::pow(10, value))));
    };
    plot.up.text = [ofSpread = ofSpread_](double value) {
        const double excess = std::pow(10, value);
        const QString text = ofSpread ? percentText(excess) : ratioText(1 + excess);
        return excess < leastExcess * 1.001 ? "≤ " + text : text;
    };
    for (std::size_t power = 1; power <= tuning_.top(); power *= 10) {
        plot.across.ticks.emplace_back(std::log10(power), countText(power));
        if (tuning_.top() < 100'000) {
            plot.across.ticks.emplace_back(std::log10(3 * power), countText(3 * power));
        }
    }
}

void TuneChart::showCurve(bool ofSpread, const Theme& theme) {
    const std::optional<Tuning::Curve>& curve = tuning_.curve();
    if (!curve) {
        return;
    }
    ofSpread_ = ofSpread;
    const bool reshuffled = !curve->reshuffled.empty();
    LinePlot plot{
        .across = {},
        .up = {},
        .note =
            reshuffled
                ? tr("line: reshuffled names     grey: real names     band: 90% of clusters of this shape")
                : tr("%1     line: this cluster     band: 90% of clusters of this shape")
                      .arg(TuneText::knob(tuning_.cluster()).toLower())};
    plot.lines.push_back(lineOf(curve->counts, curve->own, reshuffled ? theme.neutral : theme.accent));
    plot.lines.back().title = tr("this cluster");
    if (reshuffled) {
        plot.lines.push_back(lineOf(curve->counts, curve->reshuffled, theme.accent));
        plot.lines.back().title = tr("reshuffled names");
    }
    for (const auto& [count, luck] : tuning_.band()) {
        const Band& band = ofSpread ? luck.spread : luck.peak;
        plot.bandLow << pointOf(count, band.low);
        plot.bandHigh << pointOf(count, band.high);
    }
    if (!ofSpread) {
        plot.lines.push_back({.points = {pointOf(curve->counts.front(), tuning_.target()),
                                         pointOf(tuning_.top(), tuning_.target())},
                              .color = theme.hot,
                              .dashed = true,
                              .name = tr("target %1×").arg(weightText(tuning_.target()))});
    }
    fitAxes(plot, curve->counts.front());
    setPlot(plot, theme);
    showMarker();
}

void TuneChart::showMarker() {
    if (const StepResult* preview = tuning_.preview().get()) {
        const Balance balance = balanceOf(preview->after());
        setMarker(pointOf(settingOf(preview->after().cluster), ofSpread_ ? balance.spread : balance.peak));
    }
}

} // namespace ringscope
