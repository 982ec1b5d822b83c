#include "app/desktop/widgets/bar_chart.h"

#include "app/render/shaped_text.h"

#include <QCoreApplication>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <cmath>
#include <span>

namespace ringscope {
namespace {

constexpr int footHeight = 38;

double roundInterval(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (power * multiple >= least) {
            return power * multiple;
        }
    }
    return power * 10;
}

} // namespace

class BarChart::Bars : public QGraphicsItem {
public:
    explicit Bars(QChart* chart) : QGraphicsItem(chart), chart_(chart) {
        // Over the grid, and under the target line.
        setZValue(3.5);
    }

    BarSeries series;
    const Theme* theme = nullptr;
    double change = 1;
    double low = 0;
    double high = 1;
    bool ticksTargets = false;

    [[nodiscard]] QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        if (theme == nullptr) {
            return;
        }
        plot_ = chart_->plotArea();
        const std::size_t count = series.bars.size();
        pitch_ = plot_.width() / static_cast<double>(std::max<std::size_t>(count, 1));
        // Bars thinner than a pixel are stood for by the one that strays furthest.
        const auto stride = static_cast<std::size_t>(std::ceil(1 / std::max(pitch_, 1e-3)));
        for (std::size_t first = 0; first < count; first += stride) {
            const auto group = std::span(series.bars).subspan(first, std::min(stride, count - first));
            const auto stray = [&](const Bar& bar) { return std::abs(bar.after - series.baseline); };
            paintBar(*painter, *std::ranges::max_element(group, {}, stray), first, group.size());
        }
        paintLabels(*painter);
        ShapedText(series.note, uiFont(10))
            .draw(*painter, QPointF(chart_->size().width() / 2, plot_.bottom() + 28), theme->muted);
    }

private:
    [[nodiscard]] double yOf(double value) const {
        return plot_.bottom() - (value - low) / (high - low) * plot_.height();
    }
    [[nodiscard]] double xOf(std::size_t index) const {
        return plot_.left() + pitch_ * static_cast<double>(index);
    }

    void paintBar(QPainter& painter, const Bar& bar, std::size_t first, std::size_t count) const {
        const double gap = pitch_ >= 4 ? std::max(pitch_ * 0.12, pitch_ / 2 - 24) : 0;
        const auto box = [&](double value) {
            return QRectF(QPointF(std::round(xOf(first) + gap), yOf(series.baseline)),
                          QPointF(std::round(xOf(first + count) - gap), yOf(value)))
                .normalized();
        };
        const double now = std::lerp(bar.before, bar.after, change);
        if (series.showsBefore) {
            painter.fillRect(box(bar.before), mix(theme->canvas, bar.color, 0.28));
        }
        painter.fillRect(box(now), bar.color);
        if (ticksTargets) {
            painter.setPen(QPen(theme->text, 1, Qt::DashLine));
            painter.drawLine(QLineF(xOf(first), yOf(bar.target), xOf(first + count), yOf(bar.target)));
        }
        // A bar that has grown hides its pale self, so a line marks where that ends.
        if (series.showsBefore && gap > 0 && bar.before != series.baseline &&
            (now - bar.before) * (bar.before - series.baseline) > 0) {
            painter.fillRect(QRectF(box(now).left(), yOf(bar.before), box(now).width(), 1),
                             withAlpha(theme->canvas, 0.75));
        }
    }

    void paintLabels(QPainter& painter) const {
        const QFont font = uiFont(10);
        double widest = 0;
        for (const Bar& bar : series.bars) {
            widest = bar.label.isEmpty() ? widest : std::max(widest, ShapedText(bar.label, font).width());
        }
        const auto every = static_cast<std::size_t>(std::ceil((widest + 4) / std::max(pitch_, 1e-3)));
        const auto marked = std::ranges::find_if(series.bars, &Bar::marked);
        const auto labelBox = [&](std::size_t index) {
            const double left = xOf(index) + pitch_ / 2 - widest / 2 - 2;
            return QRectF(std::min(left, chart_->size().width() - widest - 6), plot_.bottom() + 4, widest + 4,
                          14);
        };
        QRectF taken;
        if (marked != series.bars.end()) {
            const auto index = static_cast<std::size_t>(marked - series.bars.begin());
            taken = labelBox(index);
            const double width = std::clamp(pitch_ * 0.76, 2.0, 48.0);
            painter.fillRect(QRectF(xOf(index) + (pitch_ - width) / 2, plot_.bottom() + 1, width, 2),
                             theme->text);
            if (pitch_ < 4) {
                painter.fillRect(QRectF(xOf(index), plot_.top(), 1.5, plot_.height()), theme->text);
            }
            ShapedText(marked->label, font).draw(painter, taken.center(), theme->text);
        }
        for (std::size_t index = 0; index < series.bars.size(); index += every) {
            if (!series.bars[index].label.isEmpty() &&
                !labelBox(index).adjusted(1, 0, -1, 0).intersects(taken)) {
                ShapedText(series.bars[index].label, font)
                    .draw(painter, labelBox(index).center(), theme->muted);
            }
        }
    }

    QChart* chart_;
    QRectF plot_;
    double pitch_ = 1;
};

