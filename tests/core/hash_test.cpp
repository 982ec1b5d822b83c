#include "core/hash/bucket_sort.h"
#include "core/hash/numbered_text.h"
#include "core/hash/top_bits_index.h"
#include "tests/core/fixtures.h"

#include <QTest>

#include <array>
#include <map>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

enum class Spread : std::uint8_t { Even, Crowded, AtEveryScale, FewValues, AllEqual, Rising, Falling };

std::vector<Hash> someHashes(Spread spread, std::size_t count, HashSpace space) {
    std::mt19937_64 random(count);
    const auto next = [&](Hash index) -> Hash {
        const Hash any = space.last == UINT64_MAX ? random() : random() % (space.last + 1);
        switch (spread) {
        case Spread::Even:
            return any;
        case Spread::Crowded:
            return index % 100 == 0 ? any : space.last / 2 + any % 250;
        case Spread::AtEveryScale:
            return any >> (random() % 64);
        case Spread::FewValues:
            return any % 4 * (space.last / 3);
        case Spread::AllEqual:
            return space.last;
        case Spread::Rising:
            return std::min(index, space.last);
        case Spread::Falling:
            return space.last - std::min(index, space.last);
        }
        Q_UNREACHABLE();
    };
    std::vector<Hash> hashes(count);
    for (std::size_t index = 0; index < count; ++index) {
        hashes[index] = next(index);
    }
    return hashes;
}

void addSpreadRows() {
    QTest::addColumn<Spread>("spread");
    QTest::newRow("even") << Spread::Even;
    QTest::newRow("crowded") << Spread::Crowded;
    QTest::newRow("at every scale") << Spread::AtEveryScale;
    QTest::newRow("few values") << Spread::FewValues;
    QTest::newRow("all equal") << Spread::AllEqual;
    QTest::newRow("rising") << Spread::Rising;
    QTest::newRow("falling") << Spread::Falling;
}

// On both sides of the sizes at which the sort and the index change their method.
constexpr std::array<std::size_t, 9> sizes{0, 1, 2, 4, 5, 24, 25, 3000, 70000};

} // namespace

class HashTest : public QObject {
    Q_OBJECT

private slots:
    // From xxHash's shared library, Python's hashlib and zlib, and the other algorithms written in Python.
    void everyHashGivesKnownValues() {
        using Values = std::array<Hash, 4>;
        const std::string longText(1000, 'x');
        const std::array<std::string_view, 4> texts{"", "é키", "The quick brown fox jumps over the lazy dog",
                                                    longText};
        const std::map<std::string_view, Values> known{
            {"xxh3", {0x2d06800538d394c2, 0x3f494c78ff59d62d, 0xce7d19a5418fb365, 0xc0a4877b962cba82}},
            {"xxh64", {0xef46db3751d8e999, 0xc878dcc4bfa178a0, 0x0b242d361fda71bc, 0x4cb9a3b69cb700e1}},
            {"murmur3", {0, 0xa37a02e5, 0x2e4ff723, 0x7120440e}},
            {"md5", {0xd98c1dd4, 0x4c4889f4, 0x9d7d109e, 0xd4338539}},
            {"crc32", {0, 0x21c0ed52, 0x414fa339, 0x3b41c9e6}},
            {"fnv1a", {0x811c9dc5, 0x5262fca2, 0x048fff90, 0x07d18165}},
            {"toy", {0, 25, 67, 0}},
        };
        QCOMPARE(hashFunctions().size(), known.size());
        for (const HashFunction& hash : hashFunctions()) {
            Values values{};
            hash.hashAll(texts, values.data());
            QVERIFY2(values == known.at(hash.name), std::string(hash.name).c_str());
            QCOMPARE(hash(texts[2]), values[2]);
        }
    }

    void spacesHaveTheirStatedSize() {
        for (const char* name : {"xxh3", "xxh64"}) {
            QCOMPARE(hashNamed(name).space.last, Hash{UINT64_MAX});
        }
        for (const char* name : {"murmur3", "md5", "crc32", "fnv1a"}) {
            QCOMPARE(hashNamed(name).space.last, Hash{UINT32_MAX});
        }
        QCOMPARE(hashNamed("toy").space.last, Hash{599});
    }

