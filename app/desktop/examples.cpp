#include "app/desktop/examples.h"

#include "app/common/scenario_file.h"

namespace ringscope {

Scenario Example::load() const {
    return loadSource(QStringLiteral(":/examples/%1.json").arg(name)).scenario;
}

std::vector<Example> Examples::all() {
    return {{"first-ring", tr("A first ring, by hand")},
            {"scale-out", tr("Scaling out")},
            {"modulo", tr("Modulo against the ring")},
            {"virtual-nodes", tr("From 1 virtual node to 1,000")},
            {"zones", tr("Zones, replicas and failure")},
            {"two-sizes", tr("24 nodes of two sizes, going to 30")},
            {"hundred-nodes", tr("100 nodes to compare and tune")},
            {"thousand-nodes", tr("1,000 nodes and 10 million keys")}};
}

} // namespace ringscope
