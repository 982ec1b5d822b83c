#include "app/desktop/export/palette.h"

#include <QHash>

#include <algorithm>
#include <limits>

namespace ringscope {
namespace {

struct Shade {
    QRgb color;
    std::int64_t pixels = 0;
    int error = std::numeric_limits<int>::max();
    std::uint8_t nearest = 0;
};

int squaredDistance(QRgb left, QRgb right) {
    const int red = qRed(left) - qRed(right);
    const int green = qGreen(left) - qGreen(right);
    const int blue = qBlue(left) - qBlue(right);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

} // namespace

Palette reduceColors(std::span<const QRgb> pixels, std::size_t most) {
    std::vector<Shade> shades;
    std::vector<std::uint32_t> shadeOfPixel(pixels.size());
    QHash<QRgb, std::uint32_t> shadeOfColor;
    std::uint32_t current = 0;
    for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel) {
        if (pixel == 0 || pixels[pixel] != pixels[pixel - 1]) {
            current = shadeOfColor.value(pixels[pixel], shades.size());
            if (current == shades.size()) {
                shadeOfColor.insert(pixels[pixel], current);
                shades.push_back({.color = pixels[pixel]});
            }
        }
        ++shades[current].pixels;
        shadeOfPixel[pixel] = current;
    }
    // Each next colour is the one that is worst served so far.
    Palette palette;
    while (palette.colors.size() < std::min(most, shades.size())) {
        const QRgb chosen = std::ranges::max_element(shades, {}, [](const Shade& shade) {
                                return shade.pixels * shade.error;
                            })->color;
        for (Shade& shade : shades) {
            if (const int error = squaredDistance(shade.color, chosen); error < shade.error) {
                shade.error = error;
                shade.nearest = static_cast<std::uint8_t>(palette.colors.size());
            }
        }
        palette.colors.push_back(chosen);
    }
    palette.indices.resize(pixels.size());
    std::ranges::transform(shadeOfPixel, palette.indices.begin(),
                           [&](std::uint32_t shade) { return shades[shade].nearest; });
    return palette;
}

} // namespace ringscope
