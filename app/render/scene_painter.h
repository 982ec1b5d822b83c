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
    void paintImage(QImage& image, double scale, const Scene& scene, const Moment& moment);

    QImage canvas_; // for a painter whose pixels cannot be written directly
    Raster raster_;
};

} // namespace ringscope
