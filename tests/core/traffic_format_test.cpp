#include "core/formats/scenario_format.h"
#include "tests/core/random_traffic.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

Scenario withTraffic(const std::string& members) {
    return scenarioWith(R"("nodes": [{"name": "a"}], "traffic": {)" + members + "}");
}

std::string memberFor(const TrafficNumber& number, double value) {
    const std::string member = '"' + std::string(number.name) + "\": " + std::to_string(value);
    return number.remedy ? R"("remedies": {")" + std::string(nameOf(*number.remedy)) + "\": {" + member + "}}"
                         : member;
}

void checkRoundTrip(const Scenario& scenario) {
    const Scenario read = parse(writeScenario(scenario));
    QVERIFY(read.traffic == scenario.traffic);
    QVERIFY(read.steps == scenario.steps);
}

void checkRefused(const std::string& members, Fault fault, const std::string& field) {
    const Problem problem = problemOf([&] { withTraffic(members); }).value_or(Problem(Fault::CannotRead));
    QVERIFY2(problem.fault == fault, members.c_str());
    QCOMPARE(problem.place.field, "traffic." + field);
}

} // namespace

class TrafficFormatTest : public QObject {
    Q_OBJECT

private slots:
    void randomTrafficReadsBackEqual() {
        forRandomTraffic(200, [](Scenario& scenario, RandomScenarios& random) {
            scenario.traffic.store = random.below(2) == 0;
            checkRoundTrip(scenario);
        });
    }

    void everyNumberReadsBackAtBothEndsOfItsRange() {
        for (const TrafficNumber& number : trafficNumbers()) {
            for (const double value : {number.least, number.most}) {
                const Scenario scenario = withTraffic(memberFor(number, value));
                QCOMPARE(scenario.traffic.*number.member, value);
                checkRoundTrip(scenario);
            }
        }
    }

    void everyNumberIsRefusedOutsideItsRange() {
        for (const TrafficNumber& number : trafficNumbers()) {
            const bool whole = number.kind == TrafficNumber::Kind::Whole;
            const std::string field =
                (number.remedy ? "remedies." + std::string(nameOf(*number.remedy)) + "." : "") +
                std::string(number.name);
            for (const double value :
                 {number.least - 1, number.most + 1, number.least + (whole ? 0.5 : -1e-4)}) {
                checkRefused(memberFor(number, value), whole ? Fault::WholeOutOfRange : Fault::OutOfRange,
                             field);
            }
        }
    }

    void aScenarioWithoutTrafficIsWrittenWithoutIt() {
        const Scenario scenario = scenarioWith(R"("nodes": [{"name": "a"}], "steps": [{"fail": ["a"]}])");
        QVERIFY(scenario.traffic == Traffic{});
        const QString text = QString::fromStdString(writeScenario(scenario));
        QVERIFY2(!text.contains("traffic") && !text.contains(R"("at")"), qPrintable(text));
    }

    void shortFormsAreRead() {
        QCOMPARE(withTraffic(R"("zipf": 0.5)").traffic.workload, Workload::Zipf);
        QCOMPARE(withTraffic(R"("cache_keys": null)").traffic.cacheKeys, unlimited);
        const std::map<Remedy, bool> expected{{Remedy::Ring, true},
                                              {Remedy::Rollout, false},
                                              {Remedy::Coalescing, false},
                                              {Remedy::Expiry, true}};
        const Scenario scenario = withTraffic(
            R"("remedies": {"ring": true, "coalescing": false, "expiry": {"seconds": 2}, "rollout": {"on": false}})");
        QVERIFY(scenario.traffic.remedies == expected);
    }

    void senselessFieldsAreRefusedByName() {
        checkRefused(R"("rate": null)", Fault::ExpectedNumber, "rate");
        checkRefused(R"("warm": 1)", Fault::ExpectedBoolean, "warm");
        checkRefused(R"("workload": "bursts")", Fault::UnknownChoice, "workload");
        checkRefused(R"("rates": 1)", Fault::UnknownField, "rates");
        checkRefused(R"("remedies": {"luck": true})", Fault::UnknownField, "remedies.luck");
        checkRefused(R"("remedies": {"expiry": {"count": 1}})", Fault::UnknownField, "remedies.expiry.count");
        checkRefused(R"("remedies": {"expiry": 5})", Fault::ExpectedObject, "remedies.expiry");
        checkRefused(R"("capacities": {"b": 5})", Fault::UnknownNode, "capacities");
        checkRefused(R"("capacities": {"a": 0})", Fault::OutOfRange, "capacities.a");
    }
};

QTEST_GUILESS_MAIN(TrafficFormatTest)
#include "traffic_format_test.moc"
