#include "core/base/limits.h"
#include "core/traffic/figures.h"
#include "core/traffic/simulate.h"
#include "tests/core/random_traffic.h"

#include <QTest>

#include <future>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

std::optional<Fault> faultWith(const Traffic& traffic, std::size_t keys = 100, std::size_t steps = 0) {
    Scenario scenario = evenScenario(4, 10, keys);
    scenario.traffic = traffic;
    scenario.steps.resize(steps);
    return faultOf([&] { simulate(scenario); });
}

} // namespace

class TrafficLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void eachDeclaredSizeIsRefusedByItsLimit() {
        QCOMPARE(faultWith({}, 0), Fault::NoKeys);
        QCOMPARE(faultWith({.workload = Workload::Trace}, 0), Fault::NoKeys);
        QCOMPARE(faultWith({.rate = std::nan("")}), Fault::OutOfRange);
        QCOMPARE(faultWith({}, 100, limits::steps + 1), Fault::TooManySteps);
        QCOMPARE(faultWith({.rate = 1, .stepEvery = 500'001}, 100, 1), Fault::RunTooLong);
        QCOMPARE(faultWith({.rate = 1e9, .seconds = 4.001}), Fault::TooManyRequests);
        QCOMPARE(faultWith({.workload = Workload::Rising, .newKeys = 1e6, .seconds = 50}),
                 Fault::TooManyKeys);
        QCOMPARE(faultWith({.replicas = 4, .remedies = {{Remedy::Replicas, true}}}, limits::keys),
                 Fault::TooManyValues);
        QCOMPARE(faultWith({.vnodes = limits::points, .remedies = {{Remedy::VirtualNodes, true}}}),
                 Fault::TooManyPoints);
    }

    // No progress at all shows that nothing was played first.
    void aRemedyThatOutgrowsALimitLaterIsRefusedAtOnce() {
        Scenario scenario = evenScenario(2, 10, 100);
        scenario.steps = {{.weight = {{idOf(scenario, "cache-0"), 1e6}}}};
        scenario.traffic = {.vnodes = 100, .remedies = {{Remedy::VirtualNodes, true}}};
        std::atomic<double> progress = 0;
        QCOMPARE(faultOf([&] { simulate(scenario, Work({}, progress)); }), Fault::TooManyPoints);
        QCOMPARE(progress.load(), 0);
    }

    // Under the sanitizers, this is also a search for overflows.
    void numbersAtTheEndsOfTheirRangesGiveSoundRuns() {
        forRandomTraffic(150, [](Scenario& scenario, RandomScenarios& random) {
            Traffic& traffic = scenario.traffic;
            traffic.store = random.below(4) == 0;
            for (const TrafficNumber& number : trafficNumbers()) {
                const auto costly = {&Traffic::rate, &Traffic::newKeys, &Traffic::stepEvery,
                                     &Traffic::seconds, &Traffic::vnodes};
                const bool mayBeMost = std::ranges::count(costly, number.member) == 0;
                if (random.below(3) == 0) {
                    traffic.*number.member = mayBeMost && random.below(2) == 0 ? number.most : number.least;
                }
            }
            const Figures figures(simulate(scenario));
            QVERIFY(figures.total.requests > 0 && figures.total.errors() <= figures.total.requests);
            QVERIFY(std::ranges::all_of(figures.values, [](double value) { return value >= 0; }));
        });
    }

    void aRunReportsProgressAndCanBeCancelledMidway() {
        for (const bool store : {false, true}) {
            Scenario scenario = evenScenario(4, 10, 100);
            scenario.traffic = {.store = store, .rate = 1e9, .seconds = 4};
            std::stop_source stop;
            std::atomic<double> progress = 0;
            auto run =
                std::async(std::launch::async, [&] { simulate(scenario, Work(stop.get_token(), progress)); });
            while (progress <= 0.05 &&
                   run.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
            }
            stop.request_stop();
            QVERIFY_THROWS_EXCEPTION(Cancelled, run.get());
            QVERIFY(progress > 0.05 && progress < 0.9);
        }
    }
};

QTEST_GUILESS_MAIN(TrafficLimitsTest)
#include "traffic_limits_test.moc"
