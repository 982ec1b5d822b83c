#include "core/analysis/load.h"

namespace ringscope {

double Load::amount(NodeId node, Measure measure) const {
    const NodeLoad& load = nodes[node];
    if (measure == Measure::HashSpace) {
        return load.share;
    }
    return measure == Measure::Keys ? load.keys : load.requests;
}

double Load::total(Measure measure) const {
    if (measure == Measure::HashSpace) {
        return 1;
    }
    return static_cast<double>(measure == Measure::Keys ? keys : requests);
}

double Load::fairAmount(NodeId node, Measure measure) const {
    return nodes[node].fairShare * total(measure);
}

double Load::ratio(NodeId node, Measure measure) const {
    const double fair = fairAmount(node, measure);
    return fair > 0 ? amount(node, measure) / fair : 0;
}

Peak Load::peak(Measure measure) const {
    Peak peak;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (const double candidate = ratio(nodeAt(index), measure); candidate > peak.ratio) {
            peak = {.node = nodeAt(index), .ratio = candidate};
        }
    }
    return peak;
}

} // namespace ringscope
