#include "app/common/question_text.h"

#include "app/common/text.h"
#include "app/common/word_joiner.h"

#include <QHash>

namespace ringscope {

QString QuestionText::prompt(const Ask& ask, const State& state) {
    switch (ask.kind) {
    case Ask::Kind::Owner:
        return tr("Which node owns %1?").arg(brief(ask.of));
    case Ask::Kind::Replicas:
        return tr("Which %1 nodes hold %2? Pick them in order.")
            .arg(countText(state.cluster.placement.replicas), brief(ask.of));
    case Ask::Kind::Heirs:
        return tr("Who inherits? Pick every node that gains.");
    case Ask::Kind::Givers:
        return tr("Who gives up keys? Pick every node that loses some.");
    case Ask::Kind::Range:
        return tr("Mark what changes owner.");
    case Ask::Kind::Estimate:
        if (ask.of == "peak") {
            return tr("How many times its fair share does the busiest node hold?");
        }
        return ask.of == "moved_share" ? tr("What share of the keys will change owner?")
                                       : tr("Estimate %1.").arg(brief(ask.of));
    case Ask::Kind::Remedy:
        return tr("Which remedy fits?");
    case Ask::Kind::Try:
        return tr("Get to %1.").arg(brief(ask.goal));
    case Ask::Kind::Spoken:
        return tr("Say your answer aloud.");
    case Ask::Kind::Choice:
    case Ask::Kind::None:
        break;
    }
    return tr("Which is right?");
}

QString QuestionText::range(Hash from, Hash to, HashSpace space) {
    const auto end = [&](Hash position) {
        return space.isReadable() ? QString::number(position) : percentText(space.fraction(position));
    };
    return QStringLiteral("(%1,\u00A0%2]").arg(end(from), end(to));
}

QString QuestionText::outcome(const std::string& figure, const QString& before, const QString& after) {
    if (before == after) {
        return tr("That leaves the figure at %1.").arg(after);
    }
    const QHash<QString, QString> sentences{
        {"errors", tr("With it, errors go from %1 to %2.")},
        {"peak_reads", tr("With it, the backend's peak goes from %1 to %2 reads a second.")},
        {"stale_reads", tr("With it, stale reads go from %1 to %2.")}};
    return sentences.value(fromUtf8(figure), tr("With it, the figure goes from %1 to %2."))
        .arg(before, after);
}

QString QuestionText::judgement(const Question& question, const Response& response, const QString& answer) {
    const bool right = question.mark(response).right;
    if (question.form == Question::Form::Checklist) {
        return (right ? tr("A good answer: %1 of %2 points.") : tr("Worth another go: %1 of %2 points."))
            .arg(countText(response.picks.size()), countText(question.options.size()));
    }
    if (question.form == Question::Form::Number) {
        return (right ? tr("Close enough: it is %1.") : tr("Not quite: it is %1.")).arg(answer);
    }
    return right ? tr("Right.") : tr("Not quite. The answer: %1").arg(answer);
}

QString QuestionText::said(const QString& answer) {
    return tr("You said: %1.").arg(answer);
}

QString QuestionText::slip(Slip slip) {
    switch (slip) {
    case Slip::NearestWins:
        return tr(
            "That is the nearest point, but distance plays no part: a key goes to the next point clockwise.");
    case Slip::RangeAfter:
        return tr(
            "That is the stretch after the point. Keys walk clockwise, so a point owns the range before it.");
    case Slip::ModuloMovesAll:
        return tr("Not every key moves: some hashes leave the same remainder under both counts.");
    case Slip::RingBalancesItself:
        return tr("A ring does not balance itself. Random points leave some wide gaps and some narrow ones.");
    case Slip::VnodesAreCopies:
        return tr("Virtual nodes are not copies. Two points of one node are one machine, so the walk skips "
                  "the second.");
    case Slip::MoreVnodesAreFree:
        return tr("More virtual nodes are not free: they cost memory, and each new point takes keys from a "
                  "neighbour.");
    case Slip::VnodesCureHotKey:
        return tr("Virtual nodes spread keys, not one key's requests. A key has one owner at any count.");
    case Slip::RingCopiesData:
        return tr("The ring only names owners. A cache misses on a moved key, and a store must copy it.");
    case Slip::ReturnIsHarmless:
        return tr(
            "A node that returns brings its old values back, and writes made meanwhile never reached them.");
    case Slip::UntouchedKeepKeys:
        return tr("Only some schemes promise that. Ketama, Envoy and Maglev also move keys between untouched "
                  "nodes.");
    case Slip::AnyHashWillDo:
        return tr(
            "The hash and the labels are part of the agreement. Change either, and it is another ring.");
    case Slip::RedisIsARing:
        return tr("Redis Cluster uses a table of fixed slots. And \"consistent\" is about stable placement, "
                  "not about data.");
    case Slip::Anticlockwise:
        return tr("That one lies anticlockwise. Keys always walk clockwise.");
    case Slip::NoWrap:
        return tr("Past the last point, a key wraps round to the first.");
    case Slip::EveryoneInherits:
        return tr(
            "Not everyone is involved: only the next point clockwise from each point that comes or goes.");
    case Slip::ZoneTwice:
        return tr("That puts two copies in one zone. The walk takes other zones first.");
    case Slip::WrongOrder:
        return tr("Those are the nodes, but in another order. The owner comes first.");
    case Slip::ModuloMovesLittle:
        return tr("That is what an even split needs. Under modulo the divisor changes, and most remainders "
                  "with it.");
    case Slip::RingMovesLikeModulo:
        return tr("That is what modulo would move. On a ring only the new nodes' share does.");
    case Slip::TooFewVnodes:
        return tr("Too few. Imbalance falls only with the square root of the count.");
    case Slip::TooLow:
        return tr("Your estimate was too low.");
    case Slip::TooHigh:
        return tr("Your estimate was too high.");
    case Slip::None:
        break;
    }
    return {};
}

QString QuestionText::drillTitle(DrillKind kind) {
    switch (kind) {
    case DrillKind::Owner:
        return tr("Who owns this key?");
    case DrillKind::Range:
        return tr("Mark the range that moves");
    case DrillKind::Heirs:
        return tr("Who inherits?");
    case DrillKind::Replicas:
        return tr("Name the replicas");
    case DrillKind::ModuloShare:
        return tr("The share moved under modulo");
    case DrillKind::RingShare:
        return tr("The share moved on a ring");
    case DrillKind::Peak:
        return tr("How uneven is this ring?");
    case DrillKind::VnodeCount:
        return tr("Choose a virtual-node count");
    case DrillKind::MoreVnodes:
        return tr("The cost of more virtual nodes");
    case DrillKind::OtherLabels:
        return tr("Two clients, two labels");
    case DrillKind::Diagnosis:
        break;
    }
    return tr("Diagnose the load");
}

std::pair<QString, QString> QuestionText::drillWords(DrillKind kind, const Scenario& scenario) {
    const QString key = fromUtf8(scenario.keys.set->text(0));
    const std::vector<NodeId> touched =
        scenario.steps.empty() ? std::vector<NodeId>{} : touchedNodes(scenario.steps.front());
    const QString node = touched.empty() ? QString() : fromUtf8(scenario.start.name(touched.front()));
    switch (kind) {
    case DrillKind::Owner:
        return {tr("The key %1 hashes to {hash:%1}.").arg(key),
                tr("Walking clockwise from {hash:%1}, the first point belongs to {owner:%1}.").arg(key)};
    case DrillKind::Range:
        return {tr("Node %1 joins at {position:%1}.").arg(node),
                tr("The new point takes the range just before it, {moved_range}, from {givers}.")};
    case DrillKind::Heirs:
        return {tr("Node %1, at {position_before:%1}, leaves.").arg(node),
                tr("Each range falls to the next point clockwise, so the keys go to {heirs}.")};
    case DrillKind::Replicas:
        return {scenario.start.nodes.front().zone.empty()
                    ? tr("The key %1 hashes to {hash:%1}.").arg(key)
                    : tr("The key %1 hashes to {hash:%1}. The zones: {zones}.").arg(key),
                tr("The walk goes clockwise, and skips any node or zone that it has used: {replicas:%1}.")
                    .arg(key)};
    case DrillKind::ModuloShare:
        return {tr("Keys are placed by hash % n, and n goes from {nodes_before} to {nodes}."),
                tr("Going from n to m nodes, modulo keeps gcd(n, m) / m of the keys in place. An even split "
                   "needed to move only {even_share}.")};
    case DrillKind::RingShare:
        return {tr("A ring with {vnodes} virtual nodes each grows from {nodes_before} nodes to {nodes}."),
                tr("Only the new nodes' share moves, about {even_share}. Modulo would have moved "
                   "{modulo_share}.")};
    case DrillKind::Peak:
        return {tr("These {nodes} nodes have one hashed point each. Look at the gaps."),
                tr("The busiest is {busiest}, with {busiest_share} of the keys. For a ring of this shape, "
                   "{typical_peak} is typical.")};
    case DrillKind::VnodeCount:
        return {
            tr("You run {nodes} equal nodes."),
            tr("With {vnodes} each, this cluster's busiest node has {range_peak} its share of the ring.")};
    case DrillKind::MoreVnodes:
        return {tr("A live ring of {nodes} nodes goes from {vnodes_before} virtual nodes each to {vnodes}."),
                tr("Every new point takes a range from whoever had it, and that is mostly another node. "
                   "Choose the count early.")};
    case DrillKind::OtherLabels:
        return {
            tr("Clients hash the names of these {nodes} nodes. A new client library adds the port to each "
               "name."),
            tr("Every point lands elsewhere, so a key keeps its node only by chance: {stayed_share} did.")};
    case DrillKind::Diagnosis:
        break;
    }
    return {tr("Something is wrong with this cluster. Read the charts, and drag in them to look closer."),
            tr("The charts now show the remedy that fits, over the fault in grey.")};
}

Scenario QuestionText::drill(DrillKind kind, std::string_view topic, std::uint64_t seed) {
    Scenario scenario = makeDrill(kind, topic, seed);
    Beat& beat = scenario.beats.empty() ? scenario.steps.back().beats.back() : scenario.beats.back();
    const auto plain = [](const QString& words) { return Text{{"", withoutJoiners(words).toStdString()}}; };
    const auto [text, then] = drillWords(kind, scenario);
    beat.title = plain(drillTitle(kind));
    beat.text = plain(text);
    beat.then = plain(then);
    if (kind == DrillKind::VnodeCount) {
        beat.ask.prompt = plain(tr("Which is the fewest virtual nodes that keeps the busiest node within %1× "
                                   "its fair share, in 95% of such clusters?")
                                    .arg(fromUtf8(beat.ask.of)));
    }
    return scenario;
}

} // namespace ringscope
