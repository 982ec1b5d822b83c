#include "app/desktop/image_export.h"

#include "app/common/text_file.h"
#include "app/desktop/ring/ring_workspace.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLayout>
#include <QPainter>

namespace ringscope {

QImage renderWidget(QWidget& widget, QSize pixels, double scale) {
    // A size too small for the widget gets the whole of it, made smaller.
    const QSize least = widget.minimumSizeHint().expandedTo({900, 560});
    scale = std::min({scale, 1.0 * pixels.width() / least.width(), 1.0 * pixels.height() / least.height()});
    const QSize size =
        QSize(qCeil(pixels.width() / scale), qCeil(pixels.height() / scale)).boundedTo({8'000, 8'000});
    widget.setAttribute(Qt::WA_DontShowOnScreen);
    widget.resize(size);
    widget.show();
    // Layouts, the chart's among them, settle through posted events.
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();

    QImage image(scale < 1 ? size : pixels, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.setDevicePixelRatio(std::max(1.0, scale));
    image.fill(widget.palette().window().color());
    widget.render(&image);
    image.setDevicePixelRatio(1);
    return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage renderFigure(Session& session, QSize pixels) {
    RingWorkspace figure(session);
    return renderWidget(figure, pixels, std::min(pixels.width() / 1100.0, pixels.height() / 720.0));
}

void savePng(const QImage& image, const QString& path) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        throw std::bad_alloc();
    }
    writeAtomically(path, buffer.data());
}

} // namespace ringscope
