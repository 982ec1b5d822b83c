#include "app/desktop/image_export.h"

#include "app/common/problem_text.h"
#include "app/common/text_file.h"
#include "app/desktop/workspace.h"
#include "app/desktop/workspaces.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLayout>
#include <QPainter>

namespace ringscope {
namespace {

QImage draw(QWidget& widget, QSize pixels, double scale) {
    QList<Workspace*> workspaces = widget.findChildren<Workspace*>();
    if (auto* itself = qobject_cast<Workspace*>(&widget)) {
        workspaces << itself;
    }
    for (Workspace* workspace : workspaces) {
        workspace->waitForResults();
        if (!workspace->failure().isEmpty()) {
            throw Refusal(workspace->failure());
        }
    }
    // Layouts, the charts' among them, settle through posted events.
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.setDevicePixelRatio(scale);
    image.fill(widget.palette().window().color());
    widget.render(&image);
    image.setDevicePixelRatio(1);
    return image;
}

} // namespace

QImage renderWidget(QWidget& widget, QSize pixels, double scale) {
    // A size too small for the widget gets the whole of it, made smaller.
    const QSize least = widget.minimumSizeHint().expandedTo({900, 560});
    scale = std::min({scale, 1.0 * pixels.width() / least.width(), 1.0 * pixels.height() / least.height()});
    const QSize size =
        QSize(qCeil(pixels.width() / scale), qCeil(pixels.height() / scale)).boundedTo({8'000, 8'000});
    widget.setAttribute(Qt::WA_DontShowOnScreen);
    widget.resize(size);
    widget.show();
    const QImage image = draw(widget, scale < 1 ? size : pixels, std::max(1.0, scale));
    return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage renderFigure(Session& session, qsizetype workspace, QSize pixels) {
    const std::unique_ptr<QWidget> figure(Workspaces::create(workspace, session));
    return renderWidget(
        *figure, pixels,
        std::min(pixels.width() / (workspace == 0 ? 1100.0 : 1280.0), pixels.height() / 720.0));
}

QImage renderAsShown(QWidget& widget) {
    return draw(widget, widget.size() * 2, 2);
}

void savePng(const QImage& image, const QString& path) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        throw std::bad_alloc();
    }
    writeAtomically(path, buffer.data());
}

} // namespace ringscope
