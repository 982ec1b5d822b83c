#include "core/hash/mix.h"
#include "tests/cli/folder.h"
#include "tests/support/configurations.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>
#include <QXmlStreamReader>

#include <set>

using namespace ringscope::testing;

namespace {

// The key is =1+"2". Its quotes are written as codes, which moc can read.
constexpr const char* markedScenario =
    R"({"format": 1, "nodes": [{"name": "<b>%1"}], "keys": {"list": ["=1+\u00222\u0022"]},
            "steps": [{"title": "</h2><script>", "remove": ["<b>%1"], "add": [{"name": "@new"}]}]})";

QByteArray keysFrom(const QByteArray& prefix, int count) {
    QByteArray keys;
    for (int key = 0; key < count; ++key) {
        keys += prefix + QByteArray::number(key) + '\n';
    }
    return keys;
}

QString percents(const QJsonValue& list, const QString& field) {
    QStringList texts;
    for (const QJsonValue item : list.toArray()) {
        texts << QString::number(100 * item[field].toDouble(), 'f', 3);
    }
    return texts.join(u' ');
}

QByteArray nodetoolRing(int nodes, int tokens, int racks) {
    std::map<std::int64_t, int> ring;
    for (int token = 0; token < nodes * tokens; ++token) {
        ring[static_cast<std::int64_t>(ringscope::mix64(token + 1))] = token % nodes;
    }
    QByteArray text = "Datacenter: dc1\n==========\nAddress Rack Status State Load Owns Token\n      " +
                      QByteArray::number(ring.rbegin()->first) + '\n';
    for (const auto& [token, node] : ring) {
        text += QString("10.0.0.%1  rack%2  Up  Normal  1 GiB  ?  %3\n")
                    .arg(node)
                    .arg(node % racks)
                    .arg(token)
                    .toUtf8();
    }
    return text;
}

} // namespace

