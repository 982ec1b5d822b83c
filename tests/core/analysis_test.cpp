#include "core/analysis/evaluator.h"
#include "core/placement/ring.h"
#include "core/scenario/edits.h"
#include "tests/core/fixtures.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

bool isClose(double actual, double expected) {
    return std::abs(actual - expected) < 1e-12;
}

bool usesToyHash(const Cluster& cluster) {
    return cluster.placement.hash->name == "toy";
}

double fairShare(const Cluster& cluster, NodeId id) {
    double total = 0;
    for (const Node& node : cluster.nodes) {
        total += node.failed || node.backup ? 0 : node.weight;
    }
    const Node* node = cluster.find(id);
    return node != nullptr && node->takesKeys() ? node->weight / total : 0;
}

std::size_t totalOf(const obvious::Flows& flows) {
    return std::accumulate(flows.begin(), flows.end(), std::size_t{0},
                           [](std::size_t sum, const auto& flow) { return sum + flow.second; });
}

// Whether a scheme's shares are counts of positions. Multi-probe's are those of ideal probes.
bool countsPositions(const Cluster& cluster) {
    return std::set<std::string_view>{"ring", "modulo", "maglev", "slots"}.contains(
        cluster.placement.scheme->name);
}

bool hasShares(const Cluster& cluster) {
    const Scheme& scheme = *cluster.placement.scheme;
    return countsPositions(cluster) || scheme.name == "multi-probe" ||
           (!scheme.hasPoints && liveNodes(cluster).empty());
}

// The obvious owner of each key, of each request and, under the toy hash, of each position.
struct Owners {
    Owners(const Scenario& scenario, std::size_t step)
        : cluster(clusterAt(scenario, step)),
          scheme(obvious::textbookAt(scenario, step)),
          keys(obvious::owners(*scheme, *cluster.placement.hash, distinctKeys(*scenario.keys.set))),
          requests(obvious::owners(*scheme, *cluster.placement.hash, requestedKeys(*scenario.keys.set))),
          positions(usesToyHash(cluster) && countsPositions(cluster) ? ownersAt(*scheme, toySpace())
                                                                     : std::vector<NodeId>{}) {}

    Cluster cluster;
    std::unique_ptr<obvious::Textbook> scheme;
    std::vector<NodeId> keys;
    std::vector<NodeId> requests;
    std::vector<NodeId> positions;
};

void checkLoad(const State& state, const Owners& owners) {
    QCOMPARE(state.load.keys, owners.keys.size());
    QCOMPARE(state.load.requests, owners.requests.size());
    QCOMPARE(state.load.nodes.size(), state.cluster.idCount());
    QCOMPARE(state.load.hasShares, hasShares(state.cluster));
    double shares = 0;
    for (std::size_t index = 0; index < state.cluster.idCount(); ++index) {
        const NodeId node = nodeAt(index);
        const NodeLoad& load = state.load.nodes[node];
        QCOMPARE(std::ptrdiff_t{load.keys}, std::ranges::count(owners.keys, node));
        QCOMPARE(std::ptrdiff_t{load.requests}, std::ranges::count(owners.requests, node));
        QVERIFY(isClose(load.fairShare, fairShare(state.cluster, node)));
        if (!owners.positions.empty()) {
            QVERIFY(
                isClose(load.share, static_cast<double>(std::ranges::count(owners.positions, node)) / 600));
        }
        shares += load.share;
    }
    QVERIFY(isClose(shares, state.load.hasShares ? 1 : 0));
}

