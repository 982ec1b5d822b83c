#include "app/common/scheme_text.h"

#include "app/common/text.h"
#include "core/systems/redis.h"
#include "core/systems/system.h"

#include <QHash>

namespace ringscope {

QString SchemeText::title(const Scheme& scheme) {
    const QHash<QString, QString> titles{{"ring", tr("Ring")},
                                         {"modulo", tr("Modulo")},
                                         {"range", tr("Key range")},
                                         {"rendezvous", tr("Rendezvous")},
                                         {"jump", tr("Jump")},
                                         {"maglev", tr("Maglev")},
                                         {"multi-probe", tr("Multi-probe")},
                                         {"bounded-load", tr("Bounded load")},
                                         {"slots", tr("Fixed slots")},
                                         {"twemproxy", "twemproxy ketama"},
                                         {"twemproxy-modula", "twemproxy modula"},
                                         {"haproxy", "HAProxy"},
                                         {"envoy", "Envoy ring hash"},
                                         {"envoy-maglev", "Envoy Maglev"},
                                         {"grpc", "gRPC ring hash"},
                                         {"cassandra", "Cassandra"},
                                         {"redis", "Redis Cluster"}};
    return titles.value(fromUtf8(scheme.name), fromUtf8(scheme.name));
}

QString SchemeText::rule(const State& state) {
    const PlacementSettings& placement = state.cluster.placement;
    const QString ketama = tr("Ketama shares 160 points a server among the servers by weight. A key goes to "
                              "the next point clockwise.");
    const QString envoy =
        tr("The ring's size is shared among the hosts by weight. A key goes to the next point clockwise.");
    const QHash<QString, QString> rules{
        {"ring", tr("Each key belongs to the first point clockwise from its hash.")},
        {"modulo",
         tr("A key belongs to the node whose number is its hash % %1.").arg(liveNodes(state.cluster).size())},
        {"range", tr("The keys are sorted, and each node holds one interval. Neighbouring keys, such as "
                     "rising ids, share a node.")},
        {"rendezvous", tr("Every node gets a score for the key, and the highest wins.")},
        {"jump",
         tr("From bucket 0 the key jumps ahead by its hash, and stays in the last bucket that it reaches.")},
        {"maglev", tr("The nodes take turns to fill a table of %1 slots, and a key's hash picks a slot.")
                       .arg(countText(placement.tableSize))},
        {"multi-probe",
         tr("Each node has one point. A key is hashed %1 times, and the probe closest behind a point wins.")
             .arg(placement.probes)},
        {"bounded-load", tr("As on the ring, but no node takes more than %1 times its fair share: a key "
                            "whose node is full walks on.")
                             .arg(weightText(placement.bound))},
        {"slots", tr("A key's hash picks one of %1 slots, and a table says who holds each.")
                      .arg(countText(placement.slotCount))},
        {"nginx", tr("nginx gives each server 160 points for each unit of weight. A key goes to the next "
                     "point clockwise.")},
        {"twemproxy", ketama},
        {"libmemcached", ketama},
        {"twemproxy-modula", tr("A key goes to the server at its hash % the total weight.")},
        {"haproxy", tr("HAProxy makes 16 points for each unit of weight from a server's id. A key goes to "
                       "the nearest point.")},
        {"envoy", envoy},
        {"grpc", envoy},
        {"envoy-maglev",
         tr("The nodes take turns to fill a table of %1 slots, and a key's hash picks a slot.")
             .arg(countText(placement.tableSize))},
        {"cassandra",
         tr("A key belongs to the first token at or after its own. Replicas follow, in other racks first.")},
        {"redis", tr("A key's hash picks one of %1 slots, and a table says who holds each.")
                      .arg(countText(redisSlots))}};
    const Mechanism mechanism = state.placement->mechanism();
    if (const auto* table = std::get_if<SlotTable>(&mechanism);
        table != nullptr && table->owners.size() < liveNodes(state.cluster).size()) {
        return tr("The table has fewer slots than there are nodes, so some nodes get nothing.");
    }
    return rules.value(fromUtf8(placement.scheme->name));
}

QString SchemeText::limits(const Scheme& scheme) {
    QStringList parts;
    if (scheme.system != nullptr) {
        return {};
    }
    if (scheme.weights != Scheme::Weights::Followed) {
        parts << (scheme.weights == Scheme::Weights::Ignored ? tr("Ignores weights.")
                                                             : tr("Weights count only on joining."));
    }
    if (!scheme.hasReplicas) {
        parts << tr("Has no replicas: each key has one node.");
    }
    if (scheme.minimal == Scheme::Minimal::LastNodeOnly) {
        parts << tr("Only the last node leaves cheaply.");
    }
    return parts.join(u' ');
}

QString SchemeText::consequence(const Transition& transition) {
    const Scheme& scheme = *transition.after.cluster.placement.scheme;
    const Migration& migration = transition.migration;
    const QString needless = countText(migration.needlessKeys);
    const QHash<QString, QString> causes{
        {"twemproxy", tr("Ketama worked out every server's points anew, so %1 moved needlessly, between "
                         "servers that did not change.")},
        {"haproxy",
         tr("Servers without an id were numbered anew by their place in the file, so %1 moved needlessly.")},
        {"envoy", tr("The ring's size was shared out anew, so %1 moved needlessly, between hosts that did "
                     "not change.")}};
    const QHash<QString, QString> alike{{"libmemcached", "twemproxy"}, {"grpc", "envoy"}};
    if (const QString name = alike.value(fromUtf8(scheme.name), fromUtf8(scheme.name));
        migration.needlessKeys > 0 && causes.contains(name)) {
        return causes[name].arg(needless);
    }
    if (scheme.name == "redis" && migration.movedKeys > 0 && transition.change.options.empty() &&
        kindOf(transition.change) != StepKind::Fail && kindOf(transition.change) != StepKind::Recover) {
        return tr("Redis moves nothing by itself: this is after a rebalance, with each donor giving its "
                  "lowest slots.");
    }
    if (migration.needlessKeys > 0) {
        switch (scheme.minimal) {
        case Scheme::Minimal::Never:
            return tr("The remainders changed, so %1 moved needlessly, between nodes that did not change.")
                .arg(needless);
        case Scheme::Minimal::LastNodeOnly:
            return tr("Buckets come and go only at the end, so the later nodes were renumbered and %1 moved "
                      "needlessly.")
                .arg(needless);
        default:
            return tr("%1 moved needlessly, between nodes that did not change.").arg(needless);
        }
    }
    if (kindOf(transition.change) == StepKind::Reweight && scheme.weights != Scheme::Weights::Followed &&
        migration.movedKeys == 0) {
        return tr("This scheme cannot follow the new weight, and its busiest node now has %1 its fair share.")
            .arg(ratioText(transition.after.load.peak(Measure::Keys).ratio));
    }
    return {};
}

QString SchemeText::unplaced(const Scheme& scheme) {
    const QHash<QString, QString> reasons{
        {"nginx", tr("No fixed server: nginx uses round robin for an empty key, and past 20 points of "
                     "servers that are down.")},
        {"haproxy", tr("No fixed server: none is usable, or there is nothing in the key to hash, and HAProxy "
                       "uses round robin.")},
        {"redis", tr("No server: its slot has no master, or one that has failed.")}};
    return reasons.value(fromUtf8(scheme.name),
                         tr("No server: its own is down and stays in the table, so its requests fail."));
}

QString SchemeText::caveat(const Cluster& cluster) {
    QStringList sentences;
    if (const std::string_view what = optionText(cluster.placement.options, unmodelledOption);
        !what.empty()) {
        sentences << tr("Not modelled, as it depends on what happens at run time: %1. What is shown is each "
                        "key's first choice without it.")
                         .arg(brief(what, 200));
    }
    if (isEstimate(cluster)) {
        sentences << tr(
            "An estimate: Cassandra picks a new node's tokens itself, and these are random ones.");
    }
    return sentences.join(u' ');
}

QString SchemeText::parameterTitle(std::string_view parameter) {
    const QHash<QString, QString> titles{{"table_size", tr("Table size")},
                                         {"probes", tr("Probes")},
                                         {"bound", tr("Bound")},
                                         {"slots", tr("Slots")}};
    return titles.value(fromUtf8(parameter));
}

QStringList SchemeText::comparisonHeadings() {
    return {tr("Scheme"), tr("Weights"),  tr("Replicas"), tr("Removes"), tr("Moved"),
            tr("÷ even"), tr("Needless"), tr("Busiest"),  tr("Lookup"),  tr("Memory")};
}

QStringList SchemeText::comparisonRow(const Transition& transition, double lookupNanoseconds, bool sampled) {
    const State& state = transition.after;
    const Scheme& scheme = *state.cluster.placement.scheme;
    const Migration& migration = transition.migration;
    const double keys = std::max(1.0, state.load.total(Measure::Keys));
    const double moved = transition.movedFraction();
    const QStringList weights{tr("no"), tr("on joining"), tr("yes")};
    const QStringList removal{tr("renumbers"), tr("last only"), tr("any node"), tr("any node")};
    return {title(scheme),
            weights[static_cast<int>(scheme.weights)],
            scheme.hasReplicas ? tr("yes") : tr("no"),
            removal[static_cast<int>(scheme.minimal)],
            sampled ? tr("≈ %1").arg(percentText(moved)) : percentText(moved),
            migration.evenShare > 1e-12 ? ratioText(moved / migration.evenShare) : QStringLiteral("–"),
            percentText(static_cast<double>(migration.needlessKeys) / keys),
            sampled ? QStringLiteral("…") : ratioText(state.load.peak(Measure::Keys).ratio),
            tr("%1 ns").arg(countText(static_cast<std::size_t>(std::ceil(lookupNanoseconds)))),
            bytesText(state.placement->bytes())};
}

} // namespace ringscope