    void spacesWrapRound() {
        for (const HashFunction& hash : hashFunctions()) {
            const HashSpace space = hash.space;
            QCOMPARE(space.after(space.last), Hash{0});
            QCOMPARE(space.before(0), space.last);
            QCOMPARE(space.at(1), Hash{0});
            QCOMPARE(space.at(2.5), space.last / 2 + 1);
            QCOMPARE(space.at(-1e-30), space.last);
        }
    }

    void numberedTextEqualsConcatenation() {
        constexpr std::size_t count = 120;
        TextBatch batch;
        // The lengths straddle the longest text that is copied a decade at a time.
        for (const std::size_t length : {0, 5, 27, 28, 29, 30, 31, 40}) {
            const std::string prefix(length, 'p');
            const NumberedText text(prefix + "{}!", "{}");
            for (const std::size_t first : {0UL, 7UL, 995UL, 49999950UL}) {
                Texts expected;
                for (std::size_t number = first; number < first + count; ++number) {
                    expected.push_back(prefix + std::to_string(number) + "!");
                }
                QVERIFY(std::ranges::equal(text.write(first, count, batch), expected));
                QCOMPARE(text.at(first), expected.front());
            }
        }
    }

    void numberedTextFillsEveryMarker() {
        TextBatch batch;
        QVERIFY(
            std::ranges::equal(NumberedText("{}-{}", "{}").write(8, 3, batch), Texts{"8-8", "9-9", "10-10"}));
        QVERIFY(std::ranges::equal(NumberedText("fixed", "{}").write(0, 2, batch), Texts{"fixed", "fixed"}));
    }

    void markersInsideANameStay() {
        QCOMPARE(NumberedText("{name}:{i}:{name}", "{i}").filled("{name}", "{i}{name}").at(7),
                 "{i}{name}:7:{i}{name}");
    }

    void sortIsOrderedAndStable_data() { addSpreadRows(); }
    void sortIsOrderedAndStable() {
        QFETCH(const Spread, spread);
        struct Item {
            Hash hash;
            std::size_t arrival;

            bool operator==(const Item&) const = default;
        };
        for (const char* hashName : {"xxh3", "toy"}) {
            for (const std::size_t size : sizes) {
                BigVector<Item> items;
                for (const Hash hash : someHashes(spread, size, hashNamed(hashName).space)) {
                    items.push_back({.hash = hash, .arrival = items.size()});
                }
                std::vector<Item> expected(items.begin(), items.end());
                std::ranges::sort(expected, {},
                                  [](const Item& item) { return std::pair(item.hash, item.arrival); });
                sortByHash(items, {}, [](const Item& item) { return item.hash; });
                QVERIFY2(std::ranges::equal(items, expected), qPrintable(QString("%1 items").arg(size)));
            }
        }
    }

    void indexEqualsBinarySearch_data() { addSpreadRows(); }
    void indexEqualsBinarySearch() {
        QFETCH(const Spread, spread);
        for (const char* hashName : {"xxh3", "crc32", "toy"}) {
            const HashSpace space = hashNamed(hashName).space;
            for (const std::size_t size : sizes) {
                std::vector<Hash> sorted = someHashes(spread, size, space);
                std::ranges::sort(sorted);
                std::vector<Hash> queries = someHashes(Spread::Even, 200, space);
                queries.insert(queries.end(), {0, space.last});
                for (std::size_t at = 0; at < size; at += 1 + size / 300) {
                    queries.insert(queries.end(),
                                   {space.before(sorted[at]), sorted[at], space.after(sorted[at])});
                }
                const TopBitsIndex<Hash> index(sorted, space);
                std::vector<std::uint32_t> below(queries.size());
                std::vector<std::uint32_t> upTo(queries.size());
                index.count(queries, below.data(), std::less{});
                index.count(queries, upTo.data(), std::less_equal{});
                for (std::size_t query = 0; query < queries.size(); ++query) {
                    const auto equal = std::ranges::equal_range(sorted, queries[query]);
                    QCOMPARE(std::ptrdiff_t{below[query]}, equal.begin() - sorted.begin());
                    QCOMPARE(std::ptrdiff_t{upTo[query]}, equal.end() - sorted.begin());
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(HashTest)
#include "hash_test.moc"
