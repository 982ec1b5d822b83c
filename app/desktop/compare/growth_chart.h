#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/line_chart.h"

#include <map>

namespace ringscope {

// For each scheme, the keys moved by each added node as equal nodes grow from one, beside the theory.
class GrowthChart : public LineChart {
    Q_OBJECT

public:
    explicit GrowthChart(Session& session);

    void showSchemes(const std::vector<const Scheme*>& shown);
    JobRunner& jobs() { return jobs_; }

private:
    void draw();

    Session& session_;
    std::vector<const Scheme*> shown_;
    // The curves hold for these.
    PlacementSettings placement_;
    KeySource keys_ = KeySource::pattern();
    std::map<const Scheme*, std::vector<double>> curves_;
    bool dark_;
    JobRunner jobs_;
};

} // namespace ringscope
