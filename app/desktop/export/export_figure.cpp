#include "app/desktop/export/export_figure.h"

#include "app/common/problem_text.h"
#include "app/desktop/main_window.h"
#include "app/desktop/workspaces.h"
#include "app/render/vector_device.h"

namespace ringscope {

ExportFigure::ExportFigure(Session& session, int workspace, Extent extent, QSize pixels,
                           ExportProgress& progress)
    : pixels_(pixels), progress_(progress) {
    if (extent == Extent::WholeWindow) {
        auto window = std::make_unique<MainWindow>(session);
        window->showWorkspace(workspace);
        workspace_ = window->files().exports().exported();
        widget_ = std::move(window);
        scale_ = std::max(1, std::min(pixels.width() / 1280, pixels.height() / 720));
    } else {
        workspace_ = Workspaces::create(workspace, session);
        widget_.reset(workspace_);
        scale_ = std::min(pixels.width() / (workspace == 0 ? 1100.0 : 1280.0), pixels.height() / 720.0);
    }
    QObject::connect(&session.evaluations(), &JobRunner::failed, widget_.get(),
                     [this](const QString& message) { failure_ = message; });
}

void ExportFigure::layOut() {
    // A size too small for the widget gets the whole of it, made smaller.
    const QSize least = widget_->minimumSizeHint().expandedTo({900, 560});
    scale_ =
        std::min({scale_, 1.0 * pixels_.width() / least.width(), 1.0 * pixels_.height() / least.height()});
    widget_->setAttribute(Qt::WA_DontShowOnScreen);
    widget_->resize(
        QSize(qCeil(pixels_.width() / scale_), qCeil(pixels_.height() / scale_)).boundedTo({8'000, 8'000}));
    widget_->show();
}

QList<Workspace*> ExportFigure::workspaces() const {
    return workspace_->findChildren<Workspace*>() << workspace_;
}

std::optional<double> ExportFigure::computing() const {
    for (const Workspace* workspace : workspaces()) {
        if (const JobRunner& evaluations = workspace->session().evaluations(); evaluations.isBusy()) {
            return evaluations.progress();
        }
        if (const std::optional<double> fraction = workspace->progress()) {
            return fraction;
        }
    }
    return std::nullopt;
}

QSizeF ExportFigure::settle() {
    // Shown only now, since that is when a workspace starts to compute its page.
    if (!widget_->isVisible()) {
        layOut();
    }
    do {
        progress_.waitWhile([this] { return computing(); });
        // Layouts, the charts' among them, settle through posted events.
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents();
    } while (computing());
    for (const Workspace* workspace : workspaces()) {
        if (!workspace->failure().isEmpty()) {
            throw Refusal(workspace->failure());
        }
        if (!workspace->session().isUpToDate()) {
            throw Refusal(failure_.isEmpty() ? ProblemText::message(std::bad_alloc()) : failure_);
        }
    }
    return (QSizeF(pixels_) / scale_).boundedTo(widget_->size());
}

QImage ExportFigure::image() {
    settle();
    QImage image(scale_ < 1 ? widget_->size() : pixels_, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.setDevicePixelRatio(std::max(1.0, scale_));
    image.fill(widget_->palette().window().color());
    widget_->render(&image);
    image.setDevicePixelRatio(1);
    return image.scaled(pixels_, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void ExportFigure::drawVectors(QPainter& painter) {
    settle();
    VectorDevice device(painter, widget_->size());
    QPainter shared(&device);
    // Backgrounds come in pieces, between which a viewer would show hairlines of its own paper.
    shared.fillRect(widget_->rect(), widget_->palette().window());
    widget_->render(&shared);
}

} // namespace ringscope
