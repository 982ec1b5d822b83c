#pragma once

#include "app/render/raster.h"
#include "app/render/scene.h"

#include <QImage>

namespace ringscope {

// Draws a Scene at one moment of its step, for the screen and for export alike.
class ScenePainter {
public:
    void paint(QPainter& painter, const Scene& scene, const Moment& moment, QSize size);

private:
    void paintCanvas(const Scene& scene, const Moment& moment, QSize size, double scale);

    QImage canvas_;
    Raster raster_;
};

} // namespace ringscope
