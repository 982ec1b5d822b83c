#include "app/common/step_text.h"

#include "app/common/scheme_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"
#include "core/placement/ring.h"
#include "core/scenario/hand_placed.h"
#include "core/systems/system.h"

#include <QStringList>

#include <algorithm>

namespace ringscope {
namespace {

// The node at one end of every flow, if there is just one.
std::optional<NodeId> soleEnd(std::span<const Flow> flows, NodeId Flow::* end) {
    const bool sole = !flows.empty() && std::ranges::all_of(flows, [&](const Flow& flow) {
        return flow.*end == flows.front().*end;
    });
    return sole ? std::optional(flows.front().*end) : std::nullopt;
}

} // namespace

StepText::Action StepText::placementAction(const PlacementChange& change) {
    if (change.scheme && change == PlacementChange{.scheme = change.scheme}) {
        const QString name = fromUtf8((*change.scheme)->name);
        return {.label = tr("Use %1").arg(name), .subject = tr("Switching to %1").arg(name)};
    }
    if (change.hash && change == PlacementChange{.hash = change.hash}) {
        const QString name = fromUtf8((*change.hash)->name);
        return {.label = tr("Hash %1").arg(name), .subject = tr("Changing the hash to %1").arg(name)};
    }
    if (change.vnodes && change == PlacementChange{.vnodes = change.vnodes}) {
        const QString count = TermText::virtualNodes(*change.vnodes);
        return {.label = count, .subject = tr("Going to %1").arg(count)};
    }
    if (change.replicas && change == PlacementChange{.replicas = change.replicas}) {
        const QString count = countText(*change.replicas);
        return {.label = tr("Replicas: %1").arg(count), .subject = tr("Setting replicas to %1").arg(count)};
    }
    if (change == PlacementChange{.label = change.label}) {
        return {.label = tr("Change labels"), .subject = tr("Changing the point labels")};
    }
    return {.label = tr("Change placement"), .subject = tr("Changing the placement")};
}

StepText::Action StepText::action(const Step& step, const Roster& roster) {
    const std::vector<NodeId> touched = touchedNodes(step);
    const QString who =
        touched.size() == 1 ? brief(roster.name(touched.front()), 40) : TermText::nodes(touched.size());
    const auto both = [&](const QString& label, const QString& subject) {
        return Action{.label = label.arg(who), .subject = subject.arg(who)};
    };
    switch (kindOf(step)) {
    case StepKind::Nothing:
        return {.label = tr("No change"), .subject = tr("This step")};
    case StepKind::Add:
        return both(tr("Add %1"), tr("Adding %1"));
    case StepKind::Remove:
        return both(tr("Remove %1"), tr("Removing %1"));
    case StepKind::Fail:
        return both(tr("Fail %1"), tr("The failure of %1"));
    case StepKind::Recover:
        return both(tr("Recover %1"), tr("The recovery of %1"));
    case StepKind::Move:
        return both(tr("Move %1"), tr("Moving %1"));
    case StepKind::Reweight:
        if (touched.size() == 1) {
            const QString weight = weightText(step.weight.begin()->second);
            return {.label = tr("%1 weight %2").arg(who, weight),
                    .subject = tr("Giving %1 weight %2").arg(who, weight)};
        }
        return both(tr("Reweight %1"), tr("Reweighting %1"));
    case StepKind::UseVirtualNodes:
        return {.label = tr("Use virtual nodes"), .subject = tr("Switching to virtual nodes")};
    case StepKind::Placement:
        return placementAction(step.placement);
    case StepKind::Several:
        break;
    }
    return {.label = tr("Several changes"), .subject = tr("This step")};
}

QString StepText::label(const Step& step, const Roster& roster) {
    return step.title.empty() ? action(step, roster).label : brief(step.title);
}

QString StepText::label(const Scenario& scenario, std::size_t step) {
    return step == 0 ? TermText::nodes(scenario.start.nodes.size())
                     : label(scenario.steps[step - 1], *scenario.start.roster);
}

Explanation StepText::explainStart(const State& state) {
    if (!state.hasLiveNode()) {
        return {.headline = tr("No node is live, so no key has an owner."),
                .detail = tr("Add a node, recover one, or give one some weight.")};
    }
    const auto live = static_cast<std::size_t>(std::ranges::count_if(state.cluster.nodes, &Node::takesKeys));
    const Ring* ring = state.placement->ring();
    const QString keys = TermText::keys(state.load.keys);
    if (ring == nullptr) {
        return {.headline = tr("%1 on %2.").arg(keys, TermText::nodes(live)),
                .detail = SchemeText::rule(state)};
    }
    const QString points = TermText::points(ring->size());
    return {.headline = (isHandPlaced(state.cluster) ? tr("%1 on %2, with %3 placed by hand.")
                                                     : tr("%1 on %2, with %3 on the ring."))
                            .arg(keys, TermText::nodes(live), points),
            .detail = SchemeText::rule(state)};
}

Explanation StepText::explain(const Transition& transition) {
    const QString subject = action(transition.change, *transition.after.cluster.roster).subject;
    if (!transition.after.hasLiveNode()) {
        return {.headline = tr("%1 left no node live, so no key has an owner.").arg(subject),
                .detail = explainStart(transition.after).detail};
    }
    QStringList detail{mechanism(transition), comparison(transition)};
    detail.removeAll(QString());
    const QString headline = outcome(transition, subject);
    return {.headline = isEstimate(transition.after.cluster) ? tr("An estimate: %1").arg(headline) : headline,
            .detail = detail.join(u' ')};
}

QString StepText::outcome(const Transition& transition, const QString& subject) {
    const Migration& migration = transition.migration;
    const Cluster& cluster = transition.after.cluster;
    const std::size_t total = transition.after.load.keys;
    if (migration.movedKeys == 0) {
        return tr("%1 moved no keys.").arg(subject);
    }
    //: A whole clause. %1 is a subject such as "Adding cache-d", %2 a number, and %3 such as "10 keys".
    const QString moved = tr("%1 moved %2 of %3 (%4)")
                              .arg(subject, countText(migration.movedKeys), TermText::keys(total),
                                   percentText(transition.movedFraction()));
    const std::optional<NodeId> from = soleEnd(migration.flows, &Flow::from);
    const std::optional<NodeId> to = soleEnd(migration.flows, &Flow::to);
    if (from && to) {
        const QString source = TermText::node(cluster, *from);
        const QString target = TermText::node(cluster, *to);
        if (const auto key = soleMovedKey(transition.before, transition.after, migration)) {
            return tr("%1: %2, from %3 to %4.").arg(moved, brief(*key, 40), source, target);
        }
        return tr("%1, from %2 to %3.").arg(moved, source, target);
    }
    if (to) {
        return tr("%1, all of them to %2.").arg(moved, TermText::node(cluster, *to));
    }
    if (from) {
        return tr("%1, all of them from %2.").arg(moved, TermText::node(cluster, *from));
    }
    if (kindOf(transition.change) == StepKind::Add && migration.needlessKeys == 0) {
        return tr("%1, all of them to the new nodes.").arg(moved);
    }
    return tr("%1.").arg(moved);
}

QString StepText::mechanism(const Transition& transition) {
    const PlacementChange& placement = transition.change.placement;
    const Migration& migration = transition.migration;
    const StepKind kind = kindOf(transition.change);
    if (kind == StepKind::Nothing) {
        return tr("The cluster is as it was.");
    }
    if (kind == StepKind::Placement && placement == PlacementChange{.replicas = placement.replicas}) {
        const Scheme& scheme = *transition.after.cluster.placement.scheme;
        return scheme.hasReplicas
                   ? tr("Replicas are further copies on other nodes; each key keeps its owner.")
                   : SchemeText::limits(scheme);
    }
    if (placement.scheme) {
        return SchemeText::rule(transition.after);
    }
    if ((placement.hash || placement.label) && migration.movedKeys > 0) {
        return tr("Every key was placed afresh.");
    }
    const bool isReal = transition.after.cluster.placement.scheme->system != nullptr;
    if (migration.hasRanges && !isReal) {
        return ringMechanism(transition);
    }
    const QString consequence = SchemeText::consequence(transition);
    return consequence.isEmpty() ? SchemeText::rule(transition.after) : consequence;
}

QString StepText::ringMechanism(const Transition& transition) {
    const Migration& migration = transition.migration;
    const Ring& before = *transition.before.placement->ring();
    const Ring& after = *transition.after.placement->ring();
    if (migration.ranges.empty()) {
        return tr("No range changed owner.");
    }
    if (migration.ranges.size() == 1 && after.space().isReadable()) {
        const MovedRange& range = migration.ranges.front();
        const Hash start = after.space().before(range.first);
        return start == range.last ? tr("The whole ring changed owner.")
                                   : tr("Only the range (%1, %2] changed owner.").arg(start).arg(range.last);
    }
    const std::size_t gained = after.size() - std::min(before.size(), after.size());
    const std::size_t lost = before.size() - std::min(before.size(), after.size());
    switch (kindOf(transition.change)) {
    case StepKind::Fail:
        return tr("Failed points are passed over, so each range fell to the next live point clockwise.");
    case StepKind::Recover:
        return tr("The points count again, and took back the ranges that they had.");
    case StepKind::Add:
    case StepKind::Remove:
    case StepKind::Reweight:
    case StepKind::Placement:
        if (gained > 0 && transition.change.weight.size() < 2) {
            return gained == 1 ? tr("The new point took only the range just before it.")
                               : tr("Each of the %1 new points took only the range just before it.")
                                     .arg(countText(gained));
        }
        if (lost > 0 && transition.change.weight.size() < 2) {
            return lost == 1 ? tr("The point that went left its range to the next one clockwise.")
                             : tr("Each of the %1 points that went left its range to the next one clockwise.")
                                   .arg(countText(lost));
        }
        [[fallthrough]];
    default:
        return tr("%1 of the hash space changed owner.").arg(percentText(migration.movedShare.value_or(0)));
    }
}

QString StepText::comparison(const Transition& transition) {
    const double even = transition.migration.evenShare;
    if (transition.after.load.keys == 0 || (even == 0 && transition.migration.movedKeys == 0)) {
        return {};
    }
    const QString evenText = percentText(even);
    const bool contrasts = kindOf(transition.change) != StepKind::Placement &&
                           !transition.change.placement.scheme && !transition.change.placement.hash &&
                           transition.after.cluster.placement.scheme != &schemeNamed("modulo");
    const ModuloContrast modulo =
        contrasts ? contrastWithModulo(transition.before, transition.after) : ModuloContrast{};
    if (modulo.keysTried == 0) {
        return even == 0 ? tr("No fair share changed, so an even split would move nothing.")
                         : tr("An even split would move %1.").arg(evenText);
    }
    if (modulo.movedKeys == 0 && kindOf(transition.change) == StepKind::Reweight) {
        return tr("An even split would move %1; hash % n cannot follow weights.").arg(evenText);
    }
    if (modulo.keysTried < transition.after.load.keys) {
        const int percent = qRound(modulo.fraction() * 100);
        return tr("An even split would move %1; hash % n would have moved %2 (sampled).")
            .arg(evenText, percent == 100 ? tr("over 99%") : tr("about %1%").arg(percent));
    }
    return tr("An even split would move %1; hash % n would have moved %2 (%3).")
        .arg(evenText, TermText::keys(modulo.movedKeys), percentText(modulo.fraction()));
}

} // namespace ringscope
