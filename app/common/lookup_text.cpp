#include "app/common/lookup_text.h"

#include "app/common/scheme_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"
#include "core/hash/key_part.h"
#include "core/placement/ring_scheme.h"
#include "core/systems/system.h"

#include <algorithm>

namespace ringscope {

std::vector<LookupLine> LookupText::lines(const Cluster& cluster, std::string_view key,
                                          const Lookup& lookup) {
    const HashFunction& hash = *cluster.placement.hash;
    const Scheme& scheme = *cluster.placement.scheme;
    LookupText text(cluster, lookup);
    if (scheme.usesHash) {
        const QString hashed =
            tr("%1 hash %2").arg(fromUtf8(hash.name), fromUtf8(hash.positionText(lookup.hash)));
        if (!hash.keyPart.empty() && !key.empty()) {
            text.lines_.push_back(
                {.text = tr("The part that is hashed: \"%1\"").arg(brief(partOf(key, hash.keyPart)))});
        }
        text.lines_.push_back(
            {.text = scheme.hasPoints ||
                             (scheme.system != nullptr && !std::holds_alternative<Remainder>(lookup.working))
                         ? tr("%1, %2 of the way round")
                               .arg(hashed, percentText(hash.space.fraction(lookup.hash)))
                         : hashed});
    }
    if (lookup.nodes.empty()) {
        text.lines_.push_back({.text = scheme.system != nullptr
                                           ? SchemeText::unplaced(scheme)
                                           : tr("No node is live, so the key has no owner.")});
    } else {
        std::visit([&](const auto& working) { text.add(working); }, lookup.working);
    }
    if (!scheme.hasReplicas && cluster.placement.replicas > 1) {
        text.lines_.push_back({.text = tr("This scheme has no replicas, so there is only the one copy.")});
    }
    return std::move(text.lines_);
}

QString LookupText::point(const Cluster& cluster, NodeId node, std::uint32_t vnode, Hash position) {
    const Node* member = cluster.find(node);
    if (const System* system = cluster.placement.scheme->system; system != nullptr && member != nullptr) {
        const QString place = fromUtf8(cluster.placement.hash->positionText(position));
        const std::string label =
            system->pointLabel != nullptr ? system->pointLabel(cluster, *member, vnode) : cluster.name(node);
        return (cluster.placement.scheme->name == "haproxy" ? tr("%1, whose range ends at %2")
                                                            : tr("%1 at %2"))
            .arg(brief(label), place);
    }
    if (member != nullptr && member->positions) {
        return tr("%1 at %2 (hand-placed)").arg(TermText::node(cluster, node), QString::number(position));
    }
    return tr("%1 at %2").arg(brief(pointLabels(cluster, node).at(vnode)), QString::number(position));
}

QString LookupText::role(NodeId node) const {
    const auto rank = std::ranges::find(lookup_.nodes, node) - lookup_.nodes.begin();
    return rank == 0 ? tr("Owner") : tr("Replica %1").arg(rank + 1);
}

void LookupText::addNodes() {
    for (const NodeId node : lookup_.nodes) {
        lines_.push_back(
            {.text = tr("%1: %2").arg(role(node), TermText::node(cluster_, node)), .node = node});
    }
}

void LookupText::add(const RingWalk& walk) {
    Hash previous = lookup_.hash;
    for (const Visit& visit : walk.visits) {
        if (visit.unlistedBefore > 0) {
            lines_.push_back(
                {.text = tr("Skipped %1 more").arg(countText(visit.unlistedBefore)), .skipped = true});
        }
        if (visit.position < std::exchange(previous, visit.position)) {
            lines_.push_back({.text = tr("Past the end of the space: wrap round to 0")});
        }
        const QString name = TermText::node(cluster_, visit.node);
        const QString where = point(cluster_, visit.node, visit.vnode, visit.position);
        LookupLine line{.text = {}, .node = visit.node, .skipped = !visit.taken()};
        switch (visit.verdict) {
        case Visit::Verdict::Taken:
            line.text = tr("%1: %2, by the point %3").arg(role(visit.node), name, where);
            break;
        case Visit::Verdict::TakenOnSecondWalk:
            line.text = tr("%1: %2, by the point %3, on the second walk as no unused zone was left")
                            .arg(role(visit.node), name, where);
            break;
        case Visit::Verdict::Failed:
            line.text = tr("Skipped, node failed: %1").arg(where);
            break;
        case Visit::Verdict::Full:
            line.text = tr("Skipped, node full: %1").arg(where);
            break;
        case Visit::Verdict::NodeUsed:
            line.text = tr("Skipped, node already used: %1").arg(where);
            break;
        case Visit::Verdict::ZoneUsed:
            line.text =
                tr("Skipped, zone %1 already used: %2").arg(brief(cluster_.find(visit.node)->zone), where);
            break;
        }
        lines_.push_back(line);
    }
}

void LookupText::add(const Neighbours& neighbours) {
    const auto side = [&](const QString& sentence, const Neighbours::Side& point, std::uint32_t distance) {
        lines_.push_back({.text = sentence.arg(TermText::node(cluster_, point.node),
                                               QString::number(point.position), countText(distance)),
                          .node = point.node,
                          .skipped = point.node != lookup_.nodes.front()});
    };
    side(tr("The point before: %1 at %2, %3 away"), neighbours.before,
         static_cast<std::uint32_t>(lookup_.hash - neighbours.before.position));
    side(tr("The point after: %1 at %2, %3 away"), neighbours.after,
         static_cast<std::uint32_t>(neighbours.after.position - lookup_.hash));
    addNodes();
}

void LookupText::add(const Remainder& remainder) {
    lines_.push_back({.text = (remainder.ofNodes ? tr("hash % %1 = %2, the number of its node")
                                                 : tr("hash % %1 = %2, its slot in the table"))
                                  .arg(remainder.divisor)
                                  .arg(remainder.remainder)});
    addNodes();
}

void LookupText::add(const Jumps& jumps) {
    QStringList buckets;
    for (const std::size_t bucket : jumps.buckets) {
        buckets << QString::number(bucket);
    }
    lines_.push_back({.text = tr("Buckets visited: %1").arg(buckets.join(u" → "))});
    lines_.push_back({.text = tr("The next jump, to %1, is past the last bucket, %2")
                                  .arg(jumps.beyond)
                                  .arg(jumps.bucketCount - 1)});
    addNodes();
}

void LookupText::add(const KeyInterval& interval) {
    lines_.push_back({.text = interval.from ? tr("It sorts at or after \"%1\"").arg(brief(*interval.from))
                                            : tr("It sorts before every cut")});
    lines_.push_back({.text = interval.below ? tr("and before \"%1\"").arg(brief(*interval.below))
                                             : tr("and there is no cut after it")});
    addNodes();
}

void LookupText::add(const Scores& scores) {
    constexpr std::size_t runnersUp = 8;
    const std::size_t listed = std::min(scores.ranked.size(), lookup_.nodes.size() + runnersUp);
    lines_.push_back({.text = tr("Each score is -weight / ln(u), with u from the key and the node's name")});
    for (std::size_t rank = 0; rank < listed; ++rank) {
        const auto [node, score] = scores.ranked[rank];
        const bool chosen = rank < lookup_.nodes.size();
        const QString scored =
            tr("%1 scores %2").arg(TermText::node(cluster_, node), QString::number(score, 'g', 4));
        lines_.push_back({.text = chosen ? tr("%1: %2").arg(role(node), scored) : scored,
                          .node = node,
                          .skipped = !chosen});
    }
    if (listed < scores.ranked.size()) {
        lines_.push_back({.text = tr("%1 more score lower").arg(countText(scores.ranked.size() - listed)),
                          .skipped = true});
    }
}

void LookupText::add(const Probes& probes) {
    const auto describe = [&](std::size_t index) {
        const Probe& probe = probes.all[index];
        return tr("Probe %1, at %2, is %3 behind %4")
            .arg(QString::number(index + 1), percentText(probe.position), percentText(probe.distance),
                 TermText::node(cluster_, probe.node));
    };
    addNodes();
    lines_.push_back(
        {.text = tr("%1: the closest").arg(describe(probes.nearest)), .node = lookup_.nodes.front()});
    for (std::size_t index = 0; index < std::min(probes.all.size(), mostSkipsListed); ++index) {
        if (index != probes.nearest) {
            lines_.push_back({.text = describe(index), .node = probes.all[index].node, .skipped = true});
        }
    }
}

} // namespace ringscope
