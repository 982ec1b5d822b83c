#pragma once

#include "app/render/theme.h"

#include <QProxyStyle>

namespace ringscope {

// Flat, rounded controls that take every colour from the palette.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    // Sets the application's style and font if need be, and its palette.
    static void apply(const Theme& theme);
    // Whether the desktop was dark before any theme of ours was applied.
    static bool desktopIsDark();

    // Also for sliders that are painted inside another widget. `fraction` is the handle's place.
    static void drawSlider(QPainter& painter, const QRectF& box, double fraction, const QColor& color,
                           const QPalette& palette, bool focused);
    static double sliderFraction(const QRectF& box, double x);

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
};

} // namespace ringscope
