#pragma once

#include "app/desktop/session/session.h"

#include <QImage>
#include <QWidget>

namespace ringscope {

inline constexpr QSize defaultImageSize{1600, 900};

// Draws a widget at any size in pixels. A large image is the same picture, sharper.
QImage renderWidget(QWidget& widget, QSize pixels, double scale);

// The workspace without its controls, as the session shows it now.
QImage renderFigure(Session& session, qsizetype workspace, QSize pixels);

// A widget that is on the screen, at twice its size.
QImage renderAsShown(QWidget& widget);

// Throws Problem, and leaves no partial file.
void savePng(const QImage& image, const QString& path);

} // namespace ringscope
