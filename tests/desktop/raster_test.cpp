#include "app/render/scene_painter.h"
#include "app/render/vector_shapes.h"
#include "tests/desktop/driven_window.h"
#include "tests/support/scenarios.h"

#include <QPaintEngine>
#include <QPainter>

#include <random>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

// No multiple of four pixels wide, and high enough for several strips.
constexpr QSize canvasSize(301, 499);

// The most that a pixel's grey differs by.
int worstDifference(const QImage& fast, const QImage& obvious) {
    int worst = 0;
    for (int y = 0; y < fast.height(); ++y) {
        for (int x = 0; x < fast.width(); ++x) {
            worst = std::max(worst, std::abs(qGray(fast.pixel(x, y)) - qGray(obvious.pixel(x, y))));
        }
    }
    return worst;
}

// Between our own filling and QPainter's.
int worstDifference(const RingGeometry& geometry, const std::function<void(Shapes&)>& draw) {
    QImage fast(canvasSize, QImage::Format_RGB32);
    fast.fill(Qt::white);
    QImage obvious = fast.copy();
    Raster raster;
    raster.begin(fast, geometry);
    draw(raster);
    raster.flush();

    QPainter painter(&obvious);
    painter.setRenderHint(QPainter::Antialiasing);
    VectorShapes shapes(painter, canvasSize, geometry);
    draw(shapes);
    return worstDifference(fast, obvious);
}

} // namespace

class RasterTest : public QObject {
    Q_OBJECT

private slots:
    void circlesAndBarsAreDrawnAsQPainterWouldDrawThem() {
        const auto draw = [](Shapes& shapes) {
            std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same for both
            const auto upTo = [&](double most) { return std::uniform_real_distribution(0.0, most)(random); };
            shapes.fillGround(Qt::white, {}, {});
            for (int shape = 0; shape < 60; ++shape) {
                const QPointF at{upTo(canvasSize.width()), upTo(canvasSize.height())};
                const QColor color = QColor::fromRgba(shape % 3 == 0 ? 0x80003060 : 0xFF600000);
                if (shape % 2 == 0) {
                    shapes.fillCircle(at, 3 + upTo(40), color);
                } else {
                    const QPointF end = at + direction(shape % 5 == 0 ? 0.25 : upTo(1)) * 120;
                    shapes.fillBar(at, end, 2 + upTo(12), color);
                }
            }
        };
        // The two estimate how much of a pixel an edge covers in different ways.
        QCOMPARE_LT(worstDifference({}, draw), 64);
    }

    void rectanglesAreDrawnAsQPainterWouldDrawThem() {
        const auto draw = [](Shapes& shapes) {
            shapes.fillRectangle({20.3, 30.6, 90, 17}, Qt::black);
            shapes.fillRectangle({250, 480, 90, 40}, Qt::darkBlue);
            shapes.fillRectangle({-4, 100.5, 12, 12}, {0, 0, 0, 128});
            shapes.fillRectangle({60.2, 200, 0.4, 30}, Qt::black);
            shapes.fillRectangle({160.5, 260.25, -30, -20}, Qt::black);
        };
        QCOMPARE_LT(worstDifference({}, draw), 8);
    }

    void roundedBoxesAreDrawnAsQPainterWouldDrawThem() {
        const auto draw = [](Shapes& shapes) {
            shapes.fillRoundedBox({20.3, 30.6, 90, 17}, 6, Qt::black);
            shapes.fillRoundedBox({250, 480, 90, 40}, 6, Qt::darkBlue);
            shapes.fillRoundedBox({-4, 100.5, 12, 12}, 6, {0, 0, 0, 128});
        };
        QCOMPARE_LT(worstDifference({}, draw), 40);
    }

    void ribbonsAreDrawnAsQPainterWouldDrawThem() {
        for (const double turns : {0.0, 0.25, 0.4, 0.83}) {
            const QPointF middle(150, 250);
            // Both ends lie outside the picture, since those alone are not smoothed.
            const Ribbon ribbon{.from = middle + direction(turns) * 330,
                                .bend = middle,
                                .to = middle + direction(turns + 0.37) * 330,
                                .width = 21,
                                .opacity = 1,
                                .fromColor = {},
                                .toColor = {}};
            QPolygonF left;
            QPolygonF right;
            for (int corner = 0; corner <= 12; ++corner) {
                left << ribbon.at(corner / 12.0, -1);
                right << ribbon.at(corner / 12.0, 1);
            }
            // A gap or an overlap at a joint would differ by 64 or more.
            const auto draw = [&](Shapes& shapes) { shapes.fillRibbon(left, right, {0, 0, 0, 128}); };
            QCOMPARE_LT(worstDifference({}, draw), 16);
        }
    }

