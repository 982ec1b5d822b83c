#include "app/desktop/traffic/run_charts.h"

#include "app/common/run_text.h"
#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"

#include <QBoxLayout>

namespace ringscope {
namespace {

enum Chart : std::uint8_t { Hits, Reads, Nodes, Errors };

constexpr std::size_t mostNodeLines = 12;

// 1, 2 or 5 times a power of ten, so that about `count` of them cover `range`.
double roundStep(double range, double count) {
    const double power = std::pow(10, std::floor(std::log10(range / count)));
    const double leading = range / count / power;
    for (const double step : {1.0, 2.0, 5.0}) {
        if (leading <= step) {
            return step * power;
        }
    }
    return 10 * power;
}

QString shortCount(double count) {
    for (const auto& [unit, letter] : {std::pair(1e9, "G"), std::pair(1e6, "M"), std::pair(1e3, "k")}) {
        if (count >= unit) {
            return QString::number(count / unit, 'g', 3) + letter;
        }
    }
    return QString::number(count, 'g', 3);
}

void fitAxes(LinePlot& plot, double end, bool isShare) {
    double highest = 1;
    for (const LinePlot::Line& line : plot.lines) {
        for (const QPointF& point : line.points) {
            highest = std::max(highest, point.y());
        }
    }
    const double step = std::max(roundStep(highest, 3), isShare ? 0 : 1.0);
    plot.up = {.low = -0.02 * highest, .high = highest * 1.06};
    for (int tick = 0; tick * step <= plot.up.high; ++tick) {
        plot.up.ticks.emplace_back(tick * step,
                                   isShare ? shortCount(tick * step * 100) + u'%' : shortCount(tick * step));
    }
    plot.up.text = [isShare](double value) {
        return isShare ? percentText(value) : countText(static_cast<std::size_t>(std::round(value)));
    };
    plot.across = {.low = 0, .high = end, .text = RunText::seconds};
    const double seconds = roundStep(end, 8);
    for (int tick = 0; tick * seconds < end * 0.98; ++tick) {
        plot.across.ticks.emplace_back(tick * seconds, RunText::seconds(tick * seconds));
    }
}

} // namespace

RunCharts::RunCharts(Session& session, const Runs& runs)
    : session_(session), runs_(runs), view_(session.view()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    constexpr std::array names{"hitChart", "backendChart", "nodesChart", "errorsChart"};
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        charts_[index] = named(new TimeChart(session, index == Errors), names[index]);
        layout->addWidget(charts_[index], index == Hits ? 9 : 11);
    }
    connect(&runs, &Runs::changed, this, &RunCharts::showAll);
    connect(&session.clock(), &RunClock::moved, this, [this] {
        if (runs_.current() && second_ != runs_.current()->run.secondAt(session_.clock().time())) {
            showReadings();
        }
    });
    connect(&session, &Session::viewChanged, this, [this] {
        const ViewState old = std::exchange(view_, session_.view());
        if (old.dark != view_.dark) {
            showAll();
        } else if (old.focus() != view_.focus() && runs_.current() && isVisible()) {
            showChart(Nodes);
        }
    });
}

void RunCharts::showOnly(const QString& name) {
    const bool isOne = std::ranges::count(charts_, name, &QObject::objectName) > 0;
    for (TimeChart* chart : charts_) {
        chart->setVisible(!isOne || chart->objectName() == name);
        chart->setShowsSeconds(isOne || chart == charts_[Errors]);
    }
    showAll();
}

std::array<RunCharts::Series, 4> RunCharts::seriesOf(const JudgedRun& judged) const {
    const Traffic& traffic = judged.run.scenario.traffic;
    const auto perSecond = [](double count) {
        return tr("%1/s").arg(countText(static_cast<std::size_t>(count)));
    };
    const auto bytes = [](double count) { return bytesText(static_cast<std::size_t>(count)); };
    std::array<Series, 4> series{
        Series{.title = tr("Hit ratio"), .value = &Second::hitRatio, .text = percentText, .lowIsBad = true},
        Series{.title = tr("Backend reads"),
               .value = &Second::backend,
               .text = perSecond,
               .capacity = traffic.backendCapacity},
        Series{.title = tr("Requests per node"), .value = &Second::busiestRequests, .text = perSecond},
        Series{.title = tr("Errors"), .value = &Second::errors, .text = perSecond}};
    if (judged.figures.againstCapacity) {
        series[Nodes] = {.title = tr("Requests per node ÷ capacity"),
                         .value = &Second::busiestUse,
                         .text = percentText,
                         .capacity = 1};
    }
    if (traffic.store) {
        series[Hits] = {.title = tr("Bytes left to copy"), .value = &Second::bytesLeft, .text = bytes};
        series[Reads] = {.title = tr("Bytes copied a second"), .value = &Second::bytesCopied, .text = bytes};
    }
    return series;
}

// A point lies at the end of the seconds that it stands for, and shows the worst of them.
QList<QPointF> RunCharts::pointsOf(const Run& run, const std::function<double(std::size_t)>& valueAt,
                                   bool lowIsBad) const {
    const std::size_t count = run.wholeSeconds().size();
    const std::size_t beat = std::max(session_.clock().beat(), count / 600);
    QList<QPointF> points{{0, valueAt(0)}};
    for (std::size_t first = 0; first < count; first += beat) {
        const std::size_t end = std::min(count, first + beat);
        double worst = valueAt(first);
        for (std::size_t second = first + 1; second < end; ++second) {
            worst = lowIsBad ? std::min(worst, valueAt(second)) : std::max(worst, valueAt(second));
        }
        points << QPointF(std::min(static_cast<double>(end), run.end), worst);
    }
    return points;
}

