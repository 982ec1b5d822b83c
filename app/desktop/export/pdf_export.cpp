#include "app/desktop/export/formats.h"
#include "app/render/vector_device.h"

#include <QBuffer>
#include <QPdfWriter>

namespace ringscope {
namespace {

constexpr double margin = 36;
constexpr double gap = 10;

// Takes the room for a paragraph from the top or the bottom of `room`.
void write(QPainter& painter, QRectF& room, Qt::AlignmentFlag edge, const QString& text, const QFont& font,
           const QColor& color) {
    if (text.isEmpty()) {
        return;
    }
    painter.setFont(VectorDevice::searchable(font));
    painter.setPen(color);
    QRectF used;
    painter.drawText(room, static_cast<int>(edge) | Qt::TextWordWrap, text, &used);
    // However long the text, the figure keeps some of the page.
    const double taken = std::min(used.height() + gap / 2, room.height() / 2);
    room.adjust(0, edge == Qt::AlignTop ? taken : 0, 0, edge == Qt::AlignTop ? 0 : -taken);
}

void drawPage(QPainter& painter, const QRectF& paper, ExportFigure& figure, std::size_t page) {
    const QSizeF size = figure.settle();
    const Workspace& workspace = figure.workspace();
    const Theme& theme = workspace.session().theme();
    const Explanation explanation = workspace.explanation();
    painter.fillRect(paper.adjusted(0, 0, 1, 1), theme.canvas);
    QRectF room = paper.adjusted(margin, margin, -margin, -margin);
    write(painter, room, Qt::AlignTop, workspace.pageTitle(page), uiFont(20, QFont::DemiBold), theme.text);
    write(painter, room, Qt::AlignBottom, explanation.detail, uiFont(13), theme.muted);
    write(painter, room, Qt::AlignBottom, explanation.headline, uiFont(15, QFont::DemiBold), theme.text);
    room.adjust(0, gap, 0, -gap);

    QRectF frame({}, size.scaled(room.size(), Qt::KeepAspectRatio));
    frame.moveCenter(room.center());
    painter.save();
    painter.translate(frame.topLeft());
    painter.scale(frame.width() / size.width(), frame.height() / size.height());
    figure.drawVectors(painter);
    painter.restore();
    painter.setPen(theme.border);
    painter.drawRect(frame);
}

} // namespace

QByteArray encodePdf(ExportFigure& figure, const PageRange& pages) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Ringscope"));
    writer.setTitle(figure.workspace().session().document().title());
    writer.setResolution(VectorDevice::dotsPerInch);
    const bool upright = figure.pixels().height() > figure.pixels().width();
    writer.setPageLayout(
        {QPageSize(QPageSize::A4), upright ? QPageLayout::Portrait : QPageLayout::Landscape, {}});
    QPainter painter(&writer);
    for (std::size_t page = pages.first; page < pages.end; ++page) {
        figure.progress().startPart(page - pages.first, pages.end - pages.first);
        if (page > pages.first) {
            writer.newPage();
        }
        figure.workspace().showPage(page, pages.progress);
        drawPage(painter, QRectF(0, 0, writer.width(), writer.height()), figure, page);
    }
    painter.end();
    return buffer.data();
}

} // namespace ringscope
