#include "app/desktop/ring/ring_workspace.h"

#include "app/common/text.h"
#include "app/desktop/ring/caption.h"
#include "app/desktop/ring/controls_panel.h"
#include "app/desktop/ring/results_panel.h"
#include "app/desktop/ring/ring_view.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/transport.h"

#include <QBoxLayout>

namespace ringscope {

RingWorkspace::RingWorkspace(Session& session, Editor* editor)
    : Workspace(session),
      view_(named(new RingView(session, editor), "ringView", tr("The ring"))),
      columns_(new QHBoxLayout(this)),
      foot_(new QVBoxLayout) {
    auto* stage = new QWidget;
    stage->setBackgroundRole(QPalette::Base);
    stage->setAutoFillBackground(true);
    auto* rows = new QVBoxLayout(stage);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(0);
    rows->addWidget(view_, 1);
    rows->addLayout(foot_);
    foot_->setContentsMargins(16, 2, 16, editor != nullptr ? 4 : 14);
    foot_->setSpacing(10);
    foot_->addWidget(new Caption(session, editor));

    columns_->setContentsMargins(0, 0, 0, 0);
    columns_->setSpacing(0);
    columns_->addWidget(stage, 1);
    columns_->addWidget(divider(Qt::Vertical));
    auto* findings = new FindingsList(session);
    columns_->addWidget(new ResultsPanel(session, findings));
    watch(findings->jobs(), [findings] { findings->refresh(); });
}

RingWorkspace::RingWorkspace(Session& session) : RingWorkspace(session, nullptr) {}

RingWorkspace::RingWorkspace(Session& session, Editor& editor, Commands& commands)
    : RingWorkspace(session, &editor) {
    auto* controls = new ControlsPanel(session, editor, commands);
    connect(controls, &ControlsPanel::keyFileWanted, this, &RingWorkspace::keyFileWanted);
    columns_->insertWidget(0, controls);
    columns_->insertWidget(1, divider(Qt::Vertical));
    foot_->addWidget(new Transport(session, commands));
    addViewButtons(session, commands);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->addActions({commands.addNode, commands.editNode, commands.toggleFailed, commands.removeNodes});
}

void RingWorkspace::addViewButtons(Session& session, Commands& commands) {
    QAction* zoomIn = makeAction(this, "zoomInAction", tr("Zoom &in"), {}, [this] { view_->zoomBy(2); });
    zoomIn->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
    QAction* zoomOut = makeAction(this, "zoomOutAction", tr("Zoom &out"), QKeySequence::ZoomOut,
                                  [this] { view_->zoomBy(0.5); });
    QAction* whole = makeAction(this, "wholeRingAction", tr("&Whole ring"), tr("Ctrl+0"),
                                [&session] { session.setView(&ViewState::camera, {}); });
    zoomActions_ = {zoomIn, zoomOut, whole};
    zoomIn->setIconText(QStringLiteral("+"));
    zoomOut->setIconText(QStringLiteral("−"));

    auto* corner = new QHBoxLayout(view_);
    corner->setContentsMargins(8, 8, 8, 8);
    corner->setSpacing(0);
    corner->setAlignment(Qt::AlignTop | Qt::AlignRight);
    for (QAction* action : {commands.lanes, zoomOut, whole, zoomIn}) {
        QToolButton* button = flatButton({}, {});
        button->setDefaultAction(action);
        button->setAccessibleName(action->toolTip());
        button->setMinimumSize(26, 24);
        corner->addWidget(button);
        button->setVisible(action->isVisible());
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
    }
    const auto showZoom = [&session, whole, zoomOut] {
        const double zoom = session.view().camera.zoom;
        whole->setIconText(zoom < 10 ? countText(qRound(zoom * 100)) + u'%' : countText(qRound(zoom)) + u'×');
        zoomOut->setEnabled(zoom > 1);
    };
    connect(&session, &Session::viewChanged, this, showZoom);
    connect(&session, &Session::resultChanged, this, [this, &session] {
        for (QAction* action : zoomActions_) {
            action->setVisible(session.picture()->result->after().placement->ring() != nullptr);
        }
    });
    showZoom();
}

} // namespace ringscope
