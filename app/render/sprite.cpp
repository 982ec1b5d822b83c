#include "app/render/sprite.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainter>

#include <map>

namespace ringscope {
namespace {

struct Key {
    quint64 sprite;
    QRgb color;
    double scale;
    QPoint quarters; // of a pixel, past the whole ones

    bool operator==(const Key&) const = default;
    friend std::size_t qHash(const Key& key, std::size_t seed) {
        return qHashMulti(seed, key.sprite, key.color, key.scale, key.quarters);
    }
};

quint64 newId() {
    static quint64 last = 0;
    return ++last;
}

} // namespace

Sprite::Sprite(const QRectF& bounds) : id_(newId()), bounds_(bounds) {}

void Sprite::draw(QPainter& painter, QPointF origin, const QColor& color, const Paint& paint) const {
    constexpr qsizetype mostBytes = qsizetype{8} << 20U;
    static QCache<Key, QImage> painted(mostBytes);
    const QTransform toPixels = painter.deviceTransform();
    const double scale = toPixels.m11();
    const QRect box =
        QTransform::fromScale(scale, scale).mapRect(bounds_).toAlignedRect().adjusted(0, 0, 1, 1);
    const qsizetype bytes = qsizetype{box.width()} * box.height() * 4;
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toPixels.isRotating() ||
        toPixels.m22() != scale || bytes > mostBytes / 16) {
        paint(painter, origin, color);
        return;
    }
    const QPoint quarters = (toPixels.map(origin) * 4).toPoint();
    const QPoint whole(quarters.x() >> 2, quarters.y() >> 2);
    const Key key{.sprite = id_, .color = color.rgb(), .scale = scale, .quarters = quarters - whole * 4};
    if (!painted.contains(key)) {
        QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter once(&image);
        once.translate(QPointF(key.quarters) / 4 - box.topLeft());
        once.scale(scale, scale);
        paint(once, {}, QColor(key.color));
        once.end();
        painted.insert(key, new QImage(std::move(image)), bytes);
    }
    const QTransform world = painter.worldTransform();
    const double opacity = painter.opacity();
    // Unscaled, which is the only way that Qt copies quickly.
    painter.setWorldTransform(toPixels.inverted(), true);
    painter.setOpacity(opacity * color.alphaF());
    painter.drawImage(whole + box.topLeft(), *painted[key]);
    painter.setOpacity(opacity);
    painter.setWorldTransform(world);
}

void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& color) {
    static std::map<int, Sprite> dots;
    const int halves = qRound(radius * 2);
    const double rounded = halves / 2.0;
    dots.try_emplace(halves, QRectF(-rounded, -rounded, halves, halves))
        .first->second.draw(painter, centre, color, [rounded](QPainter& on, QPointF at, const QColor& fill) {
            on.setRenderHint(QPainter::Antialiasing);
            on.setPen(Qt::NoPen);
            on.setBrush(fill);
            on.drawEllipse(at, rounded, rounded);
        });
}

} // namespace ringscope
