#include "app/render/theme.h"

#include <array>
#include <cmath>
#include <map>

namespace ringscope {

const Theme& Theme::of(bool dark, bool highContrast) {
    static const Theme lightTheme{.dark = false,
                                  .window = QRgb{0xF6F7F9},
                                  .canvas = QRgb{0xFFFFFF},
                                  .border = QRgb{0xDCE0E7},
                                  .text = QRgb{0x1B2230},
                                  .muted = QRgb{0x5F6980},
                                  .accent = QRgb{0x2457D6},
                                  .onAccent = QRgb{0xFFFFFF},
                                  .selection = QRgb{0xE5ECFB},
                                  .band = QRgb{0xDFE3EA},
                                  .neutral = QRgb{0xA3ACBD},
                                  .hot = QRgb{0xBA4A00},
                                  .cold = QRgb{0x1F74AD},
                                  .paleness = 0.52};
    static const Theme darkTheme{.dark = true,
                                 .window = QRgb{0x1B1F27},
                                 .canvas = QRgb{0x14171D},
                                 .border = QRgb{0x303745},
                                 .text = QRgb{0xE8EBF2},
                                 .muted = QRgb{0x9AA3B5},
                                 .accent = QRgb{0x7AA2FF},
                                 .onAccent = QRgb{0x14171D},
                                 .selection = QRgb{0x27314A},
                                 .band = QRgb{0x343B49},
                                 .neutral = QRgb{0x6B7489},
                                 .hot = QRgb{0xFF8F4D},
                                 .cold = QRgb{0x56B4E9},
                                 .paleness = 0.42};
    const auto sharpened = [](Theme theme) {
        theme.canvas = theme.window = theme.dark ? Qt::black : Qt::white;
        theme.text = theme.dark ? Qt::white : Qt::black;
        for (QColor* color : {&theme.border, &theme.muted, &theme.band, &theme.neutral}) {
            *color = mix(*color, theme.text, color == &theme.muted ? 0.55 : 0.18);
        }
        theme.paleness *= 0.6;
        return theme;
    };
    static const std::array themes{lightTheme, darkTheme, sharpened(lightTheme), sharpened(darkTheme)};
    return themes[(dark ? 1 : 0) + (highContrast ? 2 : 0)];
}

QRgb Theme::adapt(QRgb color) const {
    constexpr int leastGray = 135;
    const int gray = qGray(color);
    return dark && gray < leastGray ? mix(color, Qt::white, (leastGray - gray) / (255.0 - gray) * 0.6).rgb()
                                    : color;
}

QColor Theme::pale(const QColor& color) const {
    return mix(canvas, color, 1 - paleness);
}

QColor mix(const QColor& from, const QColor& to, double amount) {
    const auto channel = [&](int (*of)(QRgb)) {
        return qRound(std::lerp(of(from.rgba()), of(to.rgba()), amount));
    };
    return {channel(qRed), channel(qGreen), channel(qBlue), channel(qAlpha)};
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlpha(qRound(color.alpha() * alpha));
    return color;
}

double contrast(const QColor& first, const QColor& second) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](const QColor& color) {
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    };
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor inkOn(const QColor& background) {
    // Whichever is further from it, which is never less than 4.5 to 1.
    return contrast(Qt::black, background) > contrast(Qt::white, background) ? Qt::black : Qt::white;
}

QFont uiFont(int pixels, QFont::Weight weight) {
    // A copy shares the font's engine, which a new QFont would have to look up again.
    static std::map<std::pair<int, int>, QFont> fonts;
    const auto [entry, isNew] = fonts.try_emplace({pixels, weight});
    QFont& font = entry->second;
    if (isNew) {
        // Inter has no Korean.
        font.setFamilies({QStringLiteral("Inter"), QStringLiteral("NanumBarunGothic")});
        font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
        font.setHintingPreference(QFont::PreferVerticalHinting);
        // Kerning would tuck the dots of an address such as 10.0.1.13 out of sight.
        font.setKerning(false);
        font.setPixelSize(pixels);
        font.setWeight(weight);
    }
    return font;
}

} // namespace ringscope
