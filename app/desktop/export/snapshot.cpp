#include "app/desktop/export/snapshot.h"

#include <QElapsedTimer>
#include <QProgressDialog>

namespace ringscope {

Snapshot::Snapshot(Workspace& shown, int index)
    : shown_(shown),
      index_(index),
      scenario_(shown.session().scenario()),
      view_(shown.session().view()),
      step_(shown.session().playback().step()),
      progress_(shown.session().playback().progress()),
      time_(shown.session().clock().time()) {
    view_.hovered = NodeId::None;
}

void Snapshot::draw(QSize pixels, const std::function<void(ExportFigure&)>& use) {
    constexpr qint64 patienceMilliseconds = 250;
    QProgressDialog dialog(tr("Exporting…"), tr("Cancel"), 0, 100, shown_.window());
    dialog.setObjectName("exportProgress");
    dialog.setWindowTitle(tr("Export the figure"));
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setAutoReset(false);
    QElapsedTimer clock;
    clock.start();
    ExportProgress progress([&](double fraction) {
        // Input waits until the dialog is there to keep it from the window.
        if (!dialog.wasCanceled() && clock.hasExpired(patienceMilliseconds)) {
            dialog.show();
            dialog.setValue(qRound(fraction * 100));
            QCoreApplication::processEvents();
        }
        if (dialog.wasCanceled()) {
            throw Cancelled();
        }
    });

    Session session;
    session.document().replace(scenario_, shown_.session().document().title());
    session.playback().show(step_, progress_);
    if (session.clock().schedule().stepAt(time_) == step_) {
        session.clock().seek(time_);
    }
    session.setView(view_);
    ExportFigure figure(session, index_, ExportFigure::Extent::WithoutControls, pixels, progress);
    figure.workspace().imitate(shown_);
    try {
        use(figure);
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace ringscope