BarChart::BarChart()
    : ChartView({0, 4, 4, footHeight - 6}),
      bars_(new Bars(chart())),
      values_(new QValueAxis),
      target_(new QLineSeries) {
    auto* places = new QValueAxis;
    places->setVisible(false);
    places->setRange(0, 1);
    values_->setTickType(QValueAxis::TicksDynamic);
    chart()->addSeries(target_);
    chart()->addAxis(places, Qt::AlignBottom);
    chart()->addAxis(values_, Qt::AlignLeft);
    target_->attachAxis(places);
    target_->attachAxis(values_);
    // The scene would report a changed axis only after it had been painted, and have it painted again.
    setViewportUpdateMode(NoViewportUpdate);
    connect(chart(), &QChart::plotAreaChanged, viewport(), qOverload<>(&QWidget::update));
}

const BarSeries& BarChart::series() const {
    return bars_->series;
}

void BarChart::setSeries(BarSeries series, const Theme& theme) {
    bars_->series = std::move(series);
    if (std::exchange(bars_->theme, &theme) != &theme) {
        applyTheme(theme);
    }
    fitAxis();
    traceTarget();
    viewport()->update();
}

void BarChart::setChange(double change) {
    if (std::exchange(bars_->change, change) != change) {
        viewport()->update();
    }
}

void BarChart::applyTheme(const Theme& theme) {
    setBackgroundBrush(theme.canvas);
    dress(*values_, theme.muted, mix(theme.canvas, theme.border, 0.7));
    QPen dashes(theme.text, 1);
    dashes.setDashPattern({4, 3});
    target_->setPen(dashes);
}

void BarChart::fitAxis() {
    const BarSeries& series = bars_->series;
    double low = series.baseline;
    double high = series.baseline;
    for (const Bar& bar : series.bars) {
        low = std::min({low, bar.before, bar.after});
        high = std::max({high, bar.before, bar.after, bar.target});
    }
    constexpr double leastFilled = 0.4;
    if (series.holdsAxis && low >= bars_->low && high < bars_->high &&
        high - low > leastFilled * (bars_->high - bars_->low) &&
        values_->labelFormat().endsWith(u'f' + series.unit)) {
        return;
    }
    const double interval = roundInterval(std::max((high - low) / 5, series.wholeNumbers ? 1 : 0.01));
    // The slack keeps the first and last ticks from being lost to rounding.
    constexpr double slack = 1e-6;
    bars_->low = std::floor(low / interval) * interval * (1 - slack);
    bars_->high = (std::floor(high / interval) + 1 + slack) * interval;

    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(interval) - 1e-9)));
    const QString format = QStringLiteral("%.") + QString::number(decimals) + u'f' + series.unit;
    // Each change to an axis lays the chart out again, so only real ones are made.
    if (values_->min() != bars_->low || values_->max() != bars_->high ||
        values_->tickInterval() != interval || values_->labelFormat() != format) {
        // Never a fine interval over a wide range, even for a moment: Qt would make every label.
        values_->setTickInterval(std::max(values_->tickInterval(), interval));
        values_->setRange(bars_->low, bars_->high);
        values_->setTickInterval(interval);
        if (values_->labelFormat() != format) {
            values_->setLabelFormat(format);
        }
        // Left for later, it would come after the painting, and need another.
        QCoreApplication::sendPostedEvents(chart(), QEvent::LayoutRequest);
    }
}

void BarChart::traceTarget() {
    const std::vector<Bar>& bars = bars_->series.bars;
    const auto count = static_cast<double>(bars.size());
    QList<QPointF> points;
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const double level = bars[index].target;
        if (!points.isEmpty() && points.back().y() == level) {
            points.removeLast();
        } else {
            points << QPointF(static_cast<double>(index) / count, level);
        }
        points << QPointF(static_cast<double>(index + 1) / count, level);
    }
    // A line through many levels is a zigzag, so each bar then gets a tick of its own.
    bars_->ticksTargets = points.size() > 6;
    if (bars_->ticksTargets) {
        points.clear();
    }
    if (points != target_->points()) {
        target_->replace(points);
    }
}

int BarChart::barAt(QPoint point) const {
    const QRectF plot = chart()->plotArea();
    const auto count = static_cast<double>(series().bars.size());
    const double place = (point.x() - plot.left()) / plot.width() * count;
    return place >= 0 && place < count && point.y() < plot.bottom() + 20 ? static_cast<int>(place) : -1;
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    emit barHovered(barAt(event->pos()));
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    emit barClicked(barAt(event->pos()));
}

void BarChart::leaveEvent(QEvent* /*event*/) {
    emit barHovered(-1);
}

} // namespace ringscope
