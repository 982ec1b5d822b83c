#include "core/traffic/demand.h"
#include "core/traffic/simulate.h"
#include "tests/core/fixtures.h"

#include <QTest>

#include <numeric>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

std::vector<double> countsOf(const Demand& demand, Tick first, Tick requests) {
    std::vector<double> counts(demand.keyCount());
    std::vector<KeyId> keys(100);
    for (Tick tick = first; tick < first + requests; tick += 100) {
        demand.draw(tick, keys);
        std::ranges::for_each(keys, [&](KeyId key) { ++counts.at(key); });
    }
    return counts;
}

// Each count on its own, and then all together by chi-squared.
void checkDrawnBy(const Demand& demand, const std::vector<double>& weights) {
    constexpr Tick requests = 200'000;
    const std::vector<double> counts = countsOf(demand, 0, requests);
    const double total = std::reduce(weights.begin(), weights.end());
    QCOMPARE(counts.size(), weights.size());
    double squares = 0;
    double terms = 0;
    for (KeyId key = 0; key < counts.size(); ++key) {
        QCOMPARE(demand.popularity(key), weights[key] / total);
        const double expected = requests * weights[key] / total;
        checkNear(counts[key], expected, 5 * std::sqrt(expected) + 2);
        if (expected >= 10) {
            squares += std::pow(counts[key] - expected, 2) / expected;
            ++terms;
        }
    }
    QVERIFY(squares < terms + 5 * std::sqrt(2 * terms));
}

} // namespace

class DemandTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreDrawnByZipfsLaw() {
        for (const std::size_t keys : {1, 2, 7, 1'000}) {
            for (const double exponent : {0.0, 0.01, 0.5, 1.0, 1.5, 2.0, 3.0}) {
                Scenario scenario = evenScenario(1, 1, keys);
                scenario.traffic = {.workload = Workload::Zipf, .zipf = exponent};
                std::vector<double> weights;
                while (weights.size() < keys) {
                    weights.push_back(1 / std::pow(weights.size() + 1, exponent));
                }
                checkDrawnBy(Demand(scenario, 1), weights);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("%1 keys, %2").arg(keys).arg(exponent)));
            }
        }
    }

    void repeatsInAListCountUnlessTheDrawIsUniform() {
        Scenario scenario;
        scenario.keys = KeySource::list(std::vector<std::string_view>{"a", "b", "a", "c", "a", "b"});
        checkDrawnBy(Demand(scenario, 1), {3, 2, 1});
        scenario.traffic.workload = Workload::Uniform;
        checkDrawnBy(Demand(scenario, 1), {1, 1, 1});
    }

    void theColdestKeyTurnsHotOnTime() {
        Scenario scenario = evenScenario(1, 1, 1'000);
        scenario.traffic = {
            .workload = Workload::HotKey, .rate = 10'000, .zipf = 2, .hotAt = 3, .hotShare = 0.3};
        const Demand demand(scenario, 4);
        QCOMPARE(countsOf(demand, 20'000, 10'000).back(), 0);
        checkNear(countsOf(demand, 30'000, 10'000).back(), 3'000, 200);
    }

    void risingIdsStayAmongTheMostRecent() {
        Scenario scenario = evenScenario(1, 1, 100);
        scenario.traffic = {.workload = Workload::Rising, .rate = 10'000, .newKeys = 10, .recentKeys = 20};
        const std::vector<double> counts = countsOf(Demand(scenario, 6), 50'000, 10'000);
        for (std::size_t key = 0; key < counts.size(); ++key) {
            QCOMPARE(counts[key] > 0, key >= 130 && key < 159);
        }
    }

    void risingIdsAllGoToOneRangeAndSpreadOverARing() {
        Scenario scenario = evenUnder("range", 4, 5'000);
        scenario.traffic = {.workload = Workload::Rising, .rate = 1'000, .recentKeys = 400, .seconds = 8};
        QCOMPARE(simulate(scenario).seconds.back().busiestRequests, 1'000U);
        scenario.traffic.remedies[Remedy::Ring] = true;
        checkNear(simulate(scenario).seconds.back().busiestRequests, 300, 50);
    }
};

QTEST_GUILESS_MAIN(DemandTest)
#include "demand_test.moc"
