#pragma once

#include "app/desktop/commands.h"
#include "app/desktop/workspace.h"

class QBoxLayout;

namespace ringscope {
class RingView;

// The ring with its caption and results.
class RingWorkspace : public Workspace {
    Q_OBJECT

public:
    // Only the figure, as it is exported.
    explicit RingWorkspace(Session& session);
    // With its controls and timeline.
    RingWorkspace(Session& session, Editor& editor, Commands& commands);

    [[nodiscard]] RingView* ringView() const { return view_; }
    // Zoom in, zoom out, and the whole ring.
    [[nodiscard]] QList<QAction*> zoomActions() const { return zoomActions_; }

    [[nodiscard]] Explanation explanation() const override { return {}; }

signals:
    void keyFileWanted();

protected:
    // The session computes all that this shows.
    void follow() override {}

private:
    RingWorkspace(Session& session, Editor* editor);
    void addViewButtons(Session& session, Commands& commands);

    RingView* view_;
    QBoxLayout* columns_;
    QBoxLayout* foot_;
    QList<QAction*> zoomActions_;
};

} // namespace ringscope
