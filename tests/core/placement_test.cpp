#include "core/placement/placement.h"
#include "core/placement/ring.h"
#include "tests/core/fixtures.h"

#include <QTest>

#include <set>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

// The ends of the space, and each side of some points: where an off-by-one would show.
std::vector<Hash> tellingHashes(const Cluster& cluster) {
    const HashFunction& hash = *cluster.placement.hash;
    std::vector<Hash> hashes{0, hash.space.last};
    const obvious::Ring ring(cluster);
    for (std::size_t index = 0; index < ring.points().size(); index += 1 + ring.points().size() / 30) {
        const Hash position = ring.points()[index].position;
        hashes.insert(hashes.end(), {hash.space.before(position), position, hash.space.after(position)});
    }
    for (const std::string& key : obvious::patternKeys("probe", 20)) {
        hashes.push_back(hash(key));
    }
    return hashes;
}

std::vector<NodeId> routed(const Placement& placement, std::span<const Hash> hashes,
                           std::span<const std::string_view> texts = {}) {
    std::vector<NodeId> owners(hashes.size());
    for (std::size_t first = 0; first < hashes.size(); first += batchSize) {
        const std::size_t count = std::min(batchSize, hashes.size() - first);
        placement.route({.hashes = hashes.subspan(first, count),
                         .texts = texts.empty() ? texts : texts.subspan(first, count)},
                        &owners[first]);
    }
    return owners;
}

std::vector<NodeId> routed(const Cluster& cluster, std::span<const Hash> hashes) {
    return routed(*buildPlacement({.cluster = cluster}), hashes);
}

std::string ownerNames(const Cluster& cluster, const std::vector<Hash>& hashes) {
    return namesOf(cluster, routed(cluster, hashes));
}

// One step of a scenario: its textbook form, and the keys to try on it.
struct Case {
    Case(const Scenario& scenario, std::size_t step)
        : cluster(clusterAt(scenario, step)),
          scheme(*cluster.placement.scheme),
          expected(obvious::textbookAt(scenario, step)),
          index(scheme.needsKeys
                    ? std::make_shared<const KeyIndex>(scenario.keys.set, *cluster.placement.hash)
                    : nullptr),
          placement(placementAt(scenario, step, index)) {
        if (!scheme.needsKeys) {
            hashes = tellingHashes(cluster);
            texts.resize(hashes.size());
            return;
        }
        texts = distinctKeys(*scenario.keys.set);
        if (!scheme.usesHash) {
            texts.insert(texts.end(), {"", "a", "k", "k25!", "user:", "user:10 and more", "z", "é"});
        }
        for (const std::string& text : texts) {
            hashes.push_back((*cluster.placement.hash)(text));
        }
    }

    [[nodiscard]] Key key(std::size_t number) const {
        return {.hash = hashes[number], .text = texts[number]};
    }

    Cluster cluster;
    const Scheme& scheme;
    std::unique_ptr<obvious::Textbook> expected;
    std::shared_ptr<const KeyIndex> index;
    std::shared_ptr<const Placement> placement;
    std::vector<Hash> hashes;
    Texts texts;
};

void checkOwners(const Case& tried, const Placement& placement) {
    const std::vector<NodeId> owners = routed(
        placement, tried.hashes, std::vector<std::string_view>(tried.texts.begin(), tried.texts.end()));
    for (std::size_t number = 0; number < owners.size(); ++number) {
        QCOMPARE(owners[number], tried.expected->owner(tried.key(number)));
        QCOMPARE(placement.ownerAt(tried.key(number)), owners[number]);
    }
}

// Whether a scheme's working leads to its answer.
struct Explains {
    const Case& tried;
    Key key;
    const std::vector<NodeId>& nodes;