void checkFlows(const Transition& transition, const Owners& before, const Owners& after) {
    const Migration& migration = transition.migration;
    const obvious::Flows expected = obvious::flows(before.keys, after.keys);
    obvious::Flows actual;
    for (const Flow& flow : migration.flows) {
        actual[{flow.from, flow.to}] = flow.keys;
    }
    QVERIFY(actual == expected);
    QCOMPARE(migration.flows.size(), expected.size());
    QCOMPARE(migration.movedKeys, totalOf(expected));
    QCOMPARE(migration.movedRequests, totalOf(obvious::flows(before.requests, after.requests)));

    const auto unchanged = [&](NodeId id) {
        const Node* earlier = transition.before.cluster.find(id);
        const Node* later = transition.after.cluster.find(id);
        return earlier != nullptr && later != nullptr && *earlier == *later;
    };
    std::size_t needless = 0;
    for (const auto& [nodes, keys] : expected) {
        needless += unchanged(nodes.first) && unchanged(nodes.second) ? keys : 0;
    }
    QCOMPARE(migration.needlessKeys, needless);

    double rises = 0;
    for (const Node& node : transition.after.cluster.nodes) {
        rises += std::max(0.0, fairShare(transition.after.cluster, node.id) -
                                   fairShare(transition.before.cluster, node.id));
    }
    QVERIFY(isClose(migration.evenShare, rises));
}

bool holds(const MovedRange& range, Hash hash) {
    return range.first <= range.last ? range.first <= hash && hash <= range.last
                                     : range.first <= hash || hash <= range.last;
}

// A hash that changed owner is in exactly one range, which names its owners. Any other is in none.
void checkRanges(const Transition& transition, const Owners& before, const Owners& after) {
    const auto& ranges = transition.migration.ranges;
    QVERIFY(std::ranges::is_sorted(ranges, {}, &MovedRange::last));
    const HashSpace space = transition.after.cluster.placement.hash->space;
    std::vector<Hash> hashes = toySpace();
    for (const MovedRange& range : ranges) {
        hashes.insert(hashes.end(),
                      {space.before(range.first), range.first, range.last, space.after(range.last)});
    }
    const std::vector<NodeId> from = ownersAt(*before.scheme, hashes);
    const std::vector<NodeId> to = ownersAt(*after.scheme, hashes);
    for (std::size_t index = 0; index < hashes.size(); ++index) {
        int holders = 0;
        for (const MovedRange& range : ranges) {
            if (holds(range, hashes[index])) {
                QVERIFY(range.from == from[index] && range.to == to[index]);
                ++holders;
            }
        }
        QCOMPARE(holders, from[index] == to[index] ? 0 : 1);
    }
}

// Asks for the owners at every point of the earlier ring, which must hold all those of the later.
std::vector<MovedRange> obviousRanges(const Owners& before, const Owners& after) {
    const HashSpace space = after.cluster.placement.hash->space;
    const obvious::Ring ring(before.cluster);
    std::set<Hash> ends;
    for (const obvious::Ring::Point& point : ring.points()) {
        ends.insert(point.position);
    }
    std::vector<MovedRange> ranges;
    const auto touch = [&](const MovedRange& range, const MovedRange& next) {
        return space.after(range.last) == next.first && range.from == next.from && range.to == next.to;
    };
    Hash previous = *ends.rbegin();
    for (const Hash end : ends) {
        const MovedRange range{.first = space.after(std::exchange(previous, end)),
                               .last = end,
                               .from = before.scheme->owner({.hash = end}),
                               .to = after.scheme->owner({.hash = end})};
        if (!ranges.empty() && touch(ranges.back(), range)) {
            ranges.back().last = end;
        } else if (range.from != range.to) {
            ranges.push_back(range);
        }
    }
    if (ranges.size() > 1 && touch(ranges.back(), ranges.front())) {
        ranges.front().first = ranges.back().first;
        ranges.pop_back();
    }
    return ranges;
}

// The entries that a hash is divided among; 0 for a scheme without a table.
std::size_t tableSize(const Cluster& cluster) {
    const PlacementSettings& placement = cluster.placement;
    const std::map<std::string_view, std::size_t> sizes{{"modulo", liveNodes(cluster).size()},
                                                        {"maglev", placement.tableSize},
                                                        {"slots", placement.slotCount}};
    return sizes.contains(placement.scheme->name) ? sizes.at(placement.scheme->name) : 0;
}

