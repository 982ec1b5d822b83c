#include "core/base/named_table.h"
#include "core/traffic/figures.h"
#include "core/traffic/remedies.h"
#include "core/traffic/simulate.h"
#include "tests/core/fixtures.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

Q_DECLARE_METATYPE(Figure)

class TrafficExamplesTest : public QObject {
    Q_OBJECT

private slots:
    // The last word of a row's name is the remedy on trial.
    void remedyImprovesItsFigure_data() {
        QTest::addColumn<Figure>("figure");
        using enum Figure;
        QTest::newRow("miss-storm ring") << PeakBackend;
        QTest::newRow("miss-storm ring rollout") << PeakBackend;
        QTest::newRow("miss-storm refill_limit") << PeakBackend;
        QTest::newRow("hot-key hot_copies") << Errors;
        QTest::newRow("hot-key client_cache") << BusiestNode;
        QTest::newRow("hot-key coalescing") << PeakBackend;
        QTest::newRow("node-failure health_checks") << Errors;
        QTest::newRow("node-failure replicas") << Errors;
        QTest::newRow("node-failure vnodes") << BusiestNode;
        QTest::newRow("cascade vnodes") << Crashes;
        QTest::newRow("cascade bounded_load") << Crashes;
        QTest::newRow("cascade spare_capacity") << Crashes;
        QTest::newRow("unequal-nodes weights") << Errors;
        QTest::newRow("stale-return flush_on_return") << StaleReads;
        QTest::newRow("stale-return expiry") << StaleReads;
        QTest::newRow("store-copy bandwidth_limit") << Errors;
        QTest::newRow("hot-range ring") << BusiestNode;
    }
    void remedyImprovesItsFigure() {
        QFETCH(const Figure, figure);
        const QString with = QTest::currentDataTag();
        const Figures& before = figuresOf(with.section(u' ', 0, -2));
        const Figures& after = figuresOf(with);
        QVERIFY2(after[figure] < 0.8 * before[figure],
                 qPrintable(QString("from %1 to %2").arg(before[figure]).arg(after[figure])));
        QCOMPARE(std::ranges::count(differences(before, after), figure), 1);
        QVERIFY(!before.stillWarming);
    }

    void virtualNodesDoNothingForAHotKey() {
        const Figures& before = figuresOf("hot-key");
        const Figures& after = figuresOf("hot-key vnodes");
        QVERIFY(after[Figure::BusiestNode] > 1.3);
        QCOMPARE(std::ranges::count(differences(before, after), Figure::BusiestNode), 0);
    }

    // A key is known to be hot only after a second of it, so the peak stays and all that follows is cured.
    void copiesOfAHotKeyEndTheOverloadAfterOneSecond() {
        Scenario scenario = example("hot-key.json");
        scenario.traffic.seconds = scenario.traffic.hotAt + 4;
        scenario.traffic.remedies[Remedy::HotCopies] = true;
        const Run run = simulate(scenario);
        QCOMPARE(
            std::ranges::count_if(run.seconds, [](const Second& second) { return second.busiestUse > 1; }),
            1);
        QVERIFY(run.frames.back().hottest.front().spread);
    }

    void limitsHaveTheirCosts() {
        QVERIFY(figuresOf("miss-storm refill_limit").total[Outcome::Refused] > 0);
        const Figures& fast = figuresOf("store-copy");
        const Figures& slow = figuresOf("store-copy bandwidth_limit");
        QVERIFY(slow[Figure::CopyTime] > 3 * fast[Figure::CopyTime]);
        checkNear(slow.bytesCopied, fast.bytesCopied, 1);
    }

    void theCascadeTakesEveryNodeAndEachRemedyPreventsIt() {
        QCOMPARE(figuresOf("cascade")[Figure::Crashes], 5);
        for (const char* name : {"cascade vnodes", "cascade bounded_load", "cascade spare_capacity"}) {
            QCOMPARE(figuresOf(name)[Figure::Crashes], 0);
        }
    }

private:
    // An example's name, then remedies that it puts forward. Each is played once.
    const Figures& figuresOf(const QString& words) {
        if (!played_.contains(words)) {
            QStringList names = words.split(u' ');
            Scenario scenario = example(names.takeFirst().toStdString() + ".json");
            for (const QString& name : names) {
                const Remedy remedy = findNamed(remedies(), name.toStdString())->value;
                QTest::qVerify(applies(remedy, scenario), "applies", qPrintable(name), __FILE__, __LINE__);
                scenario.traffic.remedies.at(remedy) = true;
            }
            played_.emplace(words, simulate(scenario));
        }
        return played_.at(words);
    }

    std::map<QString, Figures> played_;
};

QTEST_GUILESS_MAIN(TrafficExamplesTest)
#include "traffic_examples_test.moc"
