#include "app/render/scene_painter.h"

#include "app/common/term_text.h"
#include "app/render/theme.h"
#include "app/render/vector_device.h"
#include "app/render/vector_shapes.h"

#include <QPaintEngine>
#include <QPainter>

namespace ringscope {
namespace {

// One frame.
class Drawing {
public:
    Drawing(const Scene& scene, const Moment& moment, Shapes& shapes, QPainter& painter)
        : scene_(scene), moment_(moment), shapes_(shapes), painter_(painter) {
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void draw() {
        shapes_.fillGround(scene_.background, scene_.tracks, moment_);
        drawEach(scene_.ribbons);
        drawEach(scene_.spokes);
        drawEach(scene_.guides);
        drawEach(scene_.particles);
        drawEach(scene_.flights);
        drawEach(scene_.discs);
        drawEach(scene_.cells);
        drawEach(scene_.keys);
        drawEach(scene_.markers);
        drawEach(scene_.strokes);
        drawEach(scene_.labels);
        shapes_.flush();
    }

private:
    // What it draws goes over the shapes so far.
    QPainter& painter() {
        shapes_.flush();
        return painter_;
    }

    template <typename Item>
    void drawEach(const std::vector<Item>& items) {
        for (const Item& item : items) {
            if constexpr (requires { item.fade; }) {
                opacity_ = moment_.opacity(item.fade);
            } else {
                opacity_ = 1;
            }
            if (opacity_ > 0) {
                draw(item);
            }
        }
    }

    [[nodiscard]] QColor faded(const QColor& color) const {
        return opacity_ < 1 ? withAlpha(color, opacity_) : color;
    }

    void fill(const QPolygonF& polygon, const QColor& color) {
        painter().setPen(Qt::NoPen);
        painter().setBrush(faded(color));
        painter().drawPolygon(polygon, Qt::WindingFill);
    }

    void outline(QPointF centre, double radius, const QColor& color, double width, Qt::PenStyle style) {
        painter().setPen(QPen(faded(color), width, style));
        painter().setBrush(Qt::NoBrush);
        painter().drawEllipse(centre, radius, radius);
    }

    void write(const QString& text, QPointF centre, const QFont& font, const QColor& color) {
        ShapedText(text, font).draw(painter(), centre, faded(color));
    }

    void draw(const Ribbon& ribbon) {
        constexpr int segments = 12;
        // The joints of a thin one do not show, and thin ones come in hundreds.
        constexpr double thin = 5;
        if (ribbon.opacity == 0 || moment_.light == 0) {
            return;
        }
        const QColor color = withAlpha(ribbon.fromColor, ribbon.opacity * moment_.light);
        if (ribbon.width <= thin) {
            for (int segment = 0; segment < segments; ++segment) {
                shapes_.fillBar(ribbon.at(1.0 * segment / segments, 0),
                                ribbon.at((segment + 1.0) / segments, 0), ribbon.width, color);
            }
            return;
        }
        QPolygonF left;
        QPolygonF right;
        for (int segment = 0; segment <= segments; ++segment) {
            left << ribbon.at(1.0 * segment / segments, -1);
            right << ribbon.at(1.0 * segment / segments, 1);
        }
        shapes_.fillRibbon(left, right, color);
    }

    void draw(const Spoke& spoke) {
        shapes_.fillBar(spoke.base, spoke.base + spoke.outwards * spoke.length.at(moment_.change),
                        spoke.width, spoke.color);
    }

    void draw(const Particle& particle) {
        constexpr double crossing = 0.55; // of the whole flight
        const double along = (moment_.flight - particle.delay * (1 - crossing)) / crossing;
        if (along <= 0 || along >= 1) {
            return;
        }
        const Ribbon& ribbon = scene_.ribbons[particle.ribbon];
        shapes_.fillCircle(ribbon.at(Moment::eased(along), particle.aside), scene_.particleRadius,
                           mix(ribbon.fromColor, ribbon.toColor, std::clamp(along * 10 - 6, 0.0, 1.0)));
    }

    void draw(const Flight& flight) {
        const double along = (moment_.beat - flight.start) / Flight::beats;
        if (along <= 0 || along >= 1) {
            return;
        }
        const QPointF at = flight.from + (flight.to - flight.from) * along;
        if (flight.shape == Flight::Shape::Cross) {
            for (const QPointF arm : {QPointF(3.2, 3.2), QPointF(3.2, -3.2)}) {
                shapes_.fillBar(at - arm, at + arm, 1.8, flight.color);
            }
            return;
        }
        const bool hollow = flight.shape == Flight::Shape::Ring;
        shapes_.fillCircle(at, hollow ? 3.8 : 2.8, flight.color);
        if (hollow) {
            shapes_.fillCircle(at, 2.4, scene_.background);
        }
    }

    void draw(const Disc& disc) {
        const QPointF centre = disc.at.at(moment_.light);
        const double radius =
            std::sqrt(std::lerp(std::pow(disc.radius.from, 2), std::pow(disc.radius.to, 2), moment_.change));
        const QFont font =
            uiFont(std::clamp(static_cast<int>(disc.room * 0.75), 9, disc.name.size() <= 2 ? 15 : 12),
                   QFont::DemiBold);
        const double nameWidth = ShapedText(disc.name, font).width();
        const double needed = std::hypot(nameWidth / 2 - 2, disc.showsAmount ? 15 : font.pixelSize() * 0.4);
        // A disc too small for its text sits in a faint one that is not.
        const bool holdsText = radius >= needed;
        const double outer = holdsText ? radius : std::min(disc.room, needed + 3);
        if (holdsText) {
            shapes_.fillCircle(centre, radius, faded(disc.color));
        } else {
            shapes_.fillCircle(centre, outer, faded(scene_.background));
            shapes_.fillCircle(centre, radius, faded(mix(scene_.background, disc.color, 0.45)));
            outline(centre, outer, disc.color, 1.4, disc.status.isEmpty() ? Qt::SolidLine : Qt::DashLine);
        }
        if (disc.focused) {
            outline(centre, outer + 3.5, scene_.ink, 1.5, Qt::SolidLine);
        }
        const QColor ink = holdsText ? inkOn(disc.color) : scene_.ink;
        const bool showsStatus = !disc.status.isEmpty() && moment_.change == 1;
        write(disc.name, centre - QPointF(0, disc.showsAmount ? 7 : 0), font, ink);
        if (disc.showsAmount) {
            write(showsStatus ? disc.status
                              : TermText::amount(disc.amount.at(moment_.change), scene_.measure),
                  centre + QPointF(0, 8), uiFont(showsStatus ? 10 : 12), ink);
        } else if (showsStatus) {
            shapes_.fillBar(centre + QPointF(-outer, outer) * 0.7, centre + QPointF(outer, -outer) * 0.7, 1.2,
                            disc.color);
        }
    }

    void draw(const KeyDot& dot) {
        shapes_.fillCircle(
            dot.at, dot.radius,
            faded(mix(mix(dot.rest, dot.before, moment_.light), dot.after, moment_.turned(dot.turn))));
    }

    void draw(const Marker& marker) {
        shapes_.fillCircle(marker.at, marker.radius + std::min(2.0, marker.radius * 0.3),
                           faded(scene_.background));
        shapes_.fillCircle(marker.at, marker.radius, faded(marker.color));
        if (marker.failed) {
            const QPointF corner(marker.radius * 0.7, -marker.radius * 0.7);
            shapes_.fillCircle(marker.at, marker.radius - 1.5, faded(scene_.background));
            shapes_.fillBar(marker.at - corner, marker.at + corner, 1.4, faded(marker.color));
        }
        if (!marker.text.isEmpty()) {
            write(marker.text, marker.at,
                  uiFont(
                      static_cast<int>(
                          marker.radius * std::min(1.1, 1.9 / static_cast<double>(marker.text.size())) + 1.5),
                      QFont::DemiBold),
                  marker.failed ? scene_.ink : inkOn(marker.color));
        }
    }

    void draw(const Cell& cell) {
        shapes_.fillRectangle(cell.box, mix(cell.color.from, cell.color.to,
                                            cell.turn ? moment_.turned(*cell.turn) : moment_.light));
    }

    void draw(const Stroke& stroke) {
        QPolygonF line = stroke.points;
        if (stroke.arrow) {
            const QPointF tip = line.back();
            const QPointF last = tip - line[line.size() - 2];
            const QPointF back = last / std::max(length(last), 1e-6) * (4 + 2 * stroke.width);
            const QPointF side = QPointF(-back.y(), back.x()) * 0.5;
            fill({{tip, tip - back + side, tip - back - side}}, stroke.color);
            line.back() -= back * 0.6;
        }
        QPen pen(faded(stroke.color), stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        if (stroke.dashed) {
            pen.setDashPattern({3, 3});
        }
        if (stroke.width <= 1 && line.size() > 2) {
            shapes_.drawHairline(line, pen);
            return;
        }
        painter().setPen(pen);
        painter().drawPolyline(line);
    }

    void draw(const Label& label) {
        if (label.backing.alpha() > 0) {
            shapes_.fillRoundedBox(label.box, std::min({6.0, label.box.width() / 2, label.box.height() / 2}),
                                   faded(label.backing));
        }
        label.shaped.draw(painter(), label.box.center(), faded(label.color));
    }

    const Scene& scene_;
    const Moment& moment_;
    Shapes& shapes_;
    QPainter& painter_;
    double opacity_ = 1;
};

// The pixels that `painter` would give to `size` at its origin, if it would do nothing but copy them there.
// A null image otherwise.
QImage pixelsUnder(const QPainter& painter, QSize size) {
    const QPaintEngine& engine = *painter.paintEngine();
    const auto* target = dynamic_cast<const QImage*>(engine.paintDevice());
    const QTransform transform = painter.deviceTransform();
    const QRect box = transform.mapRect(QRect({}, size));
    if (target == nullptr ||
        (target->format() != QImage::Format_RGB32 &&
         target->format() != QImage::Format_ARGB32_Premultiplied) ||
        transform.m11() < 1 || painter.hasClipping() || engine.systemClip() != box ||
        !target->rect().contains(box)) {
        return {};
    }
    // bits() might detach the image from its painter.
    uchar* const first = const_cast<uchar*>(target->constScanLine(box.top())) + box.left() * sizeof(QRgb);
    return {first, box.width(), box.height(), target->bytesPerLine(), QImage::Format_RGB32};
}

} // namespace

void ScenePainter::paint(QPainter& painter, const Scene& scene, const Moment& moment, QSize size) {
    if (VectorDevice::isUnder(painter)) {
        VectorShapes shapes(painter, size, scene.geometry);
        Drawing(scene, moment, shapes, painter).draw();
        return;
    }
    // The transform, and not the screen, since an export may be at any scale.
    const double wanted = painter.deviceTransform().m11();
    // Never below 1, where QPainter would not follow the image's pixel ratio.
    const double scale = std::max(1.0, wanted);
    if (QImage pixels = pixelsUnder(painter, size); !pixels.isNull()) {
        paintImage(pixels, scale, scene, moment);
        return;
    }
    if (const QSize pixels(qCeil(size.width() * scale), qCeil(size.height() * scale));
        canvas_.size() != pixels) {
        canvas_ = QImage(pixels, QImage::Format_RGB32);
    }
    paintImage(canvas_, scale, scene, moment);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, wanted < 1);
    painter.drawImage(0, 0, canvas_);
}

void ScenePainter::paintImage(QImage& image, double scale, const Scene& scene, const Moment& moment) {
    image.setDevicePixelRatio(scale);
    raster_.begin(image, scene.geometry);
    QPainter painter(&image);
    Drawing(scene, moment, raster_, painter).draw();
}

} // namespace ringscope
