#pragma once

#include <QPaintDevice>
#include <QPainter>

#include <memory>

namespace ringscope {

// Stands between widgets and the painter of an SVG or a PDF. Neither of those obeys a widget's clip, so this
// cuts the shapes themselves. It passes on only outlines and text, and never an image.
class VectorDevice : public QPaintDevice {
public:
    static constexpr int dotsPerInch = 96;

    VectorDevice(QPainter& target, QSize size);
    ~VectorDevice() override;

    [[nodiscard]] static bool isUnder(const QPainter& painter);
    // Without alternate glyphs, which Qt cannot map back to letters: a PDF's text would lose its brackets.
    [[nodiscard]] static QFont searchable(QFont font);
    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_.get(); }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    QSize size_;
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace ringscope
