#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/bar_chart.h"

namespace ringscope {

// Load per node: a bar each while they fit, and then all nodes in order of load, round the fair share.
class LoadChart : public BarChart {
    Q_OBJECT

public:
    explicit LoadChart(Session& session);

    [[nodiscard]] QString summary() const override;
    void showTable() override;

protected:
    bool viewportEvent(QEvent* event) override;

private:
    void refresh();
    [[nodiscard]] BarSeries barForEach(const Picture& picture, const std::vector<NodeId>& nodes) const;
    [[nodiscard]] BarSeries ranked(const Picture& picture) const;
    [[nodiscard]] NodeId nodeOf(int bar) const;

    Session& session_;
};

} // namespace ringscope
