#include "app/desktop/export/formats.h"

#include <QBuffer>

namespace ringscope {

QByteArray encodePng(ExportFigure& figure, const PageRange& /*pages*/) {
    QByteArray bytes;
    figure.progress().waitFor(std::async(std::launch::async, [&bytes, image = figure.image()] {
        QBuffer buffer(&bytes);
        if (!image.save(&buffer, "PNG")) {
            throw std::bad_alloc();
        }
    }));
    return bytes;
}

} // namespace ringscope
