#include "app/desktop/files/export_commands.h"

#include "app/common/text_file.h"
#include "app/desktop/commands.h"
#include "app/desktop/export/export_dialog.h"
#include "app/desktop/export/snapshot.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ringscope {

ExportCommands::ExportCommands(Session& session, Editor& editor, FileDialogs& dialogs, QWidget* window)
    : session_(session), editor_(editor), dialogs_(dialogs), window_(window) {
    connect(&writings_, &JobRunner::failed, this,
            [this](const QString& message) { dialogs_.report(message); });
}

void ExportCommands::addTo(QMenu& menu) {
    menu.addAction(
        makeAction(&menu, "exportAction", tr("E&xport…"), tr("Ctrl+Shift+E"), [this] { chooseAndExport(); }));
    menu.addAction(makeAction(&menu, "copyFigureAction", tr("&Copy the figure"), tr("Ctrl+Shift+C"),
                              [this] { copyFigure(); }));
    addPlanMenu(menu);
}

void ExportCommands::addPlanMenu(QMenu& menu) {
    QMenu* plan = menu.addMenu(tr("Export the p&lan"));
    const auto add = [&](const QString& text, const QString& filter, const QString& suffix, WritePlan write) {
        plan->addAction(text, this, [=, this] {
            if (const QString path = dialogs_.chooseTarget(tr("Export"), filter, suffix); !path.isEmpty()) {
                exportPlan(write, path);
            }
        });
    };
    add(tr("A &report for review…"), tr("Web pages (*.html)"), "html", &PlanFiles::writeReport);
    add(tr("The moved &keys, as a table…"), tr("Tables (*.csv)"), "csv", &PlanFiles::writeMovedKeys);
    add(tr("The moved keys, one per &line…"), tr("Text (*.txt)"), "txt", &PlanFiles::writeMovedKeys);
    add(tr("The moved ran&ges…"), tr("Tables (*.csv)"), "csv", &PlanFiles::writeMovedRanges);
    connect(&menu, &QMenu::aboutToShow, this,
            [this, plan] { plan->setEnabled(!session_.scenario().steps.empty()); });
}

void ExportCommands::exportPlan(WritePlan write, const QString& path) {
    writings_.submit([this, write, path,
                      plan = Plan{.scenario = session_.scenario(), .title = session_.document().title()}](
                         const Work& work) {
        write(plan, path, work);
        return [this, path] { emit editor_.noted(tr("Written: %1").arg(QDir::toNativeSeparators(path))); };
    });
}

void ExportCommands::exportBytes(const QString& filter, const QString& suffix, const QByteArray& bytes) {
    if (const QString path = dialogs_.chooseTarget(tr("Export"), filter, suffix); !path.isEmpty()) {
        dialogs_.reporting([&] { writeAtomically(path, bytes); });
    }
}

void ExportCommands::setExported(Workspace* workspace, int index) {
    shown_ = workspace;
    shownIndex_ = index;
}

void ExportCommands::chooseAndExport() {
    // Taken first, so that the export is of the moment at which it was asked for.
    Snapshot snapshot(*shown_, shownIndex_);
    if (exportDialog_ == nullptr) {
        exportDialog_ = new ExportDialog(window_);
    }
    if (!exportDialog_->ask(shown_->shownStep())) {
        return;
    }
    const ExportFormat format = exportDialog_->format();
    const QString path = dialogs_.chooseTarget(
        tr("Export the figure"), QStringLiteral("%1 (*.%2)").arg(format.title, format.suffix), format.suffix);
    if (path.isEmpty()) {
        return;
    }
    dialogs_.reporting([&] {
        snapshot.draw(exportDialog_->pixels(), [&](ExportFigure& figure) {
            ExportFormats::write(path, figure, PageRange(figure.workspace(), exportDialog_->step()));
        });
    });
}

void ExportCommands::copyFigure() {
    if (presentation_ != nullptr) {
        QGuiApplication::clipboard()->setPixmap(presentation_->grab());
        return;
    }
    dialogs_.reporting([&] {
        Snapshot(*shown_, shownIndex_)
            .draw(exportDialog_ != nullptr ? exportDialog_->pixels() : defaultImageSize,
                  [](ExportFigure& figure) { QGuiApplication::clipboard()->setImage(figure.image()); });
    });
}

} // namespace ringscope
