#include "app/common/finding_text.h"

#include "app/common/scheme_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"
#include "core/scenario/hand_placed.h"
#include "core/tune/knob.h"

namespace ringscope {

using Kind = Finding::Kind;

std::vector<WordedFinding> FindingText::words(const Findings& findings, const Cluster& cluster) {
    std::vector<WordedFinding> worded;
    worded.reserve(findings.size());
    for (const Finding& finding : findings) {
        worded.push_back(FindingText(finding, cluster).ofCluster());
    }
    return worded;
}

std::vector<WordedFinding> FindingText::ofStep(const Transition& transition, const KeySource& keys,
                                               Findings& known, const Work& work) {
    Findings findings = findingsOf(transition);
    Findings standing = findingsOf(transition.after, keys, work);
    std::ranges::copy_if(standing, std::back_inserter(findings),
                         [&](const Finding& finding) { return isNews(finding, known); });
    known = std::move(standing);
    return words(findings, transition.after.cluster);
}

WordedFinding FindingText::worded(std::string_view code, const QString& fault, const QString& fix) const {
    return {.code = code, .text = {.headline = fault, .detail = fix}, .nodes = finding_.nodes};
}

QString FindingText::node(std::size_t index) const {
    return TermText::node(cluster_, index < finding_.nodes.size() ? finding_.nodes[index] : NodeId::None);
}

QString FindingText::nodeList() const {
    constexpr std::size_t mostNamed = 5;
    QStringList names;
    for (std::size_t index = 0; index < std::min(mostNamed, finding_.nodes.size()); ++index) {
        names << node(index);
    }
    return finding_.nodes.size() > mostNamed
               ? tr("%1 and %2 more").arg(names.join(u", "), countText(finding_.nodes.size() - mostNamed))
               : names.join(u", ");
}

QString FindingText::pinning() {
    return tr("Pin each server's present id, which moves nothing, or mark a server disabled and keep its "
              "line. Tuning lists the ids.");
}

// How this cluster's load could be made more even.
QString FindingText::evening() const {
    const Scheme& scheme = *cluster_.placement.scheme;
    switch (knobOf(cluster_)) {
    case Knob::WeightScale:
        return tr("Multiply every weight, which gives more points; Tune finds the factor.");
    case Knob::RingSize:
        return tr("Raise minimum_ring_size, and maximum_ring_size if it binds; Tune finds the size.");
    case Knob::TableSize:
        return tr("Raise table_size; Tune finds the size.");
    case Knob::Tokens:
        return tr("Keep the racks equal, and use more tokens or Cassandra's token allocator.");
    case Knob::None:
        return scheme.name == "redis"
                   ? tr("Run redis-cli --cluster rebalance, with --cluster-use-empty-masters for new ones.")
                   : tr("Bring the weights closer together, or rename the server, which gives it other "
                        "points.");
    case Knob::VirtualNodes:
        break;
    }
    if (!scheme.hasPoints) {
        return tr("Use a scheme that follows weights, with a table much larger than the cluster.");
    }
    return hasHandPlacedPoints(cluster_) ? tr("Use virtual nodes in place of hand-placed points.")
                                         : tr("Raise vnodes; Tune finds the count.");
}

WordedFinding FindingText::ofCluster() const {
    const Scheme& scheme = *cluster_.placement.scheme;
    const QString hash = fromUtf8(cluster_.placement.hash->name);
    const QString share = percentText(finding_.size);
    const QString ratio = ratioText(finding_.size);
    const QString count = countText(finding_.count);
    const QString text = brief(finding_.text);
    switch (finding_.kind) {
    case Kind::Unmodelled:
        return worded("unmodelled",
                      tr("Some options move keys at run time, and are not modelled: %1.")
                          .arg(brief(finding_.text, 200)),
                      tr("Read what is shown as each key's first choice without them."));
    case Kind::Unplaced:
        return worded("unplaced_keys", tr("%1 of the hash space has no fixed node.").arg(share),
                      scheme.system != nullptr
                          ? SchemeText::unplaced(scheme) + u' ' +
                                tr("Bring the missing servers back, or take them out of the configuration.")
                          : tr("Add a node, recover one, or give one some weight."));
    case Kind::TooManyServers:
        return worded(
            "too_many_servers",
            tr("The list has %1 servers. Debian's libmemcached aborts the process with more than 100.")
                .arg(count),
            tr("Split the pool, or use a build without assertions."));
    case Kind::NoPoints:
        return worded("no_points",
                      tr("Some live nodes have no points or slots, and get no keys: %1.").arg(nodeList()),
                      evening());
    case Kind::LabelsCollide:
        return worded(
            "labels_collide",
            tr("Point labels collide: %1 and %2 both hash \"%3\". Only %4 of %5 points are distinct.")
                .arg(node(0), node(1), text, count, countText(finding_.total)),
            scheme.system != nullptr
                ? tr("Give each server a label of its own.")
                : tr("Put a separator between the name and the number in the label, as in {name}#{i}."));
    case Kind::PointsCollide:
        return worded("points_collide",
                      tr("Points collide: %1 and %2 both have position %3, and the first takes its keys. "
                         "Collisions in all: %4.")
                          .arg(node(0), node(1), text, count),
                      tr("Clients with another tie rule would disagree on those keys. Rename or move one of "
                         "the two, or make sure that all clients are alike."));
    case Kind::WeakPointHash:
        return worded(
            "weak_point_hash",
            tr("The hash %1 spreads these labels badly: %2 has %3 its fair share, which is far outside luck.")
                .arg(hash, node(), ratio),
            tr("Use a stronger hash. With xxh3 the busiest node would have %1.")
                .arg(ratioText(finding_.usual)));
    case Kind::UnevenRanges:
        return worded("uneven_ranges",
                      tr("The ranges are uneven: %1 has %2 its fair share.").arg(node(), ratio), evening());
    case Kind::NarrowKeyHash:
        return worded("narrow_key_hash",
                      tr("The key hash %1 is too narrow for the ring: however even the ranges look, %2 of "
                         "all keys go to %3.")
                          .arg(hash, share, node()),
                      tr("Set hash: to one with 32 bits, such as murmur or md5. That moves most keys once."));
    case Kind::HeirTakesAll:
        return worded("heir_takes_all",
                      tr("If %1 fails, %2 of its keys fall to one heir, %3, and the busiest node then has %4 "
                         "its fair share.")
                          .arg(node(0), share, node(1), ratioText(finding_.usual)),
                      evening());
    case Kind::ReplicasShareHost:
        return worded("replicas_share_host",
                      tr("About %1 of the keys have two replicas on one machine, such as %2 and %3.")
                          .arg(share, node(0), node(1)),
                      tr("Make each node's host its zone, and have at least as many hosts as replicas."));
    case Kind::ManyTokens:
        return worded("tokens_against_availability",
                      tr("With so many tokens and %2 replicas, %1 of all pairs of nodes share a range: "
                         "losing such a pair breaks some quorum.")
                          .arg(share, count),
                      tr("Use as many racks as replicas, or fewer tokens with the token allocator. Fewer "
                         "random tokens are less even."));
    case Kind::PointsRounded:
        return worded("rounding",
                      tr("With %1, ketama's rounding gives each %2 points and not %3. Going to or from this "
                         "size moves keys between unchanged servers.")
                          .arg(TermText::nodes(finding_.nodes.size()), count, countText(finding_.total)),
                      tr("Where you can, go past this size in one change. Clients that compute in double "
                         "precision place keys differently here."));
    case Kind::IdsFollowTheFile:
        return worded("position_in_file",
                      tr("Servers without an id are numbered by their position in the file: deleting the "
                         "line of %1 would move %2 of the keys, though that server holds only %3.")
                          .arg(node(), share, percentText(finding_.usual)),
                      pinning());
    case Kind::KeysClump:
        return worded(
            "keys_clump",
            tr("Similar keys clump under the hash %1: %2 has %3 of the keys on %4 of the hash space, which "
               "is far outside luck.")
                .arg(hash, node(), share, percentText(finding_.usual)),
            cluster_.placement.hash->keyPart.empty()
                ? tr("Use a hash that mixes well; Tune compares them on these keys, and shows the clumps.")
                : tr("Only a part of each key is hashed. Make that part vary more, or use a hash that mixes "
                     "well."));
    case Kind::HotKey:
        return worded(
            "hot_key",
            tr("The hot key \"%1\" gets %2 of all requests, and its node, %3, has %4 its fair share of them.")
                .arg(text, share, node(), ratioText(finding_.usual)),
            tr("No number of virtual nodes helps. Cache it in the clients, copy it to more nodes, or split "
               "it."));
    case Kind::FewKeys:
        return worded("too_few_keys",
                      tr("There are too few distinct keys to spread: with %1, chance alone gives the busiest "
                         "node about %2 its fair share.")
                          .arg(TermText::keys(finding_.count), ratio),
                      tr("Hash something with more values, or supply a larger sample of the keys."));
    default:
        return ofChange();
    }
}

WordedFinding FindingText::ofChange() const {
    const QString moved = tr("Of all possible keys %1 move, and %2 move needlessly.")
                              .arg(percentText(finding_.size), percentText(finding_.usual));
    const auto withPoints = [&](const QString& cause) {
        return cause + u' ' +
               tr("For example, %1 goes from %2 to %3 points without being touched.")
                   .arg(node(), countText(finding_.count), countText(finding_.total)) +
               u' ' + moved;
    };
    switch (finding_.kind) {
    case Kind::ReweightingDisturbs:
        return worded("reweighting_disturbs",
                      withPoints(tr("Ketama shares its points by weight, so a change in the average weight "
                                    "alters every server.")),
                      tr("To avoid it, keep the average weight as it is: add servers in the mix of sizes "
                         "that you have."));
    case Kind::RoundingDisturbs:
        return worded("rounding", withPoints(tr("Ketama's rounding differs at this number of servers.")),
                      tr("Where you can, go past this size in one change."));
    case Kind::RingSizeShared:
        return worded(
            "ring_size_shared", withPoints(tr("The ring's size is shared among the hosts.")),
            tr("Set minimum_ring_size in proportion to the number of hosts, and change both together."));
    case Kind::Renumbered:
        return worded("position_in_file",
                      tr("Servers get different ids, since those without one are numbered by their position "
                         "in the file.") +
                          u' ' + moved,
                      pinning());
    case Kind::MiddleRemoved:
        return worded("removed_from_middle",
                      tr("A node other than the last leaves or returns, so jump renumbers those after it.") +
                          u' ' + moved,
                      tr("Remove only the last node, or put a new machine in the old one's place."));
    case Kind::LabelsDiffer:
        return worded("labels_differ",
                      tr("The two sides label servers differently: for the first point of %1, one hashes "
                         "\"%2\" and the other \"%3\".")
                              .arg(node(), brief(finding_.text), brief(finding_.otherText)) +
                          u' ' + moved,
                      tr("Give every client the same labels, or expect a cold cache."));
    case Kind::PlacedAfresh:
        return worded("placed_afresh",
                      tr("The two sides differ in scheme or hash, so keys are placed afresh.") + u' ' + moved,
                      tr("Shift the traffic gradually, or warm the caches first."));
    default:
        return worded("needless_moves", tr("Keys move between nodes that did not change.") + u' ' + moved,
                      tr("Make such changes rarely, and warm the caches first."));
    }
}

} // namespace ringscope
