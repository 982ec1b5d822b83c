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
            {"thousand-nodes", tr("1,000 nodes and 10 million keys")},
            {"miss-storm", tr("A miss storm: 3 nodes to 4"), "traffic"},
            {"hot-key", tr("One hot key"), "traffic"},
            {"node-failure", tr("A node fails"), "traffic"},
            {"cascade", tr("A cascade of failures"), "traffic"},
            {"unequal-nodes", tr("Nodes of unequal capacity"), "traffic"},
            {"stale-return", tr("A node returns with stale values"), "traffic"},
            {"store-copy", tr("A store must copy what moves"), "traffic"},
            {"hot-range", tr("Rising ids and the hot range"), "traffic"}};
}

} // namespace ringscope
