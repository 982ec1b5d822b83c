#pragma once

#include "app/desktop/commands.h"
#include "app/desktop/traffic/runs.h"
#include "app/desktop/workspace.h"

class QLabel;

namespace ringscope {

class TrafficView;

// What happens to requests as the scenario's steps happen, and what each remedy buys.
class TrafficWorkspace : public Workspace {
    Q_OBJECT

public:
    // Without an editor and commands, only its figure.
    TrafficWorkspace(Session& session, Editor* editor, Commands* commands);
    ~TrafficWorkspace() override;

    Runs& runs() { return runs_; }

    // For a lesson: remedies on top of the scenario's own, and those of a run to hold it against.
    void setOverlay(const std::set<Remedy>& remedies, const std::optional<std::set<Remedy>>& against);
    // For a projector: the ring, and only the chart or the table of that name. All four charts if it names
    // neither.
    void concentrateOn(const QString& name);
    [[nodiscard]] Pace pace(std::size_t page) const override;
    void imitate(const Workspace& shown) override;

protected:
    void follow() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* stage(Commands* commands);
    QWidget* results(Commands* commands);
    QLayout* toolRow(Commands& commands);
    void showRun();

    Runs runs_;
    bool hasControls_;
    QWidget* content_;
    TrafficView* view_;
    QLabel* headline_;
    QLabel* detail_;
    std::set<Remedy> overlay_;
    std::optional<std::set<Remedy>> against_;
};

} // namespace ringscope
