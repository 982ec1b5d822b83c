#pragma once

#include "app/desktop/export/export_progress.h"
#include "app/desktop/workspace.h"

#include <QImage>

namespace ringscope {

// A workspace laid out off the screen for an export of some size. A large one is the same picture, sharper.
class ExportFigure {
public:
    enum class Extent : std::uint8_t { WithoutControls, WholeWindow };

    ExportFigure(Session& session, int workspace, Extent extent, QSize pixels, ExportProgress& progress);

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }
    [[nodiscard]] ExportProgress& progress() const { return progress_; }
    [[nodiscard]] QSize pixels() const { return pixels_; }

    // Waits for all that it shows, and gives its size in its own units. Throws Refusal if something failed.
    QSizeF settle();
    // Both settle it first.
    QImage image();
    void drawVectors(QPainter& painter);

private:
    void layOut();
    [[nodiscard]] QList<Workspace*> workspaces() const;
    [[nodiscard]] std::optional<double> computing() const;

    QSize pixels_;
    ExportProgress& progress_;
    double scale_ = 1;
    QString failure_;
    std::unique_ptr<QWidget> widget_;
    Workspace* workspace_;
};

} // namespace ringscope