    bool operator()(const RingWalk& walk) const {
        std::vector<NodeId> taken;
        for (const auto verdict : {Visit::Verdict::Taken, Visit::Verdict::TakenOnSecondWalk}) {
            for (const Visit& visit : walk.visits) {
                if (visit.verdict == verdict) {
                    taken.push_back(visit.node);
                }
            }
        }
        return taken == nodes;
    }
    bool operator()(const Neighbours& sides) const {
        return nodes.front() == sides.before.node || nodes.front() == sides.after.node;
    }
    bool operator()(const Remainder& working) const {
        const Mechanism mechanism = tried.placement->mechanism();
        const auto table =
            working.ofNodes ? std::get<Buckets>(mechanism).owners : std::get<SlotTable>(mechanism).owners;
        return working.divisor == table.size() && working.remainder == key.hash % table.size() &&
               table[working.remainder] == nodes.front();
    }
    bool operator()(const Jumps& jumps) const {
        const std::vector<const Node*> live = liveNodes(tried.cluster);
        return jumps.beyond >= live.size() && live.at(jumps.buckets.back())->id == nodes.front();
    }
    bool operator()(const KeyInterval& interval) const {
        const std::string from = interval.from.value_or("");
        return from <= key.text && (!interval.below || key.text < *interval.below) &&
               tried.expected->owner({.hash = 0, .text = from}) == nodes.front();
    }
    bool operator()(const Scores& scores) const {
        using Score = std::pair<NodeId, double>;
        return std::ranges::is_sorted(scores.ranked, std::greater{}, &Score::second) &&
               std::ranges::equal(scores.ranked, tried.expected->replicas(key, SIZE_MAX), {}, &Score::first);
    }
    bool operator()(const Probes& probes) const {
        const Probe& nearest = probes.all.at(probes.nearest);
        return probes.all.size() == tried.cluster.placement.probes && nearest.node == nodes.front() &&
               nearest.distance == std::ranges::min(probes.all, {}, &Probe::distance).distance;
    }
};

void checkReplicas(const Case& tried, std::size_t count) {
    const Cluster& cluster = tried.cluster;
    const std::size_t most = std::min(tried.scheme.hasReplicas ? count : 1, liveNodes(cluster).size());
    std::vector<NodeId> nodes;
    for (std::size_t number = 0; number < tried.hashes.size(); number += 1 + tried.hashes.size() / 120) {
        const Key key = tried.key(number);
        tried.placement->replicas(key, count, nodes);
        const Lookup lookup = tried.placement->lookUp(key, count);
        QVERIFY(lookup.nodes == nodes);
        QCOMPARE(nodes.empty() ? NodeId::None : nodes.front(), tried.placement->ownerAt(key));
        QVERIFY(std::ranges::all_of(nodes, [&](NodeId node) { return cluster.find(node)->takesKeys(); }));
        QCOMPARE(namesOf(cluster, nodes), namesOf(cluster, tried.expected->replicas(key, count)));
        QVERIFY(std::visit(Explains{.tried = tried, .key = key, .nodes = nodes}, lookup.working));
        // A live node may have been given no points.
        QVERIFY(tried.scheme.hasPoints || std::set(nodes.begin(), nodes.end()).size() == most);
    }
}

void checkOnlyItsKeysDiffer(NodeId node, const Cluster& with, const Cluster& without) {
    const std::vector<Hash> hashes = tellingHashes(with);
    QVERIFY(std::ranges::equal(
        routed(with, hashes), routed(without, hashes),
        [&](NodeId owner, NodeId otherwise) { return owner == otherwise || owner == node; }));
}