void checkTransition(const Transition& transition, const Owners& before, const Owners& after) {
    const Cluster& earlier = before.cluster;
    const Cluster& later = after.cluster;
    QVERIFY(transition.before.cluster == earlier && transition.after.cluster == later);
    checkLoad(transition.before, before);
    checkLoad(transition.after, after);
    checkFlows(transition, before, after);

    const Migration& migration = transition.migration;
    const bool oneHash = earlier.placement.hash == later.placement.hash;
    const auto both = [&](std::string_view scheme) {
        return earlier.placement.scheme->name == scheme && later.placement.scheme->name == scheme;
    };
    const bool comparable =
        both("ring") || both("modulo") || (tableSize(later) > 0 && tableSize(later) == tableSize(earlier));
    const bool allOrNothing = !transition.before.hasLiveNode() || !transition.after.hasLiveNode();
    QCOMPARE(migration.movedShare.has_value(), (oneHash && comparable) || allOrNothing);
    QCOMPARE(migration.hasRanges, oneHash && both("ring"));
    if (migration.movedShare && !before.positions.empty() && !after.positions.empty()) {
        const auto moved = static_cast<double>(totalOf(obvious::flows(before.positions, after.positions)));
        QVERIFY(isClose(*migration.movedShare, moved / 600));
    }
    if (migration.hasRanges) {
        checkRanges(transition, before, after);
    }
}

void checkStep(Evaluator& evaluator, const Scenario& scenario, std::size_t step) {
    checkTransition(evaluator.step(scenario, step), Owners(scenario, step == 0 ? 0 : step - 1),
                    Owners(scenario, step));
}

Transition moduloResized(std::size_t from, std::size_t to) {
    Scenario scenario = evenUnder("modulo", std::max(from, to), 500);
    Cluster after = scenario.start;
    scenario.start.nodes.resize(from);
    after.nodes.resize(to);
    Evaluator evaluator;
    return evaluator.advance(evaluator.state(scenario, 0), after);
}

