#include "app/desktop/export/formats.h"
#include "app/render/vector_device.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace ringscope {
namespace {

// Text has its quotes and brackets escaped, so these can match only markup.
QByteArray tidied(QByteArray svg, QSize pixels) {
    // Qt writes the size in millimetres, which do not come back as whole pixels.
    svg.replace(
        "<svg ",
        QStringLiteral(R"(<svg width="%1" height="%2" )").arg(pixels.width()).arg(pixels.height()).toUtf8());
    // Qt 6.4 writes the first family and Qt 6.11 all of them, and a viewer may have none.
    for (const char* families : {R"(font-family="Inter")", R"(font-family="Inter,NanumBarunGothic")"}) {
        svg.replace(families, R"(font-family="Inter,Arial,sans-serif")");
    }
    for (const char* byDefault :
         {R"-( transform="matrix(1,0,0,1,0,0)")-", R"( vector-effect="none")", R"( font-style="normal")",
          R"( fill-opacity="1")", R"( stroke-opacity="1")"}) {
        svg.replace(byDefault, "");
    }
    return svg;
}

} // namespace

QByteArray encodeSvg(ExportFigure& figure, const PageRange& /*pages*/) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(VectorDevice::dotsPerInch);
    generator.setViewBox(QRectF({}, figure.settle()));
    generator.setTitle(QStringLiteral("Ringscope"));
    generator.setDescription(ExportFormats::tr("A figure of consistent hashing"));
    QPainter painter(&generator);
    figure.drawVectors(painter);
    painter.end();
    return tidied(buffer.data(), figure.pixels());
}

} // namespace ringscope
