#include "app/render/track_colors.h"

#include "app/render/quad.h"

namespace ringscope {

std::vector<QRgb> trackColors(const Track& track, const Moment& moment, double scale) {
    std::vector<QRgb> colors = track.before;
    // A blend of two owners would be a third colour, so the new one sweeps back from each range's point.
    for (std::size_t first = 0; first < track.after.size(); ++first) {
        std::size_t end = first;
        while (end < colors.size() && colors[end] != track.after[end]) {
            ++end;
        }
        const auto swept =
            static_cast<std::size_t>(std::round(static_cast<double>(end - first) * moment.change));
        std::copy_n(track.after.data() + end - swept, swept, colors.data() + end - swept);
        first = end;
    }
    const auto average = [](QRgb left, QRgb right) {
        return (left & right) + (((left ^ right) & 0xFEFEFEFEU) >> 1U);
    };
    for (std::size_t width = 1; static_cast<double>(width) * scale < binsPerPixel * 0.75; width *= 2) {
        for (std::size_t bin = 0; bin + width < colors.size(); ++bin) {
            colors[bin] = average(colors[bin], colors[bin + width]);
        }
    }
    if (const auto opacity = static_cast<float>(moment.opacity(track.fade)); opacity < 1) {
        std::ranges::transform(colors, colors.begin(),
                               [&](QRgb color) { return scaled(Quad{color}, fourTimes(opacity))[0]; });
    }
    return colors;
}

} // namespace ringscope
