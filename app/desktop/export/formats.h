#pragma once

#include "app/desktop/export/export_figure.h"

#include <QCoreApplication>

namespace ringscope {

inline constexpr QSize defaultImageSize{1600, 900};
inline constexpr int leastImageSide = 16;
inline constexpr int mostImageSide = 10'000;

// What an export of many pictures covers.
struct PageRange {
    // Those of one step, or without one, all. Throws Refusal if there is no such step.
    PageRange(const Workspace& workspace, std::optional<std::size_t> step);

    std::size_t first = 0;
    std::size_t end;
    double progress = 1; // at which a page that does not move is drawn
};

struct ExportFormat {
    QString suffix;
    QString title;
    // False if it draws the figure as it stands, and ignores the pages.
    bool turnsPages;
    QByteArray (*encode)(ExportFigure& figure, const PageRange& pages);
};

// The table of formats, which the dialog and --export both read.
class ExportFormats {
    Q_DECLARE_TR_FUNCTIONS(ExportFormats)

public:
    static std::vector<ExportFormat> all();
    // By the end of the name. Throws Refusal.
    static ExportFormat of(const QString& path);
    // Leaves no partial file, whatever is thrown.
    static void write(const QString& path, ExportFigure& figure, const PageRange& pages);
};

QByteArray encodePng(ExportFigure& figure, const PageRange& pages);
QByteArray encodeSvg(ExportFigure& figure, const PageRange& pages);
QByteArray encodePdf(ExportFigure& figure, const PageRange& pages);
QByteArray encodeGif(ExportFigure& figure, const PageRange& pages);

} // namespace ringscope
