#include "core/formats/source_format.h"
#include "core/hash/byte_hashes.h"
#include "core/hash/key_part.h"
#include "core/hash/system_hashes.h"
#include "core/placement/ring.h"
#include "tests/core/fixtures.h"
#include "tests/support/configurations.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

constexpr const char* placements = RINGSCOPE_SOURCE_DIR "/tests/data/placements/";

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

Scenario readSystem(const std::string& text, const std::string& pool = {}) {
    return recogniseSource(text).read({.text = text, .pool = pool});
}

std::string configurationOf(const QString& folder) {
    const QFileInfoList files =
        QDir(placements + folder).entryInfoList({"*.conf", "*.cfg", "*.yml", "*.yaml", "*.txt"});
    return contentsOf(files.value(0).filePath()).toStdString();
}

// Calls `check(key, value)` for each line of a case's table, until one fails.
template <typename Check>
void forEachRow(const QString& table, const Check& check) {
    const QByteArrayList lines = contentsOf(placements + table).chopped(1).split('\n');
    QCOMPARE(lines.size(), 2'000);
    for (const QByteArray& line : lines) {
        const QByteArrayList cells = line.split('\t');
        check(cells.front().toStdString(), QString(cells.back()));
        QVERIFY2(!QTest::currentTestFailed(), line.constData());
    }
}

void addCases(const QString& pattern, qsizetype count) {
    QTest::addColumn<QString>("folder");
    const QStringList folders = QDir(placements).entryList({pattern}, QDir::Dirs);
    for (const QString& folder : folders) {
        QTest::newRow(qPrintable(folder)) << folder;
    }
    QCOMPARE(folders.size(), count);
}

QString nameOf(const State& state, NodeId node) {
    return QString::fromStdString(namesOf(state.cluster, {node}));
}

QStringList replicasAt(const State& state, Key key) {
    std::vector<NodeId> nodes;
    state.placement->replicas(key, 3, nodes);
    return QString::fromStdString(namesOf(state.cluster, nodes)).split(u' ');
}

// Hosts on 127.0.0.1, each with its port for a host name.
QString locality(int firstPort, const std::vector<int>& weights, int weight = 1) {
    QStringList hosts;
    for (int port = firstPort; const int hostWeight : weights) {
        hosts << QString("{load_balancing_weight: %2, endpoint: {hostname: '%1', address: {socket_address: "
                         "{address: 127.0.0.1, port_value: %1}}}}")
                     .arg(port++)
                     .arg(hostWeight);
    }
    return QString("{locality: {zone: z%1}, load_balancing_weight: %2, lb_endpoints: [%3]}")
        .arg(firstPort)
        .arg(weight)
        .arg(hosts.join(u", "));
}

QString sixEqual(int firstPort = 90) {
    return locality(firstPort, std::vector(6, 1));
}

QString oneAgainstMany() {
    return locality(0, {1}, 127) + ", " + locality(1, std::vector(1'023, 1));
}

constexpr const char* byHostName = "consistent_hashing_lb_config: {use_hostname_for_hashing: true}";
constexpr const char* byLocality = "locality_weighted_lb_config: {}";

State envoy(const QString& policy, const QString& localities, const QString& common) {
    return stateOf(readSystem(
        QString("clusters: [{name: c, %1, common_lb_config: {%2}, load_assignment: {endpoints: [%3]}}]")
            .arg(policy, common, localities)
            .toStdString()));
}

State envoyRing(const QString& sizes, const QString& localities, const QString& common = {}) {
    return envoy("lb_policy: RING_HASH, ring_hash_lb_config: {" + sizes + '}', localities, common);
}

State envoyMaglev(int size, const QString& localities, const QString& common = {}) {
    return envoy(QString("lb_policy: MAGLEV, maglev_lb_config: {table_size: %1}").arg(size), localities,
                 common);
}

QString exactly(int size) {
    return QString("minimum_ring_size: %1, maximum_ring_size: %1").arg(size);
}

QString portOf(const State& state, NodeId node) {
    return nameOf(state, node).section(u':', 1);
}

QString portAt(const State& state, Hash hash) {
    return portOf(state, state.placement->ownerAt({.hash = hash}));
}

// As `port@position`, in order round the ring.
QString pointsOf(const State& state) {
    const Ring& ring = *state.placement->ring();
    QStringList points;
    for (std::size_t point = 0; point < ring.size(); ++point) {
        points << portOf(state, ring.points()[point].node) + '@' + QString::number(ring.arcs()[point].end);
    }
    return points.join(u' ');
}

QList<int> pointCounts(const State& state) {
    QList<int> counts;
    for (const Node& node : state.cluster.nodes) {
        counts << static_cast<int>(state.load.nodes[node.id].points);
    }
    return counts;
}

// Of the hashes 0, `stride`, 2 * `stride` and so on.
QList<int> hitCounts(const State& state, Hash probes, Hash stride) {
    QList<int> counts(static_cast<qsizetype>(state.cluster.nodes.size()));
    for (Hash probe = 0; probe < probes; ++probe) {
        ++counts[static_cast<qsizetype>(indexOf(state.placement->ownerAt({.hash = probe * stride}))) - 1];
    }
    return counts;
}

QString tableOf(const State& state) {
    QStringList ports;
    for (Hash slot = 0; slot < state.cluster.placement.tableSize; ++slot) {
        ports << portAt(state, slot);
    }
    return ports.join(u' ');
}

QByteArray publicData(const QString& name) {
    return contentsOf(qEnvironmentVariable("RINGSCOPE_PUBLIC_DATA") + '/' + name);
}

} // namespace

// Real systems' schemes against what those systems, or their makers, say.
class SystemsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyIsOnItsRecordedNode_data() { addCases("*-*", 21); }

    void everyKeyIsOnItsRecordedNode() {
        QFETCH(const QString, folder);
        const std::string text = configurationOf(folder);
        std::vector scenarios{readSystem(text)};
        if (folder.startsWith(u"grpc")) {
            scenarios.push_back(grpcFormat().read({.text = text}));
        }
        for (const Scenario& scenario : scenarios) {
            const Scenario saved = parse(writeScenario(scenario));
            QVERIFY(saved.start == scenario.start);
            for (const State& state : {stateOf(scenario), stateOf(saved)}) {
                forEachRow(folder + "/expected.tsv", [&](const std::string& key, const QString& node) {
                    QCOMPARE(nameOf(state, state.ownerOf(key)), node);
                });
            }
        }
    }

    void keysHaveTheirRecordedPositions_data() { addCases("[cr]*", 6); }

    void keysHaveTheirRecordedPositions() {
        QFETCH(const QString, folder);
        const Scenario saved = parse(writeScenario(readSystem(configurationOf(folder))));
        const HashFunction& hash = *saved.start.placement.hash;
        forEachRow(folder + (folder.startsWith(u"redis") ? "/keyslots.tsv" : "/tokens.tsv"),
                   [&](const std::string& key, const QString& position) {
                       QCOMPARE(QString::fromStdString(hash.positionText(hash(key))), position);
                   });
    }

    void cassandraReplicasAreTheDrivers_data() { addCases("cassandra-*", 3); }

    void cassandraReplicasAreTheDrivers() {
        QFETCH(const QString, folder);
        const Scenario scenario = readSystem(configurationOf(folder));
        // With two racks, the driver orders the later replicas unlike the server.
        const bool isOrdered = !folder.endsWith(u"2racks");
        const auto comparable = [&](QStringList nodes) {
            std::sort(isOrdered ? nodes.end() : nodes.begin() + 1, nodes.end());
            return nodes;
        };
        for (const State& state : {stateOf(scenario), stateOf(parse(writeScenario(scenario)))}) {
            forEachRow(folder + (isOrdered ? "/replicas-rf3.tsv" : "/replicas-rf3-driver-order.tsv"),
                       [&](const std::string& key, const QString& nodes) {
                           QCOMPARE(comparable(replicasAt(state, state.key(key))),
                                    comparable(nodes.split(u',')));
                       });
        }
    }

    void cassandraReplicasAreTheServers() {
        const QByteArray ring = publicData("nodetool_ring_256vnodes_3racks.txt");
        const QString described = publicData("nodetool_describering_256vnodes_3racks.txt");
        if (ring.isEmpty() || described.isEmpty()) {
            QSKIP("Set RINGSCOPE_PUBLIC_DATA to a folder that holds nodetool_*_256vnodes_3racks.txt.");
        }
        const State state = stateOf(readSystem(ring.toStdString()));
        QCOMPARE(state.cluster.placement.replicas, 3U);
        const QRegularExpression range(R"(start_token:(\S+), end_token:(\S+), endpoints:\[(.*?)\])");
        int ranges = 0;
        for (const QRegularExpressionMatch& match : range.globalMatch(described)) {
            const auto position = [&](int group) {
                return static_cast<Hash>(match.captured(group).toLongLong()) ^ signBit;
            };
            QCOMPARE(replicasAt(state, {.hash = position(1) + 1}).join(u", "), match.captured(3));
            QCOMPARE(replicasAt(state, {.hash = position(2)}).join(u", "), match.captured(3));
            ++ranges;
        }
        QCOMPARE(ranges, 1'536);
        for (int host = 1; const double share : {0.16556, 0.17435, 0.14943, 0.16900, 0.15811, 0.18355}) {
            const NodeId node = state.cluster.roster->find("127.0.0." + std::to_string(host++));
            checkNear(state.load.nodes[node].share, share, 5e-6);
        }
    }

    void eachDatacenterIsItsOwnRing() {
        const std::string ring = publicData("nodetool_ring_3dc_states.txt").toStdString();
        if (ring.empty()) {
            QSKIP("Set RINGSCOPE_PUBLIC_DATA to a folder that holds nodetool_ring_3dc_states.txt.");
        }
        QCOMPARE(faultOf([&] { readSystem(ring); }), Fault::SeveralPools);
        for (const char* datacenter : {"dc2", "dc3"}) {
            const State state = stateOf(readSystem(ring, datacenter));
            QCOMPARE(state.cluster.nodes.size(), 3U);
            for (const Node& node : state.cluster.nodes) {
                checkNear(state.load.nodes[node.id].share, 1.0 / 3, 1e-9);
            }
        }
        const Scenario changing = readSystem(ring, "dc1");
        QCOMPARE(changing.start.nodes.size(), 2U);
        QCOMPARE(changing.steps.at(0).add.size(), 1U);
        QCOMPARE(changing.steps.at(0).remove.size(), 1U);
    }

    void keyHashes() {
        const std::vector<std::tuple<const char*, Hash, Hash>> vectors{
            {"crc32", 0x6fa60568, 0x3ec3abc8},    {"md5", 0x3000db90, 0xcf6a3bc0},
            {"fnv1a_64", 0x2992b318, 0xf576a615}, {"fnv1_64", 0x13e83fb2, 0x91b09969},
            {"fnv1a_32", 0xa07519d8, 0x7c7c0475}, {"fnv1_32", 0x9b007312, 0x772e6089},
            {"murmur", 0xcb6e2f2f, 0x19da7349},   {"one_at_a_time", 0x26bad22f, 0x1af80ae8},
            {"sdbm", 0x5e025c03, 0xe1e679b0},     {"sdbm-avalanche", 0x28fea274, 0x1ac791ae},
            {"djb2", 0xfdfb7594, 0xe452c413},     {"wt6", 0xda791570, 0x3f3a872d},
            {"redis-slot", 12'893, 1'107}};
        for (const auto& [name, ascii, korean] : vectors) {
            const HashFunction& hash = *ringscope::hashNamed(name);
            QVERIFY2(hash("user:123") == ascii && hash("사용자:1") == korean, name);
        }
        QCOMPARE((*ringscope::hashNamed("redis-slot"))("123456789"), 12'739U);
        QCOMPARE(xxh64("", 0), 17241709254077376921U);
        QCOMPARE(xxh64("127.0.0.1:90", 0), 13180206916909469397U);
        QCOMPARE(xxh64("127.0.0.1:90", 1), 1521841302816948213U);
    }

    void cassandraTokens() {
        const auto bigEndian = [](Hash number, unsigned bytes) {
            std::string text;
            while (bytes-- > 0) {
                text += static_cast<char>(number >> (8 * bytes));
            }
            return text;
        };
        const auto column = [&](Hash number, unsigned bytes) {
            return bigEndian(bytes, 2) + bigEndian(number, bytes) + '\0';
        };
        const std::vector<std::pair<std::string, std::string>> vectors{
            {"123", "-7468325962851647638"},
            {"test", "-6017608668500074083"},
            {"kremówki", "4354931215268080151"},
            {std::string(8, '\xfe'), "-8927430733708461935"},
            {std::string(16, '\xfe'), "-833317529301936754"},
            {std::string(17, '\xfe'), "-1672437813826982685"},
            {bigEndian(7386436132013076480, 8), "-1446046784528965222"},
            {column(7386833339577004032, 8) + column(1245, 4), "-3385343466860924788"},
            {"서울", "-7005502411279930661"},
            {bigEndian(1, 4), "-4069959284402364209"},
            {bigEndian(200, 4), "1543354510515183773"},
            {"", "-9223372036854775808"}};
        const HashFunction& hash = *ringscope::hashNamed("cassandra-murmur3");
        for (const auto& [key, token] : vectors) {
            QCOMPARE(hash.positionText(hash(key)), token);
        }
    }

    void onlyTheFirstTagCounts() {
        for (const auto& [key, part] : std::map<std::string, std::string>{
                 {"a{b}{c}", "b"}, {"{{a}}", "{a"}, {"}a{b}", "b"}, {"{}{b}", "{}{b}"}, {"{a", "{a"}}) {
            QCOMPARE(std::string(partOf(key, "tag:{}")), part);
        }
    }

    void firstPointsOfAServer() {
        const auto startsWith = [](const std::string& text, const std::vector<Hash>& positions) {
            const State state = stateOf(readSystem(text));
            const Ring& ring = *state.placement->ring();
            for (std::uint32_t number = 0; const Hash position : positions) {
                QCOMPARE(ring.arcs()[ring.arcAt(position)].end, position);
                QCOMPARE(ring.points()[ring.arcAt(position)].vnode, number++);
            }
        };
        startsWith("upstream u { hash $k consistent; server 10.0.0.1:8080; }",
                   {0xf1ea5a8f, 0x4bd08e68, 0x84e5eeee});
        startsWith("10.0.0.1:11211:1", {0x2194783c, 0x36d6a85b, 0xf1edf592, 0x40a9b8cf});
        QCOMPARE(haproxyMix(4'096), 0x49c2008bU);
        QCOMPARE(haproxyMix(4'097), 0xa4972c87U);
        QCOMPARE(haproxyMix(4'098), 0xb5417c4aU);
    }

    void ketamaRoundsInSinglePrecision() {
        QCOMPARE(pointCounts(stateOf(readSystem("a:1:8\nb:1:9\nc:1:3\nd:1:4\ne:1:1\n"))),
                 QList({4 * 63, 4 * 72, 4 * 23, 4 * 31, 4 * 7}));
    }

    // cache806 and cache1698 have a point in common, so their order matters.
    void ketamaBuiltFromAnEarlierRingIsTheSame() {
        for (const std::string scheme : {"twemproxy", "libmemcached"}) {
            const Scenario scenario = scenarioWith(R"("placement": {"scheme": ")" + scheme + R"("},
                "nodes": [{"name": "a"}, {"name": "cache1698"}],
                "steps": [{"add": [{"name": "cache806"}]}, {"order": ["cache806", "a", "cache1698"]},
                    {"fail": ["a"]}, {"placement": {"options": {"auto_eject": "true"}}}, {"recover": ["a"]},
                    {"weight": {"a": 7}}, {"weight": {"a": 1}}, {"options": {"a": {"label": "cache806"}}},
                    {"order": ["a", "cache1698", "cache806"]}, {"remove": ["cache806"]}])");
            Evaluator warm;
            for (std::size_t step = 0; step <= scenario.steps.size(); ++step) {
                const State reused = warm.state(scenario, step);
                const State fresh = stateOf(scenario, step);
                QVERIFY(std::ranges::equal(reused.placement->ring()->points(),
                                           fresh.placement->ring()->points()));
                QVERIFY(reused.load.nodes == fresh.load.nodes);
            }
        }
    }

    // From here on the values are those of Envoy's ring_hash_lb_test.cc and maglev_lb_test.cc.
    void envoyRings() {
        const State plain = envoyRing("minimum_ring_size: 12", sixEqual());
        QCOMPARE(pointsOf(plain), "94@833437586790550860 92@928266305478181108 90@1033482794131418490 "
                                  "95@3551244743356806947 93@3851675632748031481 91@5583722120771150861 "
                                  "91@6311230543546372928 93@7700377290971790572 95@13144177310400110813 "
                                  "92@13444792449719432967 94@15516499411664133160 90@16117243373044804889");
        QCOMPARE(portAt(plain, 0), "94");
        QCOMPARE(portAt(plain, UINT64_MAX), "94");
        QCOMPARE(portAt(plain, 3551244743356806947), "95");
        QCOMPARE(portAt(plain, 3551244743356806948), "93");
        QCOMPARE(pointsOf(envoyRing("minimum_ring_size: 12, hash_function: MURMUR_HASH_2", sixEqual(80))),
                 "85@1358027074129602068 83@4361834613929391114 84@7224494972555149682 "
                 "81@7701421856454313576 82@8649315368077433379 84@8739448859063030639 "
                 "81@9887544217113020895 82@10150910876324007731 83@15168472011420622455 "
                 "80@15427156902705414897 85@16375050414328759093 80@17613279263364193813");
        QCOMPARE(pointsOf(envoyRing("minimum_ring_size: 12", sixEqual(), byHostName)),
                 "95@1975508444536362413 95@2376063919839173711 93@2386806903309390596 "
                 "94@6749904478991551885 93@6803900775736438537 92@7225015537174310577 "
                 "90@8787465352164086522 92@11282020843382717940 91@13723418369486627818 "
                 "90@13776502110861797421 91@14338313586354474791 94@15364271037087512980");
    }

    void envoyWeightedRings() {
        const QString hosts = locality(90, {1, 2, 3});
        const QString localities = locality(90, {1, 2}, 1) + ", " + locality(92, {1, 2}, 2);
        QCOMPARE(pointsOf(envoyRing(exactly(6), hosts)),
                 "92@928266305478181108 92@4443673547860492590 91@5583722120771150861 91@6311230543546372928 "
                 "92@13444792449719432967 90@16117243373044804889");
        QCOMPARE(pointsOf(envoyRing(exactly(9), localities, byLocality)),
                 "92@928266305478181108 93@3851675632748031481 91@5583722120771150861 91@6311230543546372928 "
                 "93@7700377290971790572 93@12559126875973811811 92@13444792449719432967 "
                 "93@13784988426630141778 90@16117243373044804889");
        const auto check = [](const State& state, const QList<int>& points, Hash probes,
                              const QList<int>& hits) {
            QCOMPARE(pointCounts(state), points);
            QCOMPARE(hitCounts(state, probes, UINT64_MAX / probes), hits);
        };
        check(envoyRing("minimum_ring_size: 6144", hosts), {1024, 2048, 3072}, 6'000, {987, 1932, 3081});
        check(envoyRing("minimum_ring_size: 9216", localities, byLocality), {1024, 2048, 2048, 4096}, 9'000,
              {924, 2009, 2053, 4014});
        check(envoyRing(exactly(1'023), locality(90, {1, 1})), {512, 511}, 1'023, {526, 497});
    }

    // With room for one point, the first host has it.
    void envoyTakesItsOwnLocalityFirstAndThenTheRestByName() {
        const auto firstOf = [](const QString& at90, const QString& at91, const QString& own = {}) {
            const auto placed = [](int port, const QString& where) {
                return locality(port, {1}).insert(1, "locality: {" + where + "}, ");
            };
            const QString file = QString("node: {locality: {%1}}\nclusters: [{name: c, lb_policy: RING_HASH, "
                                         "ring_hash_lb_config: {%2}, common_lb_config: {%3}, "
                                         "load_assignment: {endpoints: [%4, %5]}}]")
                                     .arg(own, exactly(1), byLocality, placed(90, at90), placed(91, at91));
            return portAt(stateOf(readSystem(file.toStdString())), 0);
        };
        QCOMPARE(firstOf("zone: a", "zone: b"), "90");
        QCOMPARE(firstOf("zone: b", "zone: a"), "91");
        QCOMPARE(firstOf("zone: a", "zone: b", "zone: b"), "91");
        QCOMPARE(firstOf("zone: a", "zone: b", "region: r, zone: b"), "90");
        QCOMPARE(firstOf("region: us-east, zone: a", "region: us, zone: z"), "91");
        QCOMPARE(firstOf("region: a", "zone: z"), "91");
    }

    // The lists are what CLUSTER NODES printed after each `redis-cli --cluster rebalance`, in Redis 7.0.15.
    void aNewRedisMasterGetsTheSlotsThatARebalanceGivesIt() {
        Scenario scenario = readSystem(redisNodes({"0-5460", "5461-10922", "10923-16383"}).toStdString());
        for (const QByteArrayList& rebalanced :
             {QByteArrayList{"1365-5460", "6827-10922", "12288-16383", "0-1364 5461-6826 10923-12287"},
              QByteArrayList{"2185-5460", "7647-10922", "13108-16383", "820-1364 5461-6826 10923-12287",
                             "0-819 1365-2184 6827-7646 12288-13107"}}) {
            const Node master = enrolled(scenario, "10.0.0." + std::to_string(rebalanced.size()) + ":6379");
            scenario.steps.push_back({.add = {master}});
            const State ours = stateOf(scenario, scenario.steps.size());
            const State real = stateOf(readSystem(redisNodes(rebalanced).toStdString()));
            for (Hash slot = 0; slot < 16'384; ++slot) {
                QCOMPARE(nameOf(ours, ours.placement->ownerAt({.hash = slot})),
                         nameOf(real, real.placement->ownerAt({.hash = slot})));
            }
        }
    }

    void envoyLopsidedRing() {
        QList<int> expected(1'024);
        expected[0] = 1'016;
        for (const int port : {1, 128, 256, 384, 512, 640, 768, 896}) {
            expected[port] = 1;
        }
        QCOMPARE(pointCounts(envoyRing(exactly(1'024), oneAgainstMany(), byLocality)), expected);
    }

    void envoyMaglevTables() {
        QCOMPARE(tableOf(envoyMaglev(7, sixEqual())), "92 94 90 91 95 90 93");
        QCOMPARE(tableOf(envoyMaglev(7, locality(93, {1, 1, 1}) + ", " + locality(90, {1, 1, 1}))),
                 "92 94 90 91 95 90 93");
        QCOMPARE(portAt(envoyMaglev(7, sixEqual()), 10), "91");
        QCOMPARE(tableOf(envoyMaglev(7, sixEqual(), byHostName)), "92 95 90 93 94 91 90");
        QCOMPARE(tableOf(envoyMaglev(17, locality(90, {1, 2}))),
                 "91 90 90 91 90 91 91 90 91 91 91 91 91 90 91 90 91");
        QCOMPARE(tableOf(envoyMaglev(17, locality(90, {1}) + ", " + locality(91, {2}), byLocality)),
                 "91 90 90 91 90 91 91 90 90 91 90 91 90 90 91 90 91");
        const QString unequal =
            locality(90, {1}, 8) + ", " + locality(91, {1}, 2) + ", " + locality(92, {1}, 0);
        QCOMPARE(tableOf(envoyMaglev(17, unequal, byLocality)),
                 "91 90 90 90 90 90 91 90 90 91 90 91 90 90 90 90 90");
        QList<int> expected(1'024, 1);
        expected[0] = 64'514;
        QCOMPARE(hitCounts(envoyMaglev(65'537, oneAgainstMany(), byLocality), 65'537, 1), expected);
    }
};

QTEST_APPLESS_MAIN(SystemsTest)
#include "systems_test.moc"
