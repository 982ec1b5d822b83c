#pragma once

#include <QRgb>

#include <cstdint>
#include <span>
#include <vector>

namespace ringscope {

struct Palette {
    std::vector<QRgb> colors;
    std::vector<std::uint8_t> indices; // of the nearest colour, for each pixel
};

// At most `most` of the pixels' own colours, up to 256. Flat areas keep theirs exactly, so that they do not
// flicker from one frame to the next.
Palette reduceColors(std::span<const QRgb> pixels, std::size_t most);

} // namespace ringscope