void checkSameRing(const Ring& merged, const Ring& fresh) {
    QVERIFY(std::ranges::equal(merged.points(), fresh.points()));
    QVERIFY(std::ranges::equal(merged.arcs(), fresh.arcs(), {}, &Arc::end, &Arc::end));
}

} // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void ownersEqualTheObviousWayWhateverWasBuiltBefore() {
        forRandomScenariosOfEveryScheme(6, [](Scenario& scenario, RandomScenarios& random) {
            std::shared_ptr<const Placement> previous;
            for (int round = 0; round < 8; ++round) {
                const Case tried(scenario, random.below(scenario.steps.size() + 1));
                checkOwners(tried, *tried.placement);
                if (tried.scheme.remembers) {
                    continue;
                }
                previous = buildPlacement(
                    {.cluster = tried.cluster, .keys = tried.index, .similar = previous.get()});
                checkOwners(tried, *previous);
                if (previous->ring() != nullptr) {
                    checkSameRing(*previous->ring(), *tried.placement->ring());
                }
            }
        });
    }

    void ringBuiltOnSeveralThreadsEqualsTheObviousOne() {
        const Case tried(evenScenario(300, 260, 0), 0);
        const auto& placement = tried.placement;
        const auto arcs = placement->ring()->arcs().first(placement->ring()->size());
        const obvious::Ring expected(tried.cluster);
        QVERIFY(std::ranges::equal(arcs, expected.points(),
                                   [](const Arc& arc, const obvious::Ring::Point& point) {
                                       return arc.end == point.position && arc.owner == point.node->id;
                                   }));
        checkOwners(tried, *placement);
    }

    // Rendezvous draws for many nodes at once, and for the last few one by one.
    void ownersAmongManyNodesEqualTheObviousWay() {
        for (const Scheme& scheme : schemes()) {
            const Case tried(evenUnder(scheme.name, 45, 500), 0);
            checkOwners(tried, *tried.placement);
        }
    }

    void replicasEqualTheObviousWay() {
        forRandomScenariosOfEveryScheme(4, [](Scenario& scenario, RandomScenarios& random) {
            checkReplicas(Case(scenario, 0), 1 + random.below(4));
            checkReplicas(Case(scenario, scenario.steps.size()), 1 + random.below(12));
        });
    }

    // The walk gives up long before it meets a lone point, and looks the rest up instead.
    void replicasFindLonePointsInABigRing() {
        const Scenario scenario = scenarioWith(R"("placement": {"vnodes": 1000}, "nodes": [
            {"name": "a", "zone": "big"}, {"name": "b", "zone": "big"},
            {"name": "lone-node", "zone": "big", "weight": 0.001},
            {"name": "lone-zone", "zone": "small", "weight": 0.001}, {"name": "no-zone", "weight": 0.001}])");
        for (const std::size_t count : {2, 3, 4, 5, 6}) {
            checkReplicas(Case(scenario, 0), count);
        }
    }

    void lookUpSaysWhyEachPointWasSkipped() {
        const Scenario scenario = scenarioWith(R"("placement": {"hash": "toy"}, "nodes": [
            {"name": "down", "positions": [590], "failed": true},
            {"name": "a", "zone": "east", "positions": [10, 20]}, {"name": "b", "zone": "east", "positions": [30]},
            {"name": "c", "zone": "east", "positions": [40]}, {"name": "d", "positions": [50]}])");
        const Lookup lookup = buildPlacement({.cluster = scenario.start})->lookUp({.hash = 580}, 3);
        QCOMPARE(namesOf(scenario.start, lookup.nodes), "a d b");
        using enum Visit::Verdict;
        const std::vector<Visit>& visits = std::get<RingWalk>(lookup.working).visits;
        QVERIFY(std::ranges::equal(visits, std::vector<Hash>{590, 10, 20, 30, 40, 50}, {}, &Visit::position));
        QVERIFY(std::ranges::equal(visits,
                                   std::vector{Failed, Taken, NodeUsed, TakenOnSecondWalk, ZoneUsed, Taken},
                                   {}, &Visit::verdict));
    }

    void keyGoesToTheFirstPointAtOrAfterIt() {
        QCOMPARE(ownerNames(example("first-ring.json").start, {0, 100, 101, 300, 301, 500, 501, 599}),
                 "A A B B C C A A");
    }

    void equalPointsGoToTheBytewiseSmallerName() {
        const Scenario scenario = scenarioWith(R"("nodes": [
            {"name": "é", "positions": [7]}, {"name": "n9", "positions": [7]},
            {"name": "n10", "positions": [7]}, {"name": "Z", "positions": [7]}],
            "steps": [{"fail": ["Z"]}, {"remove": ["n10"]}, {"weight": {"n9": 0}}])");
        const Texts winners{"Z Z", "n10 n10", "n9 n9", "é é"};
        for (std::size_t step = 0; step < winners.size(); ++step) {
            QCOMPARE(ownerNames(clusterAt(scenario, step), {7, UINT64_MAX}), winners[step]);
        }
    }

    void addingANodeMovesKeysOnlyToIt() {
        forRandomScenarios(defaultScheme(), 0, [](Scenario& scenario, RandomScenarios& random) {
            const Node node = random.node(scenario, scenario.start);
            scenario.steps = {{.add = {node}}};
            checkOnlyItsKeysDiffer(node.id, clusterAt(scenario, 1), scenario.start);
        });
    }

    void removingOrFailingANodeMovesOnlyItsKeys() {
        forRandomScenarios(defaultScheme(), 0, [](Scenario& scenario, RandomScenarios& /*random*/) {
            for (const Node& node : scenario.start.nodes) {
                scenario.steps = {{.fail = {node.id}}, {.remove = {node.id}}};
                checkOnlyItsKeysDiffer(node.id, scenario.start, clusterAt(scenario, 1));
                checkOnlyItsKeysDiffer(node.id, scenario.start, clusterAt(scenario, 2));
            }
        });
    }

    void nodeOrderIsIrrelevantOnARing() {
        forRandomScenarios(defaultScheme(), 0, [](Scenario& scenario, RandomScenarios& /*random*/) {
            // With a roster of its own, so that the ids are in another order too.
            Cluster reversed = scenario.start;
            std::ranges::reverse(reversed.nodes);
            Cluster empty;
            shareRoster(empty, reversed);
            const std::vector<Hash> hashes = tellingHashes(scenario.start);
            QCOMPARE(ownerNames(reversed, hashes), ownerNames(scenario.start, hashes));
        });
    }

    void moduloIndexesLiveNodesInOrderOfJoining() {
        const Scenario scenario = scenarioWith(R"("placement": {"scheme": "modulo"}, "nodes": [
            {"name": "z", "weight": 9}, {"name": "idle", "weight": 0}, {"name": "m"}, {"name": "a"}],
            "steps": [{"fail": ["m"]}, {"recover": ["m"]}, {"remove": ["z"], "add": [{"name": "z"}]}])");
        const Texts owners{"z m a z", "z a z a", "z m a z", "m a z m"};
        for (std::size_t step = 0; step < owners.size(); ++step) {
            QCOMPARE(ownerNames(clusterAt(scenario, step), {0, 1, 2, 3}), owners[step]);
        }
    }

    void pointCountsRoundHalvesUp() {
        Cluster cluster = evenScenario(1, 10, 0).start;
        Node& node = cluster.nodes.front();
        for (const auto& [weight, points] : std::map<double, std::uint32_t>{
                 {0, 0}, {1e-9, 1}, {0.24, 2}, {0.25, 3}, {0.75, 8}, {1, 10}, {1.25, 13}}) {
            node.weight = weight;
            QCOMPARE(buildPlacement({.cluster = cluster})->ring()->pointCount(node.id), points);
        }
    }

    void pointsAreTheHashesOfTheLabel() {
        const Cluster cluster = evenScenario(2, 2, 0).start;
        const HashFunction& hash = hashNamed("xxh3");
        QCOMPARE(buildPlacement({.cluster = cluster})->ring()->positionsOf(cluster.nodes[1].id),
                 (std::vector{hash("cache-1#0"), hash("cache-1#1")}));
    }
};

QTEST_APPLESS_MAIN(PlacementTest)
#include "placement_test.moc"
