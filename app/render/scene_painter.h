#pragma once

#include "app/render/raster.h"
#include "app/render/scene.h"

#include <QImage>

namespace ringscope {

// Draws a Scene at one moment of its step, for the screen and for export alike.
class ScenePainter {
public:
    // The image lives until the next call.
    const QImage& paint(const Scene& scene, const Moment& moment, QSize size, double scale);

private:
    QImage canvas_;
    Raster raster_;
};

} // namespace ringscope
