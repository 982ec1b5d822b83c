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
    static std::vector<LookupLine> lines(const Cluster& cluster, std::string_view key, const Lookup& lookup);
    // What was hashed to make a point, or that it was placed by hand.
    static QString point(const Cluster& cluster, NodeId node, std::uint32_t vnode, Hash position);

private:
    LookupText(const Cluster& cluster, const Lookup& lookup) : cluster_(cluster), lookup_(lookup) {}

    void add(const RingWalk& walk);
    void add(const Neighbours& neighbours);
    void add(const Remainder& remainder);
    void add(const Jumps& jumps);
    void add(const KeyInterval& interval);
    void add(const Scores& scores);
    void add(const Probes& probes);
    void addNodes();
    [[nodiscard]] QString role(NodeId node) const;

    const Cluster& cluster_;
    const Lookup& lookup_;
    std::vector<LookupLine> lines_;
};

} // namespace ringscope
