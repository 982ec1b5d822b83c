#pragma once

#include "app/render/scene.h"

namespace ringscope {

// The track's premultiplied colours at this moment, each the average of the bins that one device pixel
// covers.
std::vector<QRgb> trackColors(const Track& track, const Moment& moment, double scale);

} // namespace ringscope
