#include "app/common/lookup_text.h"

#include "app/common/term_text.h"
#include "app/common/text.h"
#include "core/placement/ring_scheme.h"

#include <algorithm>

namespace ringscope {

std::vector<LookupLine> LookupText::lines(const Cluster& cluster, const Lookup& lookup) {
    const HashFunction& hash = *cluster.placement.hash;
    std::vector<LookupLine> lines{{.text = tr("%1 hash %2, %3 of the way round")
                                               .arg(fromUtf8(hash.name), QString::number(lookup.hash),
                                                    percentText(hash.space.fraction(lookup.hash)))}};
    if (lookup.nodes.empty()) {
        lines.push_back({.text = tr("No node is live, so the key has no owner.")});
    } else {
        std::visit([&](const auto& working) { addWorking(cluster, lookup, working, lines); }, lookup.working);
    }
    return lines;
}

QString LookupText::point(const Cluster& cluster, NodeId node, std::uint32_t vnode, Hash position) {
    const Node* member = cluster.find(node);
    if (member != nullptr && member->positions) {
        return tr("%1 at %2 (hand-placed)").arg(TermText::node(cluster, node), QString::number(position));
    }
    return tr("%1 at %2").arg(brief(pointLabels(cluster, node).at(vnode)), QString::number(position));
}

QString LookupText::role(const Lookup& lookup, NodeId node) {
    const auto rank = std::ranges::find(lookup.nodes, node) - lookup.nodes.begin();
    return rank == 0 ? tr("Owner") : tr("Replica %1").arg(rank + 1);
}

void LookupText::addWorking(const Cluster& cluster, const Lookup& lookup, const RingWalk& walk,
                            std::vector<LookupLine>& lines) {
    Hash previous = lookup.hash;
    for (const Visit& visit : walk.visits) {
        if (visit.unlistedBefore > 0) {
            lines.push_back(
                {.text = tr("Skipped %1 more").arg(countText(visit.unlistedBefore)), .skipped = true});
        }
        if (visit.position < std::exchange(previous, visit.position)) {
            lines.push_back({.text = tr("Past the end of the space: wrap round to 0")});
        }
        const QString name = TermText::node(cluster, visit.node);
        const QString where = point(cluster, visit.node, visit.vnode, visit.position);
        LookupLine line{.text = {}, .node = visit.node, .skipped = !visit.taken()};
        switch (visit.verdict) {
        case Visit::Verdict::Taken:
            line.text = tr("%1: %2, by the point %3").arg(role(lookup, visit.node), name, where);
            break;
        case Visit::Verdict::TakenOnSecondWalk:
            line.text = tr("%1: %2, by the point %3, on the second walk as no unused zone was left")
                            .arg(role(lookup, visit.node), name, where);
            break;
        case Visit::Verdict::Failed:
            line.text = tr("Skipped, node failed: %1").arg(where);
            break;
        case Visit::Verdict::NodeUsed:
            line.text = tr("Skipped, node already used: %1").arg(where);
            break;
        case Visit::Verdict::ZoneUsed:
            line.text =
                tr("Skipped, zone %1 already used: %2").arg(brief(cluster.find(visit.node)->zone), where);
            break;
        }
        lines.push_back(line);
    }
}

void LookupText::addWorking(const Cluster& cluster, const Lookup& lookup, const Remainder& remainder,
                            std::vector<LookupLine>& lines) {
    lines.push_back({.text = tr("hash % %1 = %2").arg(remainder.divisor).arg(remainder.remainder)});
    std::size_t number = remainder.remainder;
    for (const NodeId node : lookup.nodes) {
        lines.push_back({.text = tr("%1: %2, live node number %3")
                                     .arg(role(lookup, node), TermText::node(cluster, node),
                                          QString::number(number++ % remainder.divisor)),
                         .node = node});
    }
}

} // namespace ringscope
