#pragma once

#include "app/render/scene.h"

namespace ringscope {

// All four channels times amount / 256.
inline QRgb scaled(QRgb color, std::uint32_t amount) {
    constexpr std::uint32_t alternate = 0x00FF00FF;
    return ((color & alternate) * amount >> 8U & alternate) |
           ((color >> 8U & alternate) * amount & ~alternate);
}

inline std::uint32_t in256ths(float fraction) {
    return static_cast<std::uint32_t>(std::clamp(fraction, 0.0F, 1.0F) * 256);
}

// The track's premultiplied colours at this moment, each the average of the bins that one device pixel
// covers.
std::vector<QRgb> trackColors(const Track& track, const Moment& moment, double scale);

} // namespace ringscope
