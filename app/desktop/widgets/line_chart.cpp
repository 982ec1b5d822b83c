#include "app/desktop/widgets/line_chart.h"

#include "app/desktop/dialogs/numbers_dialog.h"
#include "app/render/shaped_text.h"
#include "app/render/vector_device.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QLineSeries>

namespace ringscope {
namespace {

constexpr double markerRadius = 4.5;

QCategoryAxis* axisFor(const LinePlot::Axis& spec) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(spec.low - 1);
    for (const auto& [value, label] : spec.ticks) {
        if (value >= spec.low && value <= spec.high) {
            axis->append(label, value);
        }
    }
    return axis;
}

QLineSeries* seriesOf(const QList<QPointF>& points, QObject* owner) {
    auto* series = new QLineSeries(owner);
    series->replace(points);
    return series;
}

} // namespace

LineChart::LineChart() : ChartView({0, 6, 14, 16}) {
    setRenderHint(QPainter::Antialiasing);
}

void LineChart::setPlot(LinePlot plot, const Theme& theme) {
    plot_ = std::move(plot);
    theme_ = &theme;
    setBackgroundBrush(theme.canvas);
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    QCategoryAxis* across = axisFor(plot_.across);
    QCategoryAxis* up = axisFor(plot_.up);
    chart()->addAxis(across, Qt::AlignBottom);
    chart()->addAxis(up, Qt::AlignLeft);
    dress(*across, theme.muted, Qt::transparent);
    dress(*up, theme.muted, mix(theme.canvas, theme.border, 0.7));
    const auto add = [&](QAbstractSeries* series) {
        chart()->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    };
    if (!plot_.bandLow.isEmpty()) {
        auto* band = new QAreaSeries;
        band->setUpperSeries(seriesOf(plot_.bandHigh, band));
        band->setLowerSeries(seriesOf(plot_.bandLow, band));
        add(band);
        band->setPen(Qt::NoPen);
        band->setBrush(withAlpha(theme.accent, 0.2));
    }
    if (!plot_.shade.isEmpty()) {
        auto* shade = new QAreaSeries;
        shade->setUpperSeries(seriesOf(plot_.shade, shade));
        add(shade);
        shade->setPen(Qt::NoPen);
        shade->setBrush(withAlpha(theme.neutral, 0.2));
    }
    for (const LinePlot::Line& line : plot_.lines) {
        QLineSeries* series = seriesOf(line.points, nullptr);
        add(series);
        series->setPen(QPen(line.color, line.dashed ? 1 : 1.8, line.dashed ? Qt::DashLine : Qt::SolidLine));
    }
    across->setRange(plot_.across.low, plot_.across.high);
    up->setRange(plot_.up.low, plot_.up.high);
}

// So that a moving marker costs a copy, and not the curves again.
void LineChart::cacheCurves(bool cached) {
    const auto mode = cached ? QGraphicsItem::DeviceCoordinateCache : QGraphicsItem::NoCache;
    for (QGraphicsItem* item : chart()->childItems()) {
        if (item->cacheMode() != mode) {
            item->setCacheMode(mode);
        }
    }
}

void LineChart::drawBackground(QPainter* painter, const QRectF& rect) {
    // The cache holds the screen's pixels, which are of no use to an export in vectors or at another scale.
    cacheCurves(!VectorDevice::isUnder(*painter) && painter->deviceTransform().m11() == devicePixelRatio());
    ChartView::drawBackground(painter, rect);
}

void LineChart::setMarker(std::optional<QPointF> marker) {
    if (marker_ == marker) {
        return;
    }
    for (const std::optional<QPointF>& each : {std::exchange(marker_, marker), marker}) {
        if (each) {
            updateColumn(each->x());
        }
    }
}

void LineChart::updateColumn(double across) {
    const int reach = qCeil(markerRadius) + 2;
    viewport()->update(qFloor(place({across, 0}).x()) - reach, 0, 2 * reach + 1, height());
}

