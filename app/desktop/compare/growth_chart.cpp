#include "app/desktop/compare/growth_chart.h"

#include "app/common/scheme_text.h"
#include "app/common/text.h"
#include "core/analysis/comparison.h"

namespace ringscope {
namespace {

constexpr std::size_t mostNodes = 20;

} // namespace

GrowthChart::GrowthChart(Session& session) : session_(session), dark_(session.view().dark) {
    connect(&session, &Session::viewChanged, this, [this] {
        if (std::exchange(dark_, session_.view().dark) != session_.view().dark) {
            draw();
        }
    });
}

void GrowthChart::showSchemes(const std::vector<const Scheme*>& shown) {
    // A handful of keys would draw only noise.
    constexpr std::size_t fewestKeys = 500;
    const KeySource keys =
        session_.scenario().keys.set->size() < fewestKeys ? KeySource::pattern() : session_.scenario().keys;
    const bool same = placement_ == session_.cluster().placement && keys_ == keys;
    if (!same) {
        placement_ = session_.cluster().placement;
        keys_ = keys;
        curves_.clear();
    }
    if (std::exchange(shown_, shown) == shown && !curves_.empty() && !jobs_.isBusy() &&
        std::ranges::all_of(shown, [&](const Scheme* scheme) { return curves_.contains(scheme); })) {
        return;
    }
    jobs_.submit([this, shown, curves = curves_, placement = placement_, keys](const Work& work) mutable {
        for (const Scheme* scheme : shown) {
            if (!curves.contains(scheme)) {
                // A real system's settings and the general ones mean nothing to each other.
                const bool fits = placement.scheme->system == scheme->system;
                curves[scheme] =
                    growthCurve(merged(fits ? placement : PlacementSettings{}, {.scheme = scheme}), keys,
                                mostNodes, work);
            }
        }
        return [this, curves] {
            if (!jobs_.isBusy()) {
                curves_ = curves;
                draw();
            }
        };
    });
}

void GrowthChart::draw() {
    const Theme& theme = session_.theme();
    LinePlot plot{.across = {.low = 2, .high = mostNodes},
                  .up = {.low = 0, .high = 1.02, .text = percentText},
                  .note = tr("equal nodes after adding one     dashed: theory     up to %1 keys")
                              .arg(countText(growthSampleKeys))};
    for (const int nodes : {2, 5, 10, 15, 20}) {
        plot.across.ticks.emplace_back(nodes, QString::number(nodes));
    }
    for (const int percent : {0, 25, 50, 75, 100}) {
        plot.up.ticks.emplace_back(percent / 100.0, QString::number(percent) + u'%');
    }
    const std::array colors{theme.hot, theme.cold, theme.text, theme.muted};
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        LinePlot::Line measured{
            .points = {}, .color = colors.at(index), .name = SchemeText::title(*shown_[index])};
        LinePlot::Line theory{.points = {},
                              .color = colors.at(index),
                              .dashed = true,
                              .title = tr("%1, in theory").arg(measured.name)};
        std::size_t nodes = 1;
        for (const double moved :
             curves_.contains(shown_[index]) ? curves_.at(shown_[index]) : std::vector<double>{}) {
            theory.points << QPointF(static_cast<double>(nodes) + 1, shown_[index]->growthMoves(nodes));
            measured.points << QPointF(static_cast<double>(++nodes), moved);
        }
        plot.lines.push_back(theory);
        plot.lines.push_back(measured);
    }
    setPlot(plot, theme);
}

} // namespace ringscope