// `check`, `plan` and `tune` on real systems, with the number that each pitfall is known by.
class PlanningTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        folder_.write("s4", twemproxyPool({1, 1, 1, 1}));
        folder_.write("abcd", haproxyBackend({"a", "b", "c", "d"}));
        folder_.write("paths.txt", keysFrom("/key-", 10'000));
    }

    void healthyClustersHaveNoFindings() {
        for (const QByteArray& source :
             {twemproxyPool({1, 1, 1, 1}), twemproxyPool(QList<int>(24, 1), "md5"), nginxUpstream(24),
              envoyCluster(5), envoyCluster(5, "MAGLEV"), haproxyBackend({"a id 1", "b id 2", "c id 3"}),
              nodetoolRing(12, 16, 3), redisNodes({"0-5460", "5461-10922", "10923-16383"}),
              QByteArray("a\nb\nc 2\n"), QByteArray("alone\n"),
              QByteArray("10.0.0.1:11211:1\n10.0.0.2:11211:2\n")}) {
            folder_.write("healthy", source);
            QCOMPARE(check({"healthy"}), "");
        }
        folder_.write("healthy", nginxUpstream(4));
        folder_.write("grown", nginxUpstream(5));
        QCOMPARE(check({"healthy", "grown", "--keys", "paths.txt"}), "");
    }

    void faultsOfScenariosAreNamed_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QStringList>("words");
        const auto nodes = [](const QString& name, int count) {
            QStringList list;
            for (int node = 1; node <= count; ++node) {
                list << QString(R"({"name": "%1"})").arg(name.arg(node));
            }
            return R"("nodes": [)" + list.join(u',').toUtf8() + ']';
        };
        QTest::newRow("weak point hash")
            << QByteArray(R"("placement": {"hash": "crc32", "vnodes": 20, "label": "{i}{name}"},
            "nodes": [{"name": "10.0.16.69:11211"}, {"name": "10.0.22.188:11211"}, {"name": "10.0.26.214:11211"}])")
            << "weak_point_hash" << QStringList{"crc32", "10.0.16.69:11211", "1.76×", "far outside luck"};
        QTest::newRow("labels") << R"("placement": {"label": "{name}{i}"}, )" + nodes("host%1", 22)
                                << "labels_collide" << QStringList{"3,310 of 3,520"};
        QTest::newRow("points")
            << QByteArray(R"("nodes": [{"name": "b", "positions": [5]}, {"name": "a", "positions": [5]}])")
            << "points_collide uneven_ranges" << QStringList{"a and b both have position 5"};
        QTest::newRow("heir")
            << QByteArray(R"("placement": {"hash": "toy"}, "nodes": [{"name": "a", "positions": [0]},
            {"name": "b", "positions": [150]}, {"name": "c", "positions": [300]}, {"name": "d", "positions": [450]}])")
            << "heir_takes_all" << QStringList{"100%", "1.50×"};
        QTest::newRow("jump")
            << R"("placement": {"scheme": "jump"}, "steps": [{"remove": ["n10"]}, {"remove": ["n4"]}], )" +
                   nodes("n%1", 10)
            << "removed_from_middle" << QStringList{"renumbers"};
        QTest::newRow("clumps") << R"("placement": {"hash": "fnv1a"}, "keys": {"count": 1000}, )" +
                                       nodes("cache-%1", 10)
                                << "weak_point_hash keys_clump" << QStringList{"fnv1a", "far outside luck"};
        QTest::newRow("nobody") << QByteArray(R"("nodes": [{"name": "a", "failed": true}])")
                                << "unplaced_keys" << QStringList{"100%"};
    }

    void faultsOfScenariosAreNamed() {
        QFETCH(const QByteArray, members);
        QFETCH(const QString, codes);
        QFETCH(const QStringList, words);
        folder_.write("faulty", R"({"format": 1, )" + members + '}');
        QCOMPARE(check({"faulty"}), codes);
        says(words);
    }

    void replicasShareAMachineUntilItIsTheZone() {
        for (const bool zoned : {false, true}) {
            QByteArrayList nodes;
            for (int node = 0; node < 9; ++node) {
                const QByteArray host = "host" + QByteArray::number(node / 3);
                nodes << QString(R"({"name": "%1:%2", "zone": "%3"})")
                             .arg(host, QString::number(7000 + node), zoned ? host : "")
                             .toUtf8();
            }
            folder_.write("hosts", R"({"format": 1, "placement": {"replicas": 2}, "nodes": [)" +
                                       nodes.join(',') + "]}");
            QCOMPARE(check({"hosts"}), zoned ? "" : "replicas_share_host");
            QCOMPARE(messages_.contains(QRegularExpression(R"(About 2[3-7]\.\d%)")), !zoned);
        }
    }

    void onlySuppliedKeysAreJudged() {
        folder_.write("four", "a\nb\nc\nd\n");
        folder_.write("hot.txt", keysFrom("cold", 500) + QByteArray("hot\n").repeated(500));
        QCOMPARE(check({"four", "--keys", "hot.txt"}), "hot_key");
        says({"\"hot\" gets 50.0%"});
        folder_.write("one.txt", QByteArray("only\n").repeated(1'000));
        QCOMPARE(check({"four", "--keys", "one.txt"}), "hot_key too_few_keys");

        const QByteArray thousand = keysFrom("node-", 1'000);
        folder_.write("thousand", thousand);
        QCOMPARE(check({"thousand"}), "");
        QCOMPARE(check({"thousand", "--keys", "paths.txt"}), "too_few_keys");
    }

    void aNarrowKeyHashSendsAllToOneServer() {
        QCOMPARE(percents(folder_.json({"load", "s4"})["nodes"], "share"), "24.575 26.280 25.182 23.963");
        folder_.write("narrow", twemproxyPool({1, 1, 1, 1}, "crc32"));
        folder_.write("keys.txt", keysFrom("key-", 5'000));
        QCOMPARE(columns(folder_.json({"load", "narrow", "--keys", "keys.txt"})["nodes"], {"keys"}),
                 "0, 0, 5000, 0");
        QCOMPARE(check({"narrow", "--keys", "keys.txt"}), "narrow_key_hash");
        says({"100% of all keys go to server3"});
    }

    void changesDisturbOtherServers_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("figures");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("points");
        QTest::newRow("reweighting") << twemproxyPool({1, 1, 1, 1}) << twemproxyPool({1, 1, 1, 2})
                                     << "21.561 4.771" << "reweighting_disturbs" << "from 160 to 128";
        QTest::newRow("rounding") << twemproxyPool(QList<int>(24, 1)) << twemproxyPool(QList<int>(25, 1))
                                  << "6.538 2.107" << "rounding rounding" << "from 160 to 156";
        QTest::newRow("ring size") << envoyCluster(3) << envoyCluster(2) << "42.364 9.093"
                                   << "ring_size_shared" << "from 342 to 512";
    }

    void changesDisturbOtherServers() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        folder_.write("before", before);
        folder_.write("after", after);
        const QJsonValue steps = folder_.json({"plan", "before", "after"})["steps"];
        QTEST(percents(steps, "moved_share") + u' ' + percents(steps, "needless_share"), "figures");
        QTEST(check({"before", "after"}), "codes");
        QFETCH(const QString, points);
        says({points});
    }

    void ketamaSharesItsPointsByWeight() {
        folder_.write("heavier", twemproxyPool({1, 1, 1, 2}));
        QCOMPARE(columns(folder_.json({"load", "heavier"})["nodes"], {"points"}), "128, 128, 128, 256");
        folder_.write("lopsided", twemproxyPool({100'000, 1}));
        QCOMPARE(columns(folder_.json({"load", "lopsided"})["nodes"], {"points"}), "316, 0");
        QCOMPARE(check({"lopsided"}), "no_points");
        says({"server2"});
    }

    void haproxyNumbersServersByTheirPlace() {
        QCOMPARE(columns(folder_.json({"load", "abcd", "--keys", "paths.txt"})["nodes"], {"keys"}),
                 "2939, 1836, 2446, 2779");
        QCOMPARE(check({"abcd"}), "position_in_file");
        for (const auto& [servers, moved] :
             {std::pair(QByteArrayList{"a", "c", "d"}, "5944 4108"),
              std::pair(QByteArrayList{"a id 1", "c id 3", "d id 4"}, "1836 0"),
              std::pair(QByteArrayList{"a", "b disabled", "c", "d"}, "1836 0")}) {
            folder_.write("after", haproxyBackend(servers));
            QCOMPARE(columns(folder_.json({"plan", "abcd", "after", "--keys", "paths.txt"})["steps"],
                             {"moved_keys", "needless_keys"}),
                     moved);
        }
    }

    void clientsThatLabelServersDifferentlyDisagree() {
        QByteArray list;
        QByteArray named = "cache:\n  hash: md5\n  servers:\n";
        for (const QByteArray address :
             {"10.0.0.1:11211", "10.0.0.2:11211", "10.0.0.3:11211", "10.0.0.4:11211"}) {
            list += address + ":1\n";
            named += "   - " + address + ":1 " + address + '\n';
        }
        folder_.write("list", list);
        folder_.write("named", named);
        const QJsonValue step = folder_.json({"plan", "list", "named"})["steps"][0];
        QVERIFY(step["moved_keys"].toInt() > 7'000);
        QCOMPARE(step["needless_keys"], step["moved_keys"]);
        QCOMPARE(check({"list", "named"}), "labels_differ");
        QVERIFY(folder_.output({"plan", "list", "named"})
                    .contains(R"(hashes "10.0.0.1-0" and the other "10.0.0.1:11211-0".)"));
        QVERIFY(folder_.output({"route", "named", "k", "--explain"}).contains(":11211-"));
    }

    void manyTokensInOneRackBreakEveryQuorum() {
        folder_.write("tokens", nodetoolRing(12, 256, 1));
        QCOMPARE(check({"tokens"}), "tokens_against_availability");
        folder_.write("tokens", nodetoolRing(12, 1, 1));
        QCOMPARE(check({"tokens"}), "uneven_ranges");
    }

    void aPlanBetweenAnyTwoSystemsMovesWhatRoutingBothShows() {
        const QByteArrayList sources{nginxUpstream(3),
                                     envoyCluster(4),
                                     envoyCluster(3, "MAGLEV"),
                                     haproxyBackend({"b", "a backup", "c"}),
                                     haproxyBackend({"c id 7", "a", "b"}),
                                     redisNodes({"0-9999", "10000-16383"}),
                                     redisNodes({"0-8999", "10000-16383", "9000-9999"}),
                                     nodetoolRing(4, 8, 2),
                                     nodetoolRing(5, 4, 3),
                                     twemproxyPool({1, 2}),
                                     "server1\nc 2\n"};
        folder_.write("keys.txt", keysFrom("k", 500));
        for (qsizetype index = 0; index < sources.size(); ++index) {
            folder_.write("before", sources[index]);
            folder_.write("after", sources[(index + 1) % sources.size()]);
            const QByteArrayList before =
                folder_.output({"route", "before", "--keys", "keys.txt"}).split('\n');
            const QByteArrayList after = folder_.output({"route", "after", "--keys", "keys.txt"}).split('\n');
            QByteArray moved;
            for (qsizetype key = 0; key < before.size(); ++key) {
                moved += before[key] != after[key] ? 'k' + QByteArray::number(key) + '\n' : "";
            }
            const QJsonObject plan =
                folder_.json({"plan", "before", "after", "--keys", "keys.txt", "--moved-keys", "moved.txt"});
            QCOMPARE(folder_.read("moved.txt"), moved);
            QCOMPARE(plan["steps"][0]["moved_keys"].toInt(), moved.count('\n'));
        }
    }

    void rangesAreOfHashesOrOfSlots() {
        folder_.write("before", redisNodes({"0-9999", "10000-16383"}));
        folder_.write("after", redisNodes({"0-8999", "10000-16383", "9000-9999"}));
        QVERIFY(!folder_.output({"plan", "before", "after", "--moved-ranges", "ranges.csv"}).isEmpty());
        QCOMPARE(folder_.read("ranges.csv"),
                 "step,unit,first,last,from,to\n1,slot,9000,9999,\"10.0.0.1:6379\",\"10.0.0.3:6379\"\n");
        QVERIFY(!folder_.output({"plan", firstRing, "--moved-ranges", "ranges.csv"}).isEmpty());
        QCOMPARE(folder_.read("ranges.csv"), "step,unit,first,last,from,to\n1,hash,101,150,\"B\",\"D\"\n");

        const Outcome refused = folder_.run({"plan", "before", "s4", "--moved-ranges", "none.csv"});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.out.isEmpty() && refused.err.contains("no ranges") &&
                !QFile::exists(folder_.path("none.csv")));
    }

    void namesAndKeysStayTextInTheTableAndTheReport() {
        folder_.write("marked", markedScenario);
        QVERIFY(!folder_.output({"plan", "marked", "--moved-keys", "moved.csv", "--report", "plan.html"})
                     .isEmpty());
        QCOMPARE(folder_.read("moved.csv"), "step,key,from,to\n1,\"'=1+\"\"2\"\"\",\"<b>%1\",\"'@new\"\n");
        QXmlStreamReader page(folder_.read("plan.html"));
        QStringList texts;
        std::set<QString> tags;
        while (!page.atEnd()) {
            if (page.readNext() == QXmlStreamReader::StartElement) {
                tags.insert(page.name().toString());
            }
            texts << page.text().toString();
        }
        QCOMPARE(page.errorString(), "");
        QVERIFY(tags.contains("svg") && !tags.contains("script"));
        QVERIFY(texts.contains("<b>%1") && texts.contains("Step 1: </h2><script>"));
    }

    void theReportHasTheFiguresAndNoPassword() {
        folder_.write("heavier", twemproxyPool({1, 1, 1, 2}));
        QVERIFY(!folder_.output({"plan", "s4", "heavier", "--report", "plan.html"}).isEmpty());
        const QString page = folder_.read("plan.html");
        QVERIFY(page.contains("21.6% move, and 4.8% move needlessly") && page.contains("160 → 256"));
        QVERIFY(!page.contains("s3cret"));
    }

    void theChangeBetweenTwoFilesIsSimulated() {
        folder_.write("heavier", twemproxyPool({1, 1, 1, 2}));
        const QJsonObject run = folder_.json({"simulate", "s4", "heavier", "--warm", "--rate", "20000"});
        QCOMPARE(run["backend"], folder_.json({"plan", "s4", "heavier"})["steps"][0]["moved_keys"]);
    }

    void aVerdictOnTheBackendSaysThatItsKeysAreMadeUp() {
        QVERIFY(folder_.output({"simulate", "s4", "--set", "backend_capacity=9000"})
                    .contains("only 10,000 generated keys"));
        QVERIFY(!folder_.output({"simulate", "s4", "--set", "backend_capacity=9000", "--keys", "paths.txt"})
                     .contains("generated"));
    }

    void sizesInATableAreNotPassedOver() {
        folder_.write("sizes.csv", "Hostname,Port,Memory (GB)\na,1,32\nb,2,64\n");
        const Outcome outcome = folder_.run({"load", "sizes.csv"});
        QVERIFY2(outcome.status == 2 && outcome.err.contains("weight") && outcome.err.contains("Memory (GB)"),
                 outcome.err);
        folder_.write("sizes.csv", "Hostname,Port,Memory (GB)\na,1,32\nb,2,32\n");
        QCOMPARE(columns(folder_.json({"load", "sizes.csv"})["nodes"], {"weight"}), "1, 1");
    }

    void aHotKeyIsReportedAgainWhenAChangeMakesItWorse() {
        folder_.write("hot.txt", keysFrom("cold", 500) + QByteArray("hot\n").repeated(500));
        folder_.write("four", "a\nb\nc\nd\n");
        folder_.write("six", "a\nb\nc\nd\ne\nf\n");
        QCOMPARE(check({"four", "six", "--keys", "hot.txt"}), "hot_key hot_key");
        QCOMPARE(check({"six", "four", "--keys", "hot.txt"}), "hot_key");
    }

    void whatIsNotModelledInEitherFileIsSaid() {
        folder_.write("bounded", haproxyBackend({"a", "b", "c", "d"}) + "  hash-balance-factor 150\n");
        QCOMPARE(folder_.run({"plan", "abcd", "bounded"}).err.count("hash-balance-factor"), 1);
        QCOMPARE(folder_.run({"plan", "bounded", "bounded"}).err.count("hash-balance-factor"), 1);
    }

    void aQuoteLeftOpenIsNamedAtItsLine() {
        folder_.write("open", twemproxyPool({1}).replace("s3cret", "\"s3cret"));
        const Outcome outcome = folder_.run({"check", "open"});
        QVERIFY2(outcome.err.contains("line 3") && !outcome.err.contains("s3cret"), outcome.err);
    }

    void aClusterWithinTheTargetKeepsItsWeights() {
        const QJsonObject tuned = folder_.json({"tune", "abcd", "--target-peak", "1.2"});
        QVERIFY(tuned["recommended"].toInt() > 1);
        QVERIFY(tuned["configuration"].toString().endsWith("server d ADDRESS id 4 weight 1\n"));
    }

    // The lines that it gives, pasted back, make the ring that it promised.
    void tuneTurnsTheSystemsOwnKnob() {
        folder_.write("nginx", nginxUpstream(10, 2));
        const QJsonObject nginx = folder_.json({"tune", "nginx", "--target-peak", "1.06"});
        QCOMPARE(nginx["knob"], "weight scale");
        QVERIFY(nginx["recommended"].toInt() > 2);
        folder_.write("tuned", "upstream web {\nhash $uri consistent;\n" +
                                   nginx["configuration"].toString().toUtf8() + "}\n");
        QCOMPARE(peakOf("tuned"), promisedPeak(nginx));

        folder_.write("envoy", envoyCluster(10));
        const QJsonObject envoy = folder_.json({"tune", "envoy", "--target-peak", "1.1"});
        folder_.write("tuned", envoyCluster(10) + "  ring_hash_lb_config:\n    " +
                                   envoy["configuration"].toString().toUtf8());
        QCOMPARE(peakOf("tuned"), promisedPeak(envoy));
        QVERIFY(peakOf("tuned") <= 1.1 && envoy["recommended"].toInt() > 1'024);

        const QJsonObject ketama = folder_.json({"tune", "s4"});
        QVERIFY(ketama["recommended"].isNull() && ketama["reason"].toString().contains("160 points"));
        QCOMPARE(folder_.run({"tune", "abcd", "--vnodes", "257"}).status, 2);
    }

private:
    // The codes of the findings. The exit status must agree with them.
    QString check(const QStringList& arguments) {
        const Outcome outcome = folder_.run(QStringList{"check", "--json"} + arguments);
        const QJsonValue findings = QJsonDocument::fromJson(outcome.out)["findings"];
        messages_ = columns(findings, {"message"});
        const QString codes = columns(findings, {"code"}).remove(u',');
        return outcome.status == (codes.isEmpty() ? 0 : 1) ? codes : "status: " + outcome.err;
    }

    void says(const QStringList& words) {
        for (const QString& word : words) {
            QVERIFY2(messages_.contains(word), qPrintable(messages_));
        }
    }

    // Of equal nodes.
    double peakOf(const QString& source) {
        const QJsonArray nodes = folder_.json({"load", source})["nodes"].toArray();
        double most = 0;
        for (const QJsonValue node : nodes) {
            most = std::max(most, node["share"].toDouble());
        }
        return most * static_cast<double>(nodes.size());
    }

    static double promisedPeak(const QJsonObject& tuned) {
        for (const QJsonValue point : tuned["points"].toArray()) {
            if (point["vnodes"] == tuned["recommended"]) {
                return point["peak"].toDouble();
            }
        }
        return 0;
    }

    Folder folder_;
    QString messages_;
};

QTEST_GUILESS_MAIN(PlanningTest)
#include "planning_test.moc"