Scenario enoughPointsForThreads(const char* hash) {
    Scenario scenario = evenScenario(2, 70'000, 3'000);
    scenario.start.placement.hash = &hashNamed(hash);
    return scenario;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void firstExampleMovesOneKey() {
        const Scenario scenario = example("first-ring.json");
        const Transition transition = Evaluator().step(scenario, 1);
        std::vector<Hash> hashes;
        std::vector<NodeId> before;
        std::vector<NodeId> after;
        for (const std::string& key : requestedKeys(*scenario.keys.set)) {
            hashes.push_back((*scenario.start.placement.hash)(key));
            before.push_back(transition.before.ownerOf(key));
            after.push_back(transition.after.ownerOf(key));
        }
        QCOMPARE(hashes, (std::vector<Hash>{544, 12, 132, 19}));
        QCOMPARE(namesOf(scenario.start, before), "A A B A");
        QCOMPARE(namesOf(scenario.start, after), "A A D A");

        const Migration& migration = transition.migration;
        const NodeId b = idOf(scenario, "B");
        const NodeId d = idOf(scenario, "D");
        QVERIFY(std::ranges::equal(migration.ranges, std::vector<MovedRange>{{101, 150, b, d}}));
        QVERIFY(std::ranges::equal(migration.flows, std::vector<Flow>{{b, d, 1}}));
        QCOMPARE(soleMovedKey(transition.before, transition.after, migration).value_or(""), "product:7");
    }

    void oneEvaluatorEqualsTheObviousWayInAnyOrder() {
        forRandomScenariosOfEveryScheme(6, [](Scenario& scenario, RandomScenarios& random) {
            Evaluator evaluator;
            for (int round = 0; round < 8; ++round) {
                checkStep(evaluator, scenario, random.below(scenario.steps.size() + 1));
                const std::vector<NodeId> nodes = nodesEverPresent(scenario);
                if (round % 3 == 1) {
                    // One new name sorts before the usual ones and one after, which reorders ties.
                    renameNode(scenario, nodes[random.below(nodes.size())],
                               (round == 1 ? "A" : "ü") + std::to_string(round));
                } else if (round == 5) {
                    scenario.keys = KeySource::pattern("other:{}", random.below(100));
                }
            }
        });
    }

    void advancingStepByStepEqualsTheObviousWay() {
        forRandomScenariosOfEveryScheme(5, [](Scenario& scenario, RandomScenarios& /*random*/) {
            Evaluator evaluator;
            State state = evaluator.state(scenario, 0);
            Owners before(scenario, 0);
            for (std::size_t step = 1; step <= scenario.steps.size(); ++step) {
                Owners after(scenario, step);
                const Transition transition = evaluator.advance(state, after.cluster);
                checkTransition(transition, before, after);
                state = transition.after;
                before = std::move(after);
            }
        });
    }

    // Under the toy hash every position is a tie of hundreds of points.
    void ringsComparedOnSeveralThreadsEqualTheObviousWay() {
        for (const char* hash : {"xxh3", "toy"}) {
            Scenario scenario = enoughPointsForThreads(hash);
            const NodeId first = scenario.start.nodes[0].id;
            const NodeId second = scenario.start.nodes[1].id;
            scenario.steps = {{.weight = {{first, 0.001}}}, {.fail = {first, second}}};
            Evaluator evaluator;
            for (const std::size_t step : {1, 2}) {
                const Transition transition = evaluator.step(scenario, step);
                const Owners before(scenario, step - 1);
                const Owners after(scenario, step);
                checkLoad(transition.before, before);
                checkFlows(transition, before, after);
                QVERIFY(std::ranges::equal(transition.migration.ranges, obviousRanges(before, after)));
                QVERIFY(isClose(transition.migration.movedShare.value_or(-1),
                                step == 2 ? 1
                                          : transition.before.load.nodes[first].share -
                                                transition.after.load.nodes[first].share));
            }
        }
    }

    void ringsMergedOnSeveralThreadsEqualFreshOnes() {
        for (const char* hash : {"xxh3", "toy"}) {
            Scenario scenario = enoughPointsForThreads(hash);
            const NodeId first = scenario.start.nodes[0].id;
            const NodeId second = scenario.start.nodes[1].id;
            scenario.steps = {{.weight = {{second, 1.1}}}, {.weight = {{first, 1.2}, {second, 0.3}}}};
            Evaluator evaluator;
            for (const std::size_t step : {0, 1, 2}) {
                const State merged = evaluator.state(scenario, step);
                const State fresh = Evaluator().state(scenario, step);
                QVERIFY(std::ranges::equal(merged.placement->ring()->points(),
                                           fresh.placement->ring()->points()));
                QVERIFY(std::ranges::equal(std::as_bytes(merged.placement->ring()->arcs()),
                                           std::as_bytes(fresh.placement->ring()->arcs())));
            }
        }
    }

    void keysCountedOnSeveralThreadsEqualTheObviousWay() {
        Scenario scenario = scenarioWith(R"("placement": {"vnodes": 20},
            "nodes": [{"name": "a"}, {"name": "b", "weight": 2}],
            "steps": [{"add": [{"name": "c"}]}, {"placement": {"scheme": "modulo"}}, {"placement": {"hash": "crc32"}}])");
        const Texts keys = obvious::patternKeys("k", 70000);
        std::vector<std::string_view> requests(keys.begin(), keys.end());
        requests.insert(requests.end(), keys.end() - 5000, keys.end());
        scenario.keys = KeySource::list(requests);
        Evaluator evaluator;
        for (const std::size_t step : {1, 2, 3}) {
            checkStep(evaluator, scenario, step);
        }
    }

    void rangeAcrossZeroIsOneRange() {
        Scenario scenario = example("first-ring.json");
        scenario.steps = {{.remove = {idOf(scenario, "A")}}};
        QVERIFY(std::ranges::equal(
            Evaluator().step(scenario, 1).migration.ranges,
            std::vector<MovedRange>{{501, 100, idOf(scenario, "A"), idOf(scenario, "B")}}));
    }

    void withNoLiveNodeEverythingGoesToNone() {
        for (const Scheme& scheme : schemes()) {
            Scenario scenario = evenScenario(2, 4, 50);
            scenario.start.placement.scheme = &scheme;
            scenario.steps = {{.fail = nodesEverPresent(scenario)}};
            const Transition transition = Evaluator().step(scenario, 1);
            QCOMPARE(transition.after.load.nodes[NodeId::None].keys, 50U);
            QCOMPARE(transition.after.load.peak(Measure::Keys).node, NodeId::None);
            QVERIFY(transition.after.placement->lookUp({.hash = 0}, 3).nodes.empty());
            QCOMPARE(transition.migration.movedKeys, 50U);
            QCOMPARE(transition.migration.needlessKeys, 0U);
            QVERIFY(isClose(transition.migration.movedShare.value_or(-1), 1));
        }
    }

    void moduloMovesAllButGcdOverMax() {
        for (std::size_t from = 1; from <= 12; ++from) {
            for (std::size_t to = 1; to <= 12; ++to) {
                const Transition transition = moduloResized(from, to);
                const double stays =
                    static_cast<double>(std::gcd(from, to)) / static_cast<double>(std::max(from, to));
                QVERIFY(isClose(transition.migration.movedShare.value_or(-1), 1 - stays));
                QCOMPARE(contrastWithModulo(transition.before, transition.after).movedKeys,
                         transition.migration.movedKeys);
            }
        }
    }

    void peakIsMeasuredAgainstWeight() {
        const Scenario scenario = scenarioWith(R"("placement": {"hash": "toy"},
            "nodes": [{"name": "light", "positions": [199]}, {"name": "heavy", "weight": 3, "positions": [599]}])");
        const Peak peak = stateOf(scenario).load.peak(Measure::HashSpace);
        QCOMPARE(peak.node, idOf(scenario, "light"));
        QCOMPARE(peak.ratio, 4.0 / 3);
    }

    // More moves than a tally holds before it first combines them.
    void tallySumsAndRanksFlows() {
        FlowTally tally(4);
        for (std::size_t move = 0; move < 1200000; ++move) {
            tally.add({.from = nodeAt(2 - move % 2), .to = nodeAt(move % 3 == 0 ? 0 : 3), .keys = 1});
        }
        const BigVector<Flow> flows = tally.sum();
        QCOMPARE(flows.size(), 4U);
        QVERIFY(largestFlows(flows, 3) == (std::vector<Flow>{{nodeAt(1), nodeAt(3), 400000},
                                                             {nodeAt(2), nodeAt(3), 400000},
                                                             {nodeAt(1), nodeAt(0), 200000}}));
    }

    void largestFlowsAreTheStartOfAllOfThemSorted() {
        RandomScenarios random(1);
        for (const std::size_t sizes : {1, 5, 1000}) {
            std::vector<Flow> flows(600);
            for (std::size_t pair = 0; pair < flows.size(); ++pair) {
                flows[pair] = {.from = nodeAt(pair * 7 % 20),
                               .to = nodeAt(30 - pair / 20),
                               .keys = static_cast<std::uint32_t>(1 + random.below(sizes))};
            }
            std::vector<Flow> sorted = flows;
            std::ranges::sort(sorted, {},
                              [](const Flow& flow) { return std::tuple(~flow.keys, flow.from, flow.to); });
            for (const std::size_t most : {0, 1, 10, 299, 599, 600, 601}) {
                QVERIFY(std::ranges::equal(largestFlows(flows, most),
                                           std::span(sorted).first(std::min(most, sorted.size()))));
            }
        }
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
