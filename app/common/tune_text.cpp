#include "app/common/tune_text.h"

#include "app/common/scheme_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"
#include "core/base/limits.h"
#include "core/placement/ring.h"

namespace ringscope {

QString TuneText::knob(const Cluster& cluster) {
    const QStringList titles{QString(),          tr("Virtual nodes per node"),
                             tr("Weight scale"), tr("Minimum ring size"),
                             tr("Table size"),   tr("Tokens per node")};
    return titles[static_cast<int>(knobOf(cluster))];
}

QString TuneText::configuration(const Cluster& cluster) {
    const System* system = cluster.placement.scheme->system;
    return system != nullptr && system->lines != nullptr ? fromUtf8(system->lines(cluster)) : QString();
}

Explanation TuneText::systemAdvice(const Advice& advice, const Cluster& cluster, double targetPeak) {
    const QString target = weightText(targetPeak) + u'×';
    const QString system = SchemeText::title(*cluster.placement.scheme);
    if (advice.obstacle == Advice::Obstacle::NoKnob) {
        return {.headline = tr("%1 has no setting that evens out the load.").arg(system),
                .detail = hasRing(cluster)
                              ? tr("Its servers have 160 points on average, whatever the scale of the "
                                   "weights. Only the servers' labels and the key hash can be chosen.")
                              : tr("Its table is shared out by weight, with no luck in it. Change the "
                                   "weights, or rebalance.")};
    }
    if (!advice.setting) {
        return {.headline = tr("No setting keeps this cluster within %1.").arg(target),
                .detail =
                    tr("The highest that is possible here is %1.").arg(countText(mostSetting(cluster)))};
    }
    if (advice.presentPeak) {
        return {.headline = tr("This cluster is within %1 already, at %2, so leave it as it is.")
                                .arg(target, ratioText(*advice.presentPeak)),
                .detail = tr("For a new one: %1 %2 keeps 19 in 20 like it within the target.")
                              .arg(knob(cluster).toLower(), countText(*advice.setting))};
    }
    const QString detail =
        knobOf(cluster) == Knob::Tokens
            ? tr("An estimate, for random tokens and primary ranges. A running node cannot change its "
                 "tokens, and more of them cost availability.")
            : tr("That is by hash space; few or hot keys add to it. You have %1, and changing is not free.")
                  .arg(countText(settingOf(cluster)));
    return {.headline = tr("%1: %2 keeps this cluster, and 19 in 20 like it, within %3.")
                            .arg(knob(cluster), countText(*advice.setting), target),
            .detail = detail};
}

Explanation TuneText::advice(const Advice& advice, const Cluster& cluster, double targetPeak) {
    const QString target = weightText(targetPeak) + u'×';
    if (knobOf(cluster) != Knob::VirtualNodes && advice.obstacle != Advice::Obstacle::NoLiveNode) {
        return systemAdvice(advice, cluster, targetPeak);
    }
    if (advice.setting) {
        Explanation text{
            .headline = (*advice.setting == 1 ? tr("%1 keeps this cluster, and 19 in 20 like it, within %2.")
                                              : tr("%1 keep this cluster, and 19 in 20 like it, within %2."))
                            .arg(TermText::virtualNodes(*advice.setting), target),
            .detail =
                tr("That is by hash space; few or hot keys add to it. You have %1, and changing is not free.")
                    .arg(countText(cluster.placement.vnodes))};
        if (cluster.placement.scheme != &schemeNamed("ring")) {
            text.detail = tr("That is for a ring, and this scenario uses %1.")
                              .arg(fromUtf8(cluster.placement.scheme->name));
        } else if (*advice.setting == cluster.placement.vnodes) {
            text.detail = tr("That is what you have.");
        }
        return text;
    }
    const auto none = [&](const QString& reason) {
        return Explanation{.headline =
                               tr("No count of virtual nodes keeps this cluster within %1.").arg(target),
                           .detail = reason};
    };
    switch (advice.obstacle) {
    case Advice::Obstacle::NoLiveNode:
        return none(tr("No node is live."));
    case Advice::Obstacle::BelowFair:
        return none(
            tr("Random points always leave some node above its fair share. Choose a target above 1."));
    case Advice::Obstacle::HandPlaced:
        return none(tr("Hand-placed nodes keep their points, whatever the count."));
    case Advice::Obstacle::PointLimit:
        return none(tr("Clusters of this shape would need more than the limit of %1 points.")
                        .arg(countText(limits::points)));
    default:
        return none(tr("Clusters of its shape get there, but its own points are not random enough. Try "
                       "another hash or label."));
    }
}

QStringList TuneText::costHeadings() {
    return {
        tr("Busiest by hash space"), tr("  by keys; by requests"),   tr("Spread of load"),
        tr("Points; memory"),        tr("Keys moved by the change"), tr("Worst single failure: new peak"),
        tr("  which node"),          tr("  its main heir"),          tr("Node pairs that break a quorum")};
}

TuneCosts TuneText::costs(const Transition& retune, const Work& work) {
    const State& state = retune.after;
    const QString none = QStringLiteral("–");
    const Balance balance = balanceOf(state);
    const Ring* ring = state.placement->ring();
    // A store's node keeps its ranges while it is down, so nobody inherits them.
    const System* system = state.cluster.placement.scheme->system;
    const bool passesOn = ring != nullptr && (system == nullptr || !system->keepsFailed);
    const std::optional<Failure> failure = passesOn ? worstFailure(state) : std::nullopt;
    const std::optional<double> pairs =
        state.cluster.placement.scheme->hasReplicas ? quorumBreakingPairs(state, work) : std::nullopt;
    const auto name = [&](NodeId node) { return brief(state.cluster.name(node), 16); };

    return {.setting = settingOf(state.cluster),
            .cells = {ratioText(balance.peak),
                      tr("%1; %2").arg(ratioText(state.load.peak(Measure::Keys).ratio),
                                       ratioText(state.load.peak(Measure::Requests).ratio)),
                      percentText(balance.spread),
                      tr("%1; %2").arg(ring != nullptr ? countText(ring->size()) : none,
                                       bytesText(state.placement->bytes())),
                      kindOf(retune.change) == StepKind::Nothing ? none : percentText(retune.movedFraction()),
                      failure ? ratioText(failure->peak) : none, failure ? name(failure->failed) : none,
                      failure && failure->heir != NodeId::None
                          ? tr("%1, %2").arg(name(failure->heir), percentText(failure->inherited))
                          : none,
                      pairs ? percentText(*pairs) : tr("no replicas")}};
}

std::vector<Explanation> TuneText::causes(const State& state) {
    const Imbalance imbalance = imbalanceOf(state);
    const auto peak = [&](Measure measure) { return ratioText(state.load.peak(measure).ratio); };
    Explanation hot{.headline = tr("Hot keys: none"),
                    .detail = tr("Every key is requested once. Use a trace as the keys to see hot ones.")};
    if (imbalance.hotKey > 0) {
        hot = {.headline = tr("Hot keys: about %1").arg(ratioText(imbalance.unevenRequests)),
               .detail = tr("What uneven requests would give even on perfect ranges; \"%1\" alone gets %2 of "
                            "them. By requests the busiest node has %3.")
                             .arg(brief(imbalance.hottestKey, 24), percentText(imbalance.hottestShare),
                                  peak(Measure::Requests))};
    }
    return {
        {.headline = tr("Uneven ranges: %1").arg(ratioText(imbalance.ranges)),
         .detail = tr(
             "The busiest node's part of the hash space. This is the only cause that virtual nodes cure.")},
        {.headline = tr("Too few keys: about %1").arg(ratioText(imbalance.fewKeys)),
         .detail = tr("What chance would give %1 even on perfect ranges. By keys the busiest node has %2.")
                       .arg(TermText::keys(state.load.keys), peak(Measure::Keys))},
        hot};
}

QStringList TuneText::hashHeadings() {
    return {tr("Hash"),           tr("Verdict"),           tr("Busiest:\nranges"),
            tr("Busiest:\nkeys"), tr("Points\ncolliding"), tr("Keys\ncolliding")};
}

QStringList TuneText::hashRow(const HashQuality& quality) {
    QString verdict = quality.keysBeyondLuck ? tr("bad: keys clump") : tr("good: within luck");
    if (quality.rangesBeyondLuck) {
        verdict = quality.keysBeyondLuck ? tr("bad: ranges and keys") : tr("bad: uneven ranges");
    }
    return {fromUtf8(quality.hash->name),
            verdict,
            ratioText(quality.ranges.peak),
            ratioText(quality.keyPeak),
            countText(quality.points - quality.distinctPoints),
            countText(quality.keys - quality.distinctKeyHashes)};
}

} // namespace ringscope