QPointF LineChart::place(QPointF value) const {
    const QRectF area = chart()->plotArea();
    const auto along = [](double coordinate, const LinePlot::Axis& axis) {
        return std::clamp((coordinate - axis.low) / (axis.high - axis.low), 0.0, 1.0);
    };
    return {area.left() + along(value.x(), plot_.across) * area.width(),
            area.bottom() - along(value.y(), plot_.up) * area.height()};
}

void LineChart::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (theme_ == nullptr) {
        return;
    }
    const QRectF area = chart()->plotArea();
    ShapedText(plot_.note, uiFont(10), width())
        .draw(*painter, QPointF(width() / 2.0, height() - 8), theme_->muted);
    // Names stand over the right ends of their lines, and move left where another is in the way.
    std::vector<QRectF> taken;
    for (const LinePlot::Line& line : plot_.lines) {
        if (line.name.isEmpty() || line.points.isEmpty()) {
            continue;
        }
        const ShapedText name(line.name, uiFont(11, QFont::DemiBold));
        const QPointF end = place(line.points.back());
        QRectF box(end.x() - name.width(), end.y() + (end.y() < area.top() + 24 ? 4 : -20), name.width(), 14);
        while (std::ranges::any_of(
            taken, [&](const QRectF& other) { return other.adjusted(-8, 0, 8, 0).intersects(box); })) {
            box.translate(-8, 0);
        }
        painter->fillRect(box.adjusted(-2, 0, 2, 0), withAlpha(theme_->canvas, 0.8));
        name.draw(*painter, box.center(), line.color);
        taken.push_back(box);
    }
    if (marker_) {
        const QPointF point = place(*marker_);
        painter->fillRect(QRectF(std::floor(point.x()), area.top(), 1, area.height()), theme_->neutral);
        drawDot(*painter, point, markerRadius, theme_->text);
    }
}

std::vector<LinePlot::Line> LineChart::titledLines() const {
    std::vector<LinePlot::Line> lines = plot_.lines;
    lines.push_back({.points = plot_.bandLow, .color = {}, .title = tr("the band's lower edge")});
    lines.push_back({.points = plot_.bandHigh, .color = {}, .title = tr("the band's upper edge")});
    std::erase_if(lines, [](const LinePlot::Line& line) { return line.points.isEmpty(); });
    for (LinePlot::Line& line : lines) {
        line.title = line.name.isEmpty() ? line.title : line.name;
    }
    return lines;
}

QString LineChart::summary() const {
    const auto point = [this](QPointF at) {
        return tr("%1 at %2").arg(plot_.up.text(at.y()), plot_.across.text(at.x()));
    };
    QStringList sentences{accessibleDescription()};
    for (const LinePlot::Line& line : titledLines()) {
        const auto [lowest, highest] = std::ranges::minmax(line.points, {}, &QPointF::y);
        sentences << (lowest.y() == highest.y()
                          ? tr("%1: %2 throughout.").arg(line.title, plot_.up.text(lowest.y()))
                          : tr("%1: lowest %2, highest %3, last %4.")
                                .arg(line.title, point(lowest), point(highest), point(line.points.back())));
    }
    sentences.removeAll(QString());
    return sentences.isEmpty() ? tr("Nothing is shown yet.") : sentences.join(u' ');
}

void LineChart::showTable() {
    const auto rows = std::make_shared<std::vector<std::pair<QString, QPointF>>>();
    for (const LinePlot::Line& line : titledLines()) {
        for (const QPointF& point : line.points) {
            rows->emplace_back(line.title, point);
        }
    }
    NumbersDialog::open(
        window(), accessibleName(),
        {{.title = tr("Line"), .text = [=](std::size_t row) { return (*rows)[row].first; }},
         {.title = tr("Across"),
          .text = [rows, text = plot_.across.text](std::size_t row) { return text((*rows)[row].second.x()); },
          .numeric = true},
         {.title = tr("Value"),
          .text = [rows, text = plot_.up.text](std::size_t row) { return text((*rows)[row].second.y()); },
          .numeric = true}},
        rows->size());
}

} // namespace ringscope