LinePlot RunCharts::plotOf(const Series& series) const {
    const auto lineOf = [&](const Run& run, const QColor& color) {
        return LinePlot::Line{
            .points = pointsOf(
                run, [&](std::size_t second) { return series.value(run.seconds[second]); }, series.lowIsBad),
            .color = color,
            .title = &run == &runs_.current()->run ? tr("this run") : tr("the pinned run")};
    };
    const Theme& theme = session_.theme();
    const Run& run = runs_.current()->run;
    LinePlot plot;
    if (const JudgedRun* overlaid = runs_.overlaid()) {
        plot.lines.push_back(lineOf(overlaid->run, theme.neutral));
        plot.shade = plot.lines.back().points;
    }
    if (series.capacity != unlimited) {
        plot.lines.push_back({.points = {{0, series.capacity}, {run.end, series.capacity}},
                              .color = theme.muted,
                              .dashed = true,
                              .name = tr("capacity")});
    }
    plot.lines.push_back(lineOf(run, &series == &series_[Errors] ? theme.hot : theme.accent));
    return plot;
}

void RunCharts::addNodeLines(LinePlot& plot) const {
    const JudgedRun& judged = *runs_.current();
    const Run& run = judged.run;
    std::vector<NodeId> nodes = nodesEverPresent(run.scenario);
    const NodeId focus = std::ranges::count(nodes, view_.focus()) > 0 ? view_.focus() : NodeId::None;
    if (nodes.size() <= mostNodeLines) {
        plot.lines.pop_back();
        std::ranges::stable_partition(nodes, [&](NodeId node) { return node != focus; });
    } else {
        plot.lines.back().name = tr("the busiest");
        nodes.assign(focus == NodeId::None ? 0 : 1, focus);
    }
    const Theme& theme = session_.theme();
    for (const NodeId node : nodes) {
        const auto valueAt = [&](std::size_t second) {
            const NodeSecond& load = run.frames[second / run.secondsPerFrame].nodes[node];
            return judged.figures.againstCapacity ? load.use() : 1.0 * load.requests;
        };
        const QColor color = theme.adapt(run.scenario.start.roster->color(node));
        plot.lines.push_back({.points = pointsOf(run, valueAt, false),
                              .color = focus == NodeId::None || node == focus ? color : theme.pale(color),
                              .name = node == focus ? brief(run.scenario.start.name(node), 24) : QString(),
                              .title = brief(run.scenario.start.name(node))});
    }
}

void RunCharts::addStaleLine(LinePlot& plot) const {
    const Theme& theme = session_.theme();
    for (const JudgedRun* judged : {runs_.overlaid(), runs_.current().get()}) {
        if (judged != nullptr && judged->figures.total.stale > 0) {
            const bool current = judged == runs_.current().get();
            plot.lines.push_back(
                {.points = pointsOf(
                     judged->run, [&](std::size_t second) { return judged->run.seconds[second].stale; },
                     false),
                 .color = current ? theme.accent : theme.neutral,
                 .name = current ? tr("stale reads") : tr("stale reads, pinned")});
        }
    }
}

void RunCharts::showChart(std::size_t index) {
    const JudgedRun& judged = *runs_.current();
    LinePlot plot = plotOf(series_[index]);
    if (index == Nodes) {
        addNodeLines(plot);
    } else if (index == Errors) {
        addStaleLine(plot);
    }
    const JudgedRun* overlaid = runs_.overlaid();
    fitAxes(plot, std::max(judged.run.end, overlaid != nullptr ? overlaid->run.end : 0),
            series_[index].lowIsBad || (index == Nodes && judged.figures.againstCapacity));
    if (series_[index].lowIsBad || index == Nodes) {
        plot.shade.clear();
    }
    std::vector<double> marks;
    for (const Mark& mark : judged.run.marks) {
        // Closer than this, they would be one grey wall.
        if (mark.kind != Mark::Kind::Noticed &&
            (marks.empty() || mark.time - marks.back() > judged.run.end / 60)) {
            marks.push_back(mark.time);
        }
    }
    charts_[index]->showPlot(series_[index].title, std::move(plot), std::move(marks));
}

void RunCharts::showAll() {
    if (!runs_.current()) {
        for (TimeChart* chart : charts_) {
            chart->showPlot({}, {}, {});
            chart->setReading({});
        }
        return;
    }
    series_ = seriesOf(*runs_.current());
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        showChart(index);
    }
    showReadings();
}

void RunCharts::showReadings() {
    const Run& run = runs_.current()->run;
    second_ = run.secondAt(session_.clock().time());
    const Second& second = run.seconds[second_];
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        const Series& series = series_[index];
        QString reading = series.text(series.value(second));
        if (index == Nodes) {
            reading = tr("busiest %1").arg(reading);
        } else if (index == Errors && second.errors() > 0) {
            const std::array kinds{Outcome::Refused, Outcome::TimedOut, Outcome::Overloaded, Outcome::Lost};
            const Outcome most = std::ranges::max(kinds, {}, [&](Outcome kind) { return second[kind]; });
            reading = (second[most] == second.errors() ? tr("%1, %2") : tr("%1, mostly %2"))
                          .arg(reading, RunText::outcome(most));
        }
        if (index == Errors && second.stale > 0) {
            reading = tr("%1; stale reads %2").arg(reading, series.text(second.stale));
        }
        if (const JudgedRun* overlaid = runs_.overlaid();
            overlaid != nullptr && second_ < overlaid->run.seconds.size()) {
            reading =
                tr("%1 (pinned: %2)").arg(reading, series.text(series.value(overlaid->run.seconds[second_])));
        }
        charts_[index]->setReading(reading);
    }
}

} // namespace ringscope
