#pragma once

#include "core/placement/lookup.h"
#include "core/scenario/cluster.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace ringscope {

struct LookupLine {
    QString text;
    NodeId node = NodeId::None;
    bool skipped = false;
};

// The working of one key's placement, in words.
class LookupText {
    Q_DECLARE_TR_FUNCTIONS(LookupText)

public:
    static std::vector<LookupLine> lines(const Cluster& cluster, const Lookup& lookup);
    // What was hashed to make a point, or that it was placed by hand.
    static QString point(const Cluster& cluster, NodeId node, std::uint32_t vnode, Hash position);

private:
    static void addWorking(const Cluster& cluster, const Lookup& lookup, const RingWalk& walk,
                           std::vector<LookupLine>& lines);
    static void addWorking(const Cluster& cluster, const Lookup& lookup, const Remainder& remainder,
                           std::vector<LookupLine>& lines);
    static QString role(const Lookup& lookup, NodeId node);
};

} // namespace ringscope
