#include "app/common/key_file.h"
#include "app/common/problem_text.h"
#include "app/common/scenario_file.h"
#include "core/formats/key_table.h"
#include "core/formats/node_list.h"
#include "tests/cli/folder.h"
#include "tests/support/key_texts.h"
#include "tests/support/scenarios.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

// As `a=2|b=1`.
QString counted(const KeySet& keys) {
    QStringList parts;
    for (std::size_t key = 0; key < keys.size(); ++key) {
        parts << QString::fromStdString(keys.text(key) + '=' + std::to_string(keys.requestsFor(key)));
    }
    return parts.join(u'|');
}

QString orRefusal(const std::function<QString()>& read) {
    try {
        return read();
    } catch (const Problem& problem) {
        return '!' + ProblemText::message(problem);
    }
}

// A refusal starts with `!`, and only its start need be given.
void compareReading(const QString& actual, const QString& expected) {
    QCOMPARE(expected.startsWith(u'!') ? actual.left(expected.size()) : actual, expected);
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { folder_.write("n.txt", "n\n"); }

    void keyTables_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("count");
        const auto row = [](const char* title, const char* text, const char* expected, const char* key = "",
                            const char* count = "") {
            QTest::newRow(title) << QByteArray(text) << expected << key << count;
        };
        row("clean", "key,count\na,2\nb,1\na,3", "a=5|b=1");
        row("order and case", "Requests\tsize\tCache_Key\r2\t9\ta\r", "a=2");
        row("titles", "Keys;;\r\nMade on;2024-05-01;\r\n;;\r\nkey;count;\r\na,b;1.200;\r\n;;\r\n",
            "a,b=1200");
        row("declared separator", "sep=|\nkey|count\na,b|2\n", "a,b=2");
        row("exact", "key,count\n a ,1\n\"b,\"\"\n\",2\n5\"c,3\n007,4\n#d,0\n",
            " a =1|b,\"\n=2|5\"c=3|007=4|#d=0");
        row("separators", "key,count\na,\"1,234,567\"\nb,1 000\nc,2.0\nd,1E+03\n",
            "a=1234567|b=1000|c=2|d=1000");
        row("exponents", "key;count\na;1.200E+03\nb;1,200e3\nc;12.000E+00\n", "a=1200|b=1200|c=12");
        row("totals", "key,count\ntotal,1\na,2\nTotal,3\n", "total=1|a=2");
        row("one column", "Key\na,b\nc,d\n", "a,b=1|c,d=1");
        row("no header", "a\nkey\na\n", "a=2|key=1");
        row("unknown header", "time,product\n1,a\n2,b\n", "a=1|b=1");
        row("trace", "1,a,9,get\n2,b,9,set\n3,a,9,get\n", "a=2|b=1");
        row("by name", "from,to\na,b\n", "b=1", "To");
        row("by number", "a,2\nb,3\n", "a=2|b=3", "1", "2");
        row("counts declined", "key,count\na,2\n", "a=1", "", "0");
        row("empty", "", "");

        row("two of text", "id,from\n1,a\n",
            R"(!It is not clear which column holds the keys. The columns are: 1 "id", 2 "from".)");
        row("numbers and verbs", "1,77,get\n2,78,set\n", "!It is not clear which column holds the keys");
        row("counts or sizes", "a,2\nb,3\n", "!It is not clear which column holds request counts");
        row("no such column", "key,count\na,1\n", "!The table has no column \"3\"", "3");
        row("same column", "key,count\na,1\n", "!The keys and their counts", "key", "1");
        row("bad count", "key,count\r\n\"a\nb\",1\r\n\r\nc,1.5\r\n", "!line 5: A count is");
        row("negative", "key,count\na,-1\n", "!line 2: A count is");
        row("two readings", "key,count\na,1.000\n", "!line 2: \"1.000\" could");
        row("unquoted comma", "key,count\na,1\nb,1,234\n", "!line 3: The row has 3 cells");
        row("no key", "key,count\na,1\n,5\n", "!line 3: The row has no key");
        row("open quote", "key,count\n\"a,1\nb,2\n", "!line 2: A cell opens");
        row("two open quotes", "key,count\n\"a,1\n\"b,2\n", "!line 2: A cell opens");
        row("at the limit", "key,count\na,3999999999\nb,1\n", "a=3999999999|b=1");
        row("over the limit", "key,count\na,3999999999\nb,2\n", "!line 3: The counts add up");
        row("no requests", "key,count\na,0\n", "!Every count is 0");
    }
    void keyTables() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, expected);
        QFETCH(const QString, key);
        QFETCH(const QString, count);
        compareReading(orRefusal([&] {
                           KeyTableReader reader({.key = key.toStdString(), .count = count.toStdString()},
                                                 false);
                           reader.read(text.toStdString());
                           return counted(*std::move(reader).finish());
                       }),
                       expected);
    }

    void aLongTableMayBeCutAnywhere() {
        std::string text = "count,key\r\n";
        Texts keys;
        while (text.size() < 2 * Table::sampleBytes) {
            keys.push_back("k,\"" + std::to_string(keys.size()));
            text += std::string("2,") + '"' + "k,\"\"" + std::to_string(keys.size() - 1) + "\"\r\n,\r\n";
        }
        KeyTableReader reader({}, false);
        for (std::size_t start = 0; start < text.size(); start += 7) {
            reader.read(std::string_view(text).substr(start, 7));
        }
        const auto set = std::move(reader).finish();
        QVERIFY(requestedKeys(*set) == keys);
        QCOMPARE(set->requestCount(), 2 * keys.size());
    }

    void countsWeighRequestsButNotRows() {
        folder_.write("big.csv", "key,count\na,1\nb,0\nc,3000000000\na,1\n");
        QCOMPARE(folder_.output({"route", "n.txt", "--keys", "big.csv"}), "a\tn\nb\tn\nc\tn\na\tn\n");
        const QJsonObject load =
            folder_.json({"load", "n.txt", "--keys", "big.csv", "--json"})["nodes"][0].toObject();
        QCOMPARE(load["keys"].toInteger(), 3);
        QCOMPARE(load["requests"].toInteger(), 3000000002);
        const auto keys = loadKeys(folder_.path("big.csv")).set;
        QCOMPARE(keys->keyOfRequest(0), 0U);
        QCOMPARE(keys->keyOfRequest(1), 2U);
        QCOMPARE(keys->keyOfRequest(3000000000), 2U);
        QCOMPARE(keys->keyOfRequest(3000000001), 0U);
    }

    void columnsApplyToATrace() {
        folder_.write("trace.txt", "x\ta\t3\nx\tb\t2\n");
        const QJsonObject run = folder_.json({"simulate", "n.txt", "--trace", "trace.txt", "--key-column",
                                              "2", "--count-column", "3", "--json"});
        QCOMPARE(run["requests"].toInt(), 5);
        QCOMPARE(run["hits"].toInt(), 3);
        QVERIFY(folder_.run({"load", "n.txt", "--key-column", "2"}).err.contains("goes with --keys"));
    }

    void savingKeepsColumnsAndCounts() {
        folder_.write("t.csv", "from,to,x\na,b,4\nc,d,0\n");
        for (const QByteArray beats : {"", R"("beats": [{"text": "Look."}],)"}) {
            folder_.write("s.json", R"({"format": 1, "nodes": [{"name": "n"}],)" + beats +
                                        R"("keys": {"file": "t.csv", "column": "to", "count_column": 3}})");
            saveScenario(loadSource(folder_.path("s.json")).scenario, folder_.path("saved.json"));
            QCOMPARE(folder_.read("saved.json").contains("t.csv"), beats.isEmpty());
            QCOMPARE(counted(*loadSource(folder_.path("saved.json")).scenario.keys.set), "b=4|d=0");
        }
    }

    void twitterTraceNeedsNoOption() {
        const QString trace = qEnvironmentVariable("RINGSCOPE_PUBLIC_DATA") + "/twitter_sample_100.csv";
        if (!QFile::exists(trace)) {
            QSKIP("Set RINGSCOPE_PUBLIC_DATA to a folder that holds twitter_sample_100.csv.");
        }
        const auto keys = loadKeys(trace).set;
        QCOMPARE(keys->requestCount(), 100U);
        QCOMPARE(keys->size(), 85U);
    }

    void nodeTables_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* title, const char* text, const char* expected) {
            QTest::newRow(title) << text << expected;
        };
        row("clean", "name,weight,zone\na,2,east\n# spare\nb,,\n", "a 2 east|b 1 ");
        row("spreadsheet", "Our nodes;;;\r\n;;;\r\nZONE;Host;Weight;Name\r\neast;h;1,500;cache 1\r\n;;;\r\n",
            "cache 1 1.5 east");
        row("pasted", "a\t1,5\teast\nb\t2\t\n", "a 1.5 east|b 2 ");
        row("lone header", "Name\na\nb\n", "a 1 |b 1 ");
        row("exponent", "name,weight\na,1.500E+00\n", "a 1.5 ");
        row("header of a list", "name weight\na 1,5\n", "a 1.5 ");
        row("list", "# name,weight\nserver\nname\nb\t2\t# big\n", "server 1 |name 1 |b 2 ");
        row("bad weight", "name,weight\na,heavy\n", "!line 2: The weight of node \"a\"");
        row("two readings", "name\tweight\na\t1,500\n", "!line 2: \"1,500\" could");
        row("no name", "name,weight\n,2\n", "!line 2: A node's name");
        row("two weights", "name,weight,Weight\na,1,2\n", "!line 1: More than one column");
        row("repeated", "name,zone\na,x\na,y\n", "!line 3: The name \"a\" is repeated");
    }
    void nodeTables() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        compareReading(orRefusal([&] {
                           Roster roster;
                           QStringList parts;
                           for (const Node& node : readNodeList(text.toStdString(), roster)) {
                               parts << QString::fromStdString(roster.name(node.id) + ' ' +
                                                               shown(node.weight) + ' ' + node.zone);
                           }
                           return parts.join(u'|');
                       }),
                       expected);
    }

    void aRefusedLineIsNotShown() {
        folder_.write("other.conf", "requirepass hunter2\n");
        const Outcome outcome = folder_.run({"load", "other.conf", "--from", "nodes"});
        QVERIFY(outcome.err.contains("line 1"));
        QVERIFY(!outcome.err.contains("hunter2"));
    }

private:
    Folder folder_;
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
