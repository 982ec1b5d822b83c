#include "core/analysis/evaluator.h"
#include "core/keys/key_collector.h"
#include "core/keys/text_order.h"
#include "tests/core/fixtures.h"

#include <QTest>

#include <latch>
#include <thread>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

std::shared_ptr<const KeySet> collect(std::initializer_list<std::string_view> pieces) {
    KeyCollector collector;
    for (const std::string_view piece : pieces) {
        collector.addLines(piece);
    }
    return std::move(collector).finish();
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void linesMayBeCutAnywhere() {
        constexpr std::string_view text = "\none\r\ntwo\rthree\n\r\n\none\nlast";
        const Texts expected{"one", "two", "three", "one", "last"};
        for (std::size_t first = 0; first <= text.size(); ++first) {
            for (std::size_t second = first; second <= text.size(); ++second) {
                const auto keys =
                    collect({text.substr(0, first), text.substr(first, second - first), text.substr(second)});
                QCOMPARE(requestedKeys(*keys), expected);
            }
        }
    }

    void everyOtherByteIsTheKey() {
        QCOMPARE(distinctKeys(*collect({"a\n a\na \nA\n \n\t\n# b\n007\n7\né\ne\u0301\n"})),
                 (Texts{"a", " a", "a ", "A", " ", "\t", "# b", "007", "7", "é", "e\u0301"}));
    }

    void blankTextHasNoKeys() {
        QCOMPARE(collect({})->requestCount(), 0U);
        QCOMPARE(collect({"\r\n\n"})->requestCount(), 0U);
    }

    // Enough keys that the table grows many times, and that some share their 32-bit tag.
    void repeatsAreMoreRequests() {
        const Texts distinct = obvious::patternKeys("k", 200000);
        std::vector<std::string_view> requests(distinct.begin(), distinct.end());
        for (std::size_t key = 0; key < distinct.size(); key += 3) {
            requests.emplace_back(distinct[key]);
        }
        const auto keys = KeySource::list(requests).set;
        QVERIFY(distinctKeys(*keys) == distinct);
        QVERIFY(std::ranges::equal(requestedKeys(*keys), requests));
        for (std::size_t key = 0; key < distinct.size(); ++key) {
            QCOMPARE(keys->requestsFor(key), key % 3 == 0 ? 2U : 1U);
        }
    }

    void patternCountsFromZero() {
        const KeySet keys("user:{}", 1001);
        QCOMPARE(requestedKeys(keys), obvious::patternKeys("user:", 1001));
        QCOMPARE(keys.text(1000), "user:1000");
        QVERIFY(!keys.hasRepeats());
    }

    void indexCountsKeysAndRequestsOfARange() {
        // Under the toy hash, a key of one byte hashes to that byte.
        const KeyIndex index(collect({"e\na\nc\ne\ne\na"}), hashNamed("toy"));
        QVERIFY(std::ranges::equal(index.hashes(), std::vector<Hash>{'a', 'c', 'e'}));
        const std::vector<Hash> positions{0, 'a', 'b', 'e', 599};
        std::vector<std::uint32_t> counts(positions.size());
        index.countUpTo(positions, counts.data());
        QCOMPARE(counts, (std::vector<std::uint32_t>{0, 1, 1, 3, 3}));
        QCOMPARE(index.requestsBetween(0, 1), 2U);
        QCOMPARE(index.requestsBetween(1, 3), 4U);
    }

    // Long shared prefixes, keys that are prefixes of others, NULs and high bytes.
    void textOrderIsBytewise() {
        RandomScenarios random(1);
        Texts texts(5'000);
        for (std::string& text : texts) {
            text.assign(random.below(23), 'p');
            for (std::size_t more = random.below(6); more > 0; --more) {
                text += std::string_view("\0pq\xFF", 4)[random.below(4)];
            }
        }
        for (const KeySource& keys :
             {KeySource::list(std::vector<std::string_view>(texts.begin(), texts.end())),
              KeySource::pattern("user:{}", 70'000), KeySource::pattern("{}", 1),
              KeySource::pattern("{}", 0)}) {
            Texts expected = distinctKeys(*keys.set);
            std::ranges::sort(expected);
            QVERIFY(std::ranges::equal(sortByText(*keys.set, {}), expected, {},
                                       [&](std::uint32_t key) { return keys.set->text(key); }));
        }
    }

    void batchesCoverEveryKeyOnce() {
        std::vector<std::atomic<int>> visits(150001);
        forEachBatch(visits.size(), {}, [&](Chunk batch) {
            for (std::atomic<int>& count : std::span(visits).subspan(batch.first, batch.count)) {
                ++count;
            }
        });
        QVERIFY(std::ranges::all_of(visits, [](const std::atomic<int>& count) { return count == 1; }));
    }

    void progressOfAPartIsScaled() {
        std::atomic<double> progress = 0;
        Work({}, progress).part(0.5, 1).part(0, 0.5).reach(0.5);
        QCOMPARE(progress.load(), 0.625);
    }

    void cancellingStopsEveryWorker() {
        std::stop_source stop; // NOLINT(misc-const-correctness): request_stop is const only in libstdc++
        std::atomic<double> progress = 0;
        std::atomic<std::size_t> chunksDone = 0;
        const auto cancel = [&](Chunk /*chunk*/) {
            stop.request_stop();
            ++chunksDone;
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 forEachChunk(100000, 1, Work(stop.get_token(), progress), cancel));
        QVERIFY(chunksDone <= workerCount());
    }

    void eachChunkIsDoneOnceEvenInsideAnother() {
        constexpr std::size_t side = 101;
        std::vector<int> visits(side * side);
        forEachChunk(side, 1, {}, [&](Chunk row) {
            forEachChunk(side, 7, {}, [&](Chunk cells) {
                for (std::size_t cell = cells.first; cell < cells.first + cells.count; ++cell) {
                    ++visits[row.first * side + cell];
                }
            });
        });
        QCOMPARE(visits, std::vector(side * side, 1));
    }

    void workDoesNotWaitForHelpersThatAreBusy() {
        std::latch allBusy(static_cast<std::ptrdiff_t>(workerCount()));
        std::latch released(1);
        const std::jthread background([&] {
            forEachChunk(workerCount(), 1, {}, [&](Chunk /*chunk*/) {
                allBusy.count_down();
                released.wait();
            });
        });
        allBusy.wait();
        std::vector<std::size_t> workers;
        forEachChunk(3, 1, {}, [&](Chunk chunk) { workers.push_back(chunk.worker); });
        released.count_down();
        QCOMPARE(workers, (std::vector<std::size_t>{0, 0, 0}));
    }

    void repeatsAreFoundThroughoutALongList() {
        constexpr std::uint32_t rows = 200'000;
        constexpr std::uint32_t distinct = 70'001;
        KeyCollector collector;
        std::vector<std::uint32_t> requests(distinct);
        std::uint32_t total = 0;
        for (std::uint32_t row = 0; row < rows; ++row) {
            const std::string key = std::to_string(row % distinct);
            const std::uint64_t count = row < rows / 2 ? 1 : row % 3;
            collector.add(std::vector<std::string_view>{key}, {&count, 1});
            requests[row % distinct] += count;
            total += count;
        }
        const auto keys = std::move(collector).finish();
        QCOMPARE(keys->size(), distinct);
        QCOMPARE(keys->rowCount(), rows);
        QCOMPARE(keys->requestCount(), total);
        for (std::uint32_t key = 0; key < distinct; ++key) {
            QVERIFY(keys->text(key) == std::to_string(key) && keys->requestsFor(key) == requests[key]);
        }
        QCOMPARE(keys->keyOfRequest(rows / 2 - 1), rows / 2 - 1 - distinct);
    }

    void evaluatorIsSoundAfterCancelling() {
        Scenario scenario = evenScenario(5, 20, 2000);
        scenario.steps = {{.placement = {.vnodes = 40}}};
        std::stop_source stop; // NOLINT(misc-const-correctness): request_stop is const only in libstdc++
        stop.request_stop();
        std::atomic<double> progress = 0;
        Evaluator evaluator;
        // Step 0 is cancelled while hashing the keys, and step 1 while merging the ring.
        for (const std::size_t step : {0, 1}) {
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     evaluator.step(scenario, step, Work(stop.get_token(), progress)));
            QVERIFY(evaluator.step(scenario, step).after.load.nodes ==
                    Evaluator().step(scenario, step).after.load.nodes);
        }
    }
};

QTEST_APPLESS_MAIN(KeysTest)
#include "keys_test.moc"
