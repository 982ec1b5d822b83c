#include "app/render/vector_device.h"

#include "app/common/word_joiner.h"
#include "app/render/theme.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace ringscope {
namespace {

// XML has no way to write these, even escaped.
bool isUnwritable(QChar character) {
    return character.unicode() < 0x20 || character.unicode() >= 0xFFFE;
}

class Engine : public QPaintEngine {
public:
    Engine(QPainter& target, QSize size) : QPaintEngine(AllFeatures), target_(target), all_({}, size) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    // Each shape reads what it needs.
    void updateState(const QPaintEngineState& /*state*/) override {}
    [[nodiscard]] Type type() const override { return User; }

    void drawPath(const QPainterPath& path) override { draw(state->transform().map(path), brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        draw(state->transform().map(path), mode == PolylineMode ? QBrush() : brush());
    }

    // As a path, a dot would take four times the bytes.
    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& rect) override {
        const QRectF box = state->transform().mapRect(rect);
        if (state->transform().isRotating() || !clip().contains(withPen(box))) {
            QPaintEngine::drawEllipse(rect);
            return;
        }
        use(pen(), brush());
        target_.drawEllipse(box);
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        QFont font = VectorDevice::searchable(item.font());
        QString text = font.capitalization() == QFont::AllUppercase ? item.text().toUpper() : item.text();
        text = withoutJoiners(text);
        std::ranges::replace_if(text, isUnwritable, QChar(QChar::ReplacementCharacter));
        // A letter cannot be cut and stay text, so it is either whole or left out.
        const QRectF room = state->transform().inverted().mapRect(clip()).adjusted(-2, -2, 2, 2);
        const QFontMetricsF metrics(font);
        if (baseline.y() > room.bottom() || baseline.y() - metrics.capHeight() < room.top()) {
            return;
        }
        QPointF start = baseline;
        while (start.x() < room.left() && !text.isEmpty()) {
            const qsizetype units = text.front().isHighSurrogate() ? 2 : 1;
            start.rx() += metrics.horizontalAdvance(text.left(units));
            text.remove(0, units);
        }
        if (baseline.x() + item.width() > room.right()) {
            text = metrics.elidedText(text, Qt::ElideRight, room.right() - start.x());
        }
        if (text.trimmed().isEmpty()) {
            return;
        }
        // QPainter draws an underline itself.
        font.setUnderline(false);
        // Or the font of a chart's labels would give way to the target's own.
        font.setResolveMask(QFont::AllPropertiesResolved);
        target_.save();
        target_.setTransform(state->transform(), true);
        target_.setFont(font);
        target_.setPen(faded(state->pen().color()));
        target_.drawText(start, text);
        target_.restore();
    }

    // Only the style's own small icons come this way. Each run of like pixels becomes a rectangle.
    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& source) override {
        const QImage image = pixmap.copy(source.toRect()).toImage();
        const QTransform place =
            QTransform::fromScale(box.width() / source.width(), box.height() / source.height()) *
            QTransform::fromTranslate(box.left(), box.top()) * state->transform();
        for (int y = 0; y < image.height(); ++y) {
            for (int first = 0, end = 1; end <= image.width(); ++end) {
                if (end == image.width() || image.pixel(end, y) != image.pixel(first, y)) {
                    QPainterPath run;
                    run.addRect(first, y, end - first, 1);
                    fillClipped(place.map(run), faded(image.pixelColor(std::exchange(first, end), y)));
                }
            }
        }
    }

private:
    [[nodiscard]] QRectF clip() const {
        const QRectF widget = systemClip().isEmpty() ? all_ : QRectF(systemClip().boundingRect());
        return painter()->hasClipping() ? widget & state->transform().mapRect(painter()->clipBoundingRect())
                                        : widget;
    }

    [[nodiscard]] QColor faded(const QColor& color) const { return withAlpha(color, state->opacity()); }

    [[nodiscard]] QBrush brush() const {
        const QBrush own = state->brush();
        const QColor color =
            faded(own.gradient() != nullptr ? own.gradient()->stops().front().second : own.color());
        return own.style() == Qt::NoBrush || color.alpha() == 0 ? QBrush() : QBrush(color);
    }

    [[nodiscard]] QPen pen() const {
        QPen own = state->pen();
        if (own.style() == Qt::NoPen || own.color().alpha() == 0) {
            return Qt::NoPen;
        }
        own.setWidthF(own.isCosmetic()
                          ? std::max(1.0, own.widthF())
                          : own.widthF() * std::sqrt(std::abs(state->transform().determinant())));
        own.setCosmetic(false);
        own.setColor(faded(own.color()));
        return own;
    }

    [[nodiscard]] QRectF withPen(const QRectF& box) const {
        const double half = pen().style() == Qt::NoPen ? 0 : pen().widthF() / 2;
        return box.adjusted(-half, -half, half, half);
    }

    // An SVG spells out the whole state at every change.
    void use(const QPen& pen, const QBrush& brush) {
        if (target_.pen() != pen) {
            target_.setPen(pen);
        }
        if (target_.brush() != brush) {
            target_.setBrush(brush);
        }
    }

    void draw(const QPainterPath& path, const QBrush& fill) {
        const QPen line = pen();
        if (line.style() == Qt::NoPen) {
            fillClipped(path, fill);
        } else if (clip().contains(withPen(path.controlPointRect()))) {
            use(line, fill);
            target_.drawPath(path);
        } else {
            fillClipped(path, fill);
            fillClipped(QPainterPathStroker(line).createStroke(path), line.brush());
        }
    }

    void fillClipped(const QPainterPath& path, const QBrush& fill) {
        const QRectF room = clip();
        const QRectF box = path.controlPointRect();
        if (fill.style() == Qt::NoBrush || fill.color().alpha() == 0 || !room.intersects(box)) {
            return;
        }
        QPainterPath frame;
        frame.addRect(room);
        use(Qt::NoPen, fill);
        target_.drawPath(room.contains(box) ? path : path.intersected(frame));
    }

    QPainter& target_;
    QRectF all_;
};

} // namespace

VectorDevice::VectorDevice(QPainter& target, QSize size)
    : size_(size), engine_(std::make_unique<Engine>(target, size)) {}

VectorDevice::~VectorDevice() = default;

bool VectorDevice::isUnder(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::User;
}

QFont VectorDevice::searchable(QFont font) {
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

int VectorDevice::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth:
        return size_.width();
    case PdmHeight:
        return size_.height();
    case PdmDepth:
        return 32;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return dotsPerInch;
    case PdmDevicePixelRatio:
        return 1;
    default:
        return QPaintDevice::metric(metric);
    }
}

} // namespace ringscope