    void tracksAreDrawnAsQPainterWouldDrawThem() {
        Track halves{.inner = -6, .outer = 6, .before = std::vector<QRgb>(4'000, 0xFF603000)};
        std::fill_n(halves.before.begin(), 2'000, 0);
        const std::vector<Track> tracks{
            {.inner = -12, .outer = 12, .before = {0xFF808080}},
            halves,
            {.inner = 16, .outer = 36, .before = {0xFF004080}, .reach = std::vector(4'000, 0.5F)}};
        // The second runs off both sides.
        for (const double margin : {40.0, -30.0}) {
            const RingGeometry geometry(QRectF({}, canvasSize), margin, {});
            QCOMPARE_LT(
                worstDifference(geometry, [&](Shapes& shapes) { shapes.fillGround(Qt::white, tracks, {}); }),
                64);
        }
    }

    void tracksOfOneStripeLookAsIfDrawnApart() {
        std::vector<QRgb> patches(4'001, 0);
        std::fill_n(patches.begin() + 500, 1'500, 0xFF603000);
        std::fill_n(patches.end() - 1'000, 1'000, 0x80004080);
        const auto painted = [&](double apart) {
            const std::vector<Track> tracks{
                {.inner = -12, .outer = 12, .before = {0xFFC0C0C0}},
                {.inner = -12, .outer = 12 + apart, .before = patches},
                {.inner = -12, .outer = 12 + 2 * apart, .before = {patches.rbegin(), patches.rend()}}};
            QImage image(canvasSize, QImage::Format_RGB32);
            Raster raster;
            raster.begin(image, RingGeometry(QRectF({}, canvasSize), 40, {}));
            raster.fillGround(0xFFC0C0C0, tracks, {});
            raster.flush();
            return image;
        };
        // Apart, a pixel on the edge is darkened once for each track.
        QCOMPARE_LT(worstDifference(painted(0), painted(1e-9)), 40);
    }

    void copiedTextAndDotsLookAsIfDrawnAfresh() {
        const QFont font = uiFont(25);
        // The second time round, every sprite has been made already.
        for (const double scale : {1.0, 2.0, 1.0, 2.0}) {
            for (const QString& words : {QStringLiteral("Åj cache-17"), QStringLiteral("노드 שלום")}) {
                QImage fast(600, 200, QImage::Format_ARGB32_Premultiplied);
                fast.setDevicePixelRatio(scale);
                // On an opaque ground Qt corrects the edges of some fonts for gamma, which a copy cannot.
                fast.fill(QColor(255, 255, 255, 250));
                QImage obvious = fast.copy();
                QPainter copying(&fast);
                QPainter drawing(&obvious);
                drawing.setRenderHint(QPainter::Antialiasing);
                drawing.setFont(font);
                for (const QColor color : {QColor(Qt::black), QColor(200, 0, 0, 100)}) {
                    copying.translate(0.25, 30);
                    drawing.translate(0.25, 30);
                    ShapedText(words, font).draw(copying, QRectF(40, 0, 200, 0), Qt::AlignLeft, color);
                    drawDot(copying, {15, 0}, 7.5, color);
                    QStaticText text(words);
                    text.setTextFormat(Qt::PlainText);
                    drawing.setPen(color);
                    drawing.drawStaticText(QPointF(40, 9 - QFontMetricsF(font).ascent()), text);
                    drawing.setPen(Qt::NoPen);
                    drawing.setBrush(color);
                    drawing.drawEllipse(QPointF(15, 0), 7.5, 7.5);
                }
                QCOMPARE_LT(worstDifference(fast, obvious), 6);
            }
        }
    }

    void hairlinesAreDrawnAsQPainterWouldDrawThem() {
        QPolygonF line;
        for (int corner = 0; corner < 24; ++corner) {
            line << QPointF(50, 50) + direction(corner / 24.0) * 40;
        }
        QPen dashed(Qt::black, 1, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        const QPen solid = dashed;
        dashed.setDashPattern({3, 3});
        for (const QPen& pen : {solid, dashed}) {
            QImage fast(200, 200, QImage::Format_RGB32);
            fast.setDevicePixelRatio(2);
            fast.fill(Qt::white);
            QImage obvious = fast.copy();
            Raster raster;
            raster.begin(fast, {});
            raster.drawHairline(line, pen);
            raster.flush();
            QPainter painter(&obvious);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(pen);
            painter.drawPolyline(line);
            // Two half-covered ends meet at a joint, and cover three quarters of its pixel.
            QCOMPARE_LT(worstDifference(fast, obvious), 100);
        }
    }

    void paintingStraightIntoTheWindowEqualsCopyingThere() {
        DrivenWindow app(evenScenario(60, 160, 2'000));
        app.click("addNode");
        const QSize size = app.ring()->size();
        const QRect place({7, 5}, size);
        const auto painted = [&](const QRegion& clip) {
            QImage window(size + QSize(20, 20), QImage::Format_ARGB32_Premultiplied);
            window.fill(Qt::magenta);
            window.paintEngine()->setSystemClip(clip);
            QPainter painter(&window);
            painter.translate(place.topLeft());
            ScenePainter().paint(painter, app.scene(), Moment::at(0.5), size);
            painter.end();
            return window;
        };
        const QImage copied = painted({});
        QCOMPARE(painted(place), copied);

        // Nothing but the part that is being repainted may change.
        const QRect left = place.adjusted(0, 0, -size.width() / 2, 0);
        const QImage part = painted(left);
        QCOMPARE(part.copy(left), copied.copy(left));
        QCOMPARE(part.pixelColor(place.bottomRight()), QColor(Qt::magenta));
    }
};

QTEST_MAIN(RasterTest)
#include "raster_test.moc"
