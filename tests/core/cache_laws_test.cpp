#include "core/traffic/backend.h"
#include "core/traffic/simulate.h"
#include "tests/core/fixtures.h"

#include <QTest>

#include <numeric>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

// Che, Tung and Wang (2002): a key stays in an LRU cache for one fixed time after its last request.
double cheHitRatio(std::size_t keys, double exponent, double room) {
    std::vector<double> rates;
    while (rates.size() < keys) {
        rates.push_back(std::pow(rates.size() + 1, -exponent));
    }
    double tooShort = 0;
    double tooLong = 1e9;
    double hits = 0;
    for (int halving = 0; halving < 50; ++halving) {
        const double time = std::midpoint(tooShort, tooLong);
        double held = hits = 0;
        for (const double rate : rates) {
            held -= std::expm1(-rate * time);
            hits -= rate * std::expm1(-rate * time);
        }
        (held < room ? tooShort : tooLong) = time;
    }
    return hits / std::reduce(rates.begin(), rates.end());
}

std::size_t movedKeys(const Scenario& scenario) {
    const Texts keys = requestedKeys(*scenario.keys.set);
    const auto ownersAfter = [&](std::size_t step) {
        return obvious::owners(*obvious::textbookAt(scenario, step), *scenario.start.placement.hash, keys);
    };
    const std::vector<NodeId> before = ownersAfter(0);
    return std::transform_reduce(before.begin(), before.end(), ownersAfter(1).begin(), std::size_t{0},
                                 std::plus{}, std::not_equal_to{});
}

} // namespace

class CacheLawsTest : public QObject {
    Q_OBJECT

private slots:
    void steadyHitRatioIsNearChesApproximation() {
        for (const double exponent : {0.0, 0.6, 1.0, 1.4}) {
            for (const double room : {100, 1'000}) {
                Scenario scenario = evenScenario(1, 1, 4'000);
                scenario.traffic = {.workload = Workload::Zipf,
                                    .rate = 40'000,
                                    .zipf = exponent,
                                    .seconds = 3,
                                    .cacheKeys = room};
                checkNear(simulate(scenario).seconds.back().hitRatio(), cheHitRatio(4'000, exponent, room),
                          0.01);
            }
        }
    }

    // The second has fewer requests than the cache has room, so only the start can explain its hits.
    void aWarmStartIsSteadyFromTheFirstSecond() {
        for (const double exponent : {0.0, 0.6, 1.0}) {
            Scenario scenario = evenScenario(1, 1, 20'000);
            scenario.traffic = {.workload = Workload::Zipf,
                                .rate = 4'000,
                                .zipf = exponent,
                                .seconds = 1,
                                .cacheKeys = 5'000};
            const double steady = cheHitRatio(20'000, exponent, 5'000);
            QVERIFY(simulate(scenario).total().hitRatio() < steady - 0.1);
            scenario.traffic.warm = true;
            checkNear(simulate(scenario).total().hitRatio(), steady, 0.025);
        }
    }

    void aWarmStartAllowsForWritesAndExpiry() {
        Scenario scenario = evenScenario(3, 20, 10'000);
        scenario.traffic = {
            .workload = Workload::Uniform, .warm = true, .rate = 5'000, .writeShare = 0.2, .seconds = 20};
        scenario.traffic.expirySeconds = 4;
        for (const bool expires : {false, true}) {
            scenario.traffic.remedies[Remedy::Expiry] = expires;
            const Run run = simulate(scenario);
            checkNear(run.seconds.front().hitRatio(), run.seconds.back().hitRatio(), 0.025);
        }
    }

    void eachMovedKeyCostsExactlyOneBackendRead() {
        for (const Scheme& scheme : schemes()) {
            Scenario scenario = scenarioWith(R"(
                "nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "keys": {"count": 300},
                "placement": {"vnodes": 20, "table_size": 251, "slots": 256},
                "steps": [{"at": 1, "add": [{"name": "d"}]}], "traffic": {"warm": true, "rate": 2000, "run_s": 4})");
            scenario.start.placement.scheme = &scheme;
            const std::size_t moved = movedKeys(scenario);
            QCOMPARE(simulate(scenario).total().backend, moved);
            scenario.traffic.backendLatencyMs = 300;
            QVERIFY(simulate(scenario).total().backend > 2 * moved);
            scenario.traffic.remedies[Remedy::Coalescing] = true;
            QCOMPARE(simulate(scenario).total().backend, moved);
        }
    }

    void coalescingNeverHasTwoFetchesOfAKeyInFlightAtANode() {
        const Traffic traffic{.rate = 1'000,
                              .backendLatencyMs = 15,
                              .backendCapacity = 400,
                              .remedies = {{Remedy::Coalescing, true}}};
        std::vector<Second> seconds(20);
        Backend backend(traffic, 8, seconds);
        RandomScenarios random(1);
        std::map<std::pair<KeyId, NodeId>, int> inFlight;
        for (Tick now = 0; now < 20'000; ++now) {
            backend.deliver(now, [&](const Backend::Fetch& fetch) { --inFlight[{fetch.key, fetch.node}]; });
            const auto key = static_cast<KeyId>(random.below(8));
            const NodeId node = nodeAt(1 + random.below(3));
            int& fetches = inFlight[{key, node}];
            const Outcome outcome = backend.fetch(now, key, node, 0, seconds[now / 1'000]);
            QCOMPARE(outcome, fetches == 0 ? Outcome::Fetched : Outcome::Coalesced);
            fetches += outcome == Outcome::Fetched ? 1 : 0;
        }
        QVERIFY(seconds.back().backend > 300 && seconds.back().backend < 500);
    }
};

QTEST_GUILESS_MAIN(CacheLawsTest)
#include "cache_laws_test.moc"
