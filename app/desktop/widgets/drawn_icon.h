#pragma once

#include <QIcon>

#include <functional>

namespace ringscope {

using IconDrawing = std::function<void(QPainter&, const QRectF&)>;

// An icon that is drawn each time it is shown, so that it is sharp at any scale and a vector in an export.
QIcon drawnIcon(IconDrawing drawing);

} // namespace ringscope
