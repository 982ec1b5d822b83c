#include "app/desktop/export/formats.h"

#include "app/common/problem_text.h"
#include "app/common/text_file.h"

namespace ringscope {

PageRange::PageRange(const Workspace& workspace, std::optional<std::size_t> step)
    : end(workspace.pageCount()) {
    if (!step) {
        return;
    }
    first = workspace.firstPageOf(*step);
    if (first >= end) {
        throw Refusal(ExportFormats::tr("There is no step %1 to export.").arg(*step));
    }
    end = std::clamp(workspace.firstPageOf(*step + 1), first + 1, end);
}

std::vector<ExportFormat> ExportFormats::all() {
    return {{"png", tr("PNG image"), false, encodePng},
            {"svg", tr("SVG drawing"), false, encodeSvg},
            {"pdf", tr("PDF handout"), true, encodePdf},
            {"gif", tr("Animated GIF"), true, encodeGif}};
}

ExportFormat ExportFormats::of(const QString& path) {
    for (const ExportFormat& format : all()) {
        if (path.endsWith(u'.' + format.suffix, Qt::CaseInsensitive)) {
            return format;
        }
    }
    throw Refusal(tr("The name of an export must end in .png, .svg, .pdf or .gif: \"%1\".").arg(path));
}

void ExportFormats::write(const QString& path, ExportFigure& figure, const PageRange& pages) {
    checkWritable(path);
    const QByteArray bytes = of(path).encode(figure, pages);
    // Too late to cancel, so nobody is asked.
    ExportProgress().waitFor(std::async(std::launch::async, [&] { writeAtomically(path, bytes); }));
}

} // namespace ringscope
