#include "core/analysis/evaluator.h"
#include "core/formats/source_format.h"
#include "tests/live/loopback.h"
#include "tests/live/random_pools.h"
#include "tests/live/real_ketama.h"
#include "tests/support/scenarios.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

constexpr int keyCount = 300;
constexpr const char* noNode = "-";

RandomPools seeded() {
    return RandomPools(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("RINGSCOPE_LIVE_SEED")));
}

// Ringscope's node for each key, with `failed` failed if it is given.
QStringList predicted(const QString& configuration, const QString& pool, const QStringList& keys,
                      const QString& failed = {}) {
    const std::string text = configuration.toStdString();
    Scenario scenario = recogniseSource(text).read({.text = text, .pool = pool.toStdString()});
    if (!failed.isEmpty()) {
        scenario.steps = {{.fail = {idOf(scenario, failed.toStdString())}}};
    }
    scenario.keys = KeySource::pattern("{}", 1);
    const State state = Evaluator().state(scenario, scenario.steps.size());
    QStringList nodes;
    for (const QString& key : keys) {
        const NodeId node = state.ownerOf(key.toStdString());
        nodes << (node == NodeId::None ? noNode : QString::fromStdString(state.cluster.name(node)));
    }
    return nodes;
}

void compare(const QStringList& ours, const QStringList& theirs, const QStringList& keys,
             const QString& pool) {
    QCOMPARE(theirs.size(), keys.size());
    for (qsizetype key = 0; key < keys.size(); ++key) {
        QVERIFY2(ours[key] == theirs[key],
                 qUtf8Printable(
                     QString("%1 is on %2, not %3, in\n%4").arg(keys[key], theirs[key], ours[key], pool)));
    }
}

// Who served each request. `start` is the target and any headers, with %1 for the key.
QStringList askProxy(const QString& address, const QString& pool, const QString& start,
                     const QStringList& keys) {
    Connection proxy(address);
    for (const QString& key : keys) {
        proxy.send(("GET " + start.arg(key) + "\r\nHost: " + pool + "\r\n\r\n").toUtf8());
    }
    QStringList servers;
    while (servers.size() < keys.size()) {
        servers << proxy.line();
        for (QString header = proxy.line(); !header.isEmpty(); header = proxy.line()) {
            if (header.startsWith(u"x-served-by:", Qt::CaseInsensitive)) {
                servers.back() = header.section(u' ', 1);
            }
        }
    }
    return servers;
}

constexpr const char* keyInHeader = "/ HTTP/1.1\r\nX-Key: %1";

// Each address is answered by the same nginx. Returns the whole configuration.
QString startNginx(Servers& servers, const QString& upstreams, const QStringList& addresses) {
    QString text =
        "daemon off; master_process off; pid nginx.pid; error_log stderr;\n"
        "events { worker_connections 1000; }\nhttp {\naccess_log off; keepalive_requests 100000;\n";
    for (const char* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"}) {
        text += QString("%1_temp_path %1_temp;\n").arg(kind);
    }
    text +=
        upstreams + "server { listen " + addresses.join(u"; listen ") + "; return 204; }\n" +
        "server { listen unix:" + servers.path("proxy") +
        ";\nlocation / { proxy_pass http://$host; proxy_http_version 1.1; proxy_set_header Connection '';\n"
        "add_header X-Served-By $upstream_addr; } } }\n";
    servers.write("nginx.conf", text);
    servers.start("nginx", {"-p", servers.path(""), "-c", servers.path("nginx.conf")}, servers.path("proxy"));
    return text;
}

// Each holds every key, with its own address for the value. Returns the addresses.
QStringList startMemcacheds(Servers& servers, int count, const QStringList& keys) {
    const QString port = freePort();
    QStringList addresses;
    for (int number = 0; number < count; ++number) {
        const QString host = loopbackHost(number);
        // The default port is left out of a label.
        const QString own = number % 3 == 0 && isFree(host, 11'211) ? "11211" : port;
        const bool isSocket = number % 8 == 7;
        const QString address = isSocket ? servers.path(QString::number(number)) : host + ':' + own;
        // It heeds -u only as root, where it insists on it.
        servers.start("memcached",
                      QStringList{"-u", "root", "-t", "1", "-U", "0"} +
                          (isSocket ? QStringList{"-s", address} : QStringList{"-l", host, "-p", own}),
                      address);
        Connection cache(address);
        for (const QString& key : keys) {
            cache.send(QString("set %1 0 0 %2 noreply\r\n%3\r\n")
                           .arg(key, QString::number(address.size()), address)
                           .toUtf8());
        }
        cache.send("version\r\n");
        cache.line();
        addresses << address;
    }
    return addresses;
}

struct TwemproxyPool {
    QString name;
    QString text;
    QMap<QString, QString> nodes; // by address
};

TwemproxyPool twemproxyPool(const Servers& servers, qsizetype number, const QString& settings,
                            const QStringList& entries) {
    TwemproxyPool pool{.name = QString("pool%1").arg(number), .text = {}, .nodes = {}};
    pool.text = pool.name + ":\n  listen: " + servers.path(pool.name) + '\n' + settings + "  servers:\n";
    for (const QString& entry : entries) {
        const QString address = entry.section(u':', 0, -2);
        pool.text += "    - " + entry + '\n';
        pool.nodes[address] = entry.contains(u' ') ? entry.section(u' ', 1) : address;
    }
    return pool;
}

QString startTwemproxy(Servers& servers, const QList<TwemproxyPool>& pools) {
    QString text;
    for (const TwemproxyPool& pool : pools) {
        text += pool.text;
    }
    servers.write("nutcracker.yml", text);
    servers.start("nutcracker",
                  {"-c", "nutcracker.yml", "-o", "/dev/stderr", "-a", loopbackHost(0), "-s", freePort()},
                  servers.path(pools.front().name));
    for (const TwemproxyPool& pool : pools) {
        waitUntil([&] { return Connection(servers.path(pool.name)).isOpen(); }, pool.name);
    }
    return text;
}

QStringList askTwemproxy(const Servers& servers, const TwemproxyPool& pool, const QStringList& keys) {
    Connection proxy(servers.path(pool.name));
    proxy.send(("get " + keys.join(u"\r\nget ") + "\r\n").toUtf8());
    QStringList nodes;
    while (nodes.size() < keys.size()) {
        if (const QByteArray reply = proxy.line(); reply.startsWith("VALUE")) {
            nodes << pool.nodes.value(proxy.line());
            proxy.line();
        } else {
            nodes << (reply.startsWith("SERVER_ERROR") ? QByteArray(noNode) : reply);
        }
    }
    return nodes;
}

QString askRedis(Connection& redis, const QStringList& words) {
    QByteArray request = '*' + QByteArray::number(words.size()) + "\r\n";
    for (const QString& word : words) {
        request += '$' + QByteArray::number(word.toUtf8().size()) + "\r\n" + word.toUtf8() + "\r\n";
    }
    redis.send(request);
    const QByteArray reply = redis.line();
    return reply.startsWith('$') && reply != "$-1" ? redis.bytes(reply.mid(1).toInt() + 2) : reply;
}

void tellRedis(Connection& redis, const QString& command) {
    QCOMPARE(askRedis(redis, command.split(u' ')), "+OK");
}

} // namespace

// Random configurations, given both to Ringscope and to the real program.
class LiveTest : public QObject {
    Q_OBJECT

private slots:
    void nginx() {
        RandomPools random = seeded();
        Servers servers;
        QStringList addresses{"unix:" + servers.path("a"), "unix:" + servers.path("b")};
        for (const QString& port : {freePort(), freePort()}) {
            for (int host = 0; host < 8; ++host) {
                addresses << loopbackHost(host) + ':' + port;
            }
        }
        QStringList upstreams;
        while (upstreams.size() < 30) {
            upstreams << random.nginxUpstream(QString("pool%1").arg(upstreams.size()), addresses);
        }
        const QString text = startNginx(servers, upstreams.join(u""), addresses);
        for (const QString& upstream : upstreams) {
            const QString name = upstream.section(u' ', 1, 1);
            QStringList keys = random.keys(keyCount);
            QStringList ours = predicted(text, name, keys);
            // Keys with no fixed server have a test of their own.
            for (qsizetype key = 0; (key = ours.indexOf(noNode)) >= 0; ours.removeAt(key)) {
                keys.removeAt(key);
            }
            QVERIFY(keys.size() > keyCount / 4);
            compare(ours, askProxy(servers.path("proxy"), name, keyInHeader, keys), keys, upstream);
        }
    }

    void nginxTakesTurnsAfterTwentyDeadPoints() {
        Servers servers;
        const QStringList addresses{"unix:" + servers.path("a"), "unix:" + servers.path("b"),
                                    "unix:" + servers.path("c")};
        const QString upstream = "upstream u { hash $http_x_key consistent; server " +
                                 addresses.join(u"; server ") + " weight=20 down; }\n";
        const QString text = startNginx(servers, upstream, addresses);
        const QStringList keys = seeded().keys(1'000);
        QStringList twice;
        for (const QString& key : keys) {
            twice << key << key;
        }
        const QStringList answers = askProxy(servers.path("proxy"), "u", keyInHeader, twice);
        QStringList theirs;
        for (qsizetype first = 0; first < answers.size(); first += 2) {
            theirs << (answers[first] == answers[first + 1] ? answers[first] : noNode);
        }
        QVERIFY(theirs.contains(noNode));
        compare(predicted(text, "u", keys), theirs, keys, upstream);
    }

    void haproxy() {
        RandomPools random = seeded();
        Servers servers;
        QString text = QString("global\n  nbthread 1\n  maxconn 100\n"
                               "defaults base\n  mode http\n  timeout connect 30s\n  timeout client 30s\n"
                               "  timeout server 30s\n"
                               "frontend origin\n  bind %1\n  http-request return status 204\n"
                               "frontend proxy\n  bind %2\n  http-request set-src req.hdr(x-client)\n"
                               "  use_backend %[req.hdr(host)]\n")
                           .arg(servers.path("origin"), servers.path("proxy"));
        struct Backend {
            QString name;
            QString text;
            QString request;
            QStringList keys;
        };
        std::vector<Backend> backends;
        for (const auto& [balance, request] :
             std::map<QString, QString>{{"hdr(x-key)", keyInHeader},
                                        {"hash req.fhdr(x-key)", keyInHeader},
                                        {"uri", "%1 HTTP/1.1"},
                                        {"uri whole", "%1 HTTP/1.1"},
                                        {"uri path-only", "%1 HTTP/1.1"},
                                        {"url_param k", "/?k=%1 HTTP/1.1"},
                                        {"source", "/ HTTP/1.1\r\nX-Client: %1"}}) {
            for (const char* hashType : {"", "sdbm", "djb2", "wt6", "crc32", "sdbm avalanche",
                                         "djb2 avalanche", "wt6 avalanche", "crc32 avalanche"}) {
                const QString name = QString("pool%1").arg(backends.size());
                QStringList keys = balance == "source" ? random.clientAddresses(150) : random.keys(150);
                for (QString& key : keys) {
                    // Only a header may hold any byte.
                    key = request == keyInHeader ? key : key.toUtf8().toPercentEncoding("/?:,");
                    key.prepend(balance.startsWith(u"uri") ? "/" : "");
                }
                backends.push_back({name,
                                    random.haproxyBackend(name, balance, hashType, servers.path("origin")),
                                    request, keys});
                text += backends.back().text;
            }
        }
        servers.write("haproxy.cfg", text);
        servers.start("haproxy", {"-db", "-f", "haproxy.cfg"}, servers.path("proxy"));
        for (const auto& [name, backend, request, keys] : backends) {
            compare(predicted(text, name, keys), askProxy(servers.path("proxy"), name, request, keys), keys,
                    backend);
        }
    }

    void twemproxy() {
        RandomPools random = seeded();
        Servers servers;
        const QStringList keys = random.keys(keyCount);
        // At 25 equal servers, rounding takes four points from each.
        const QStringList addresses = startMemcacheds(servers, 25, keys);
        QList pools{twemproxyPool(servers, 0, "", random.twemproxyServers(addresses, 1))};
        for (const char* hash : {"one_at_a_time", "md5", "crc16", "crc32", "crc32a", "fnv1_64", "fnv1a_64",
                                 "fnv1_32", "fnv1a_32", "hsieh", "murmur", "jenkins"}) {
            for (const char* distribution : {"ketama", "modula"}) {
                for (const QString& tag : {QString(), random.oneOf({"{}", "$$", ":/"})}) {
                    const QString settings =
                        QString("  hash: %1\n  distribution: %2\n").arg(hash, distribution) +
                        (tag.isEmpty() ? "" : "  hash_tag: \"" + tag + "\"\n");
                    const QStringList members = random.someOf(addresses, random.between(3, 12));
                    pools << twemproxyPool(servers, pools.size(), settings,
                                           random.twemproxyServers(members, random.oneIn(4) ? 1'000 : 9));
                }
            }
        }
        const QString text = startTwemproxy(servers, pools);
        for (const TwemproxyPool& pool : pools) {
            compare(predicted(text, pool.name, keys), askTwemproxy(servers, pool, keys), keys, pool.text);
        }
    }

    void twemproxyWithADeadServer() {
        RandomPools random = seeded();
        Servers servers;
        const QStringList keys = random.keys(keyCount);
        const QStringList addresses = startMemcacheds(servers, 4, keys);
        QList<TwemproxyPool> pools;
        for (const char* distribution : {"ketama", "modula"}) {
            for (const char* ejects : {"true", "false"}) {
                const QString settings =
                    QString("  hash: md5\n  distribution: %1\n  auto_eject_hosts: %2\n"
                            "  server_failure_limit: 1\n  server_retry_timeout: 600000\n")
                        .arg(distribution, ejects);
                pools << twemproxyPool(servers, pools.size(), settings,
                                       random.twemproxyServers(addresses, 5)
                                           << servers.path("nobody") + ":4 dead");
            }
        }
        const QString text = startTwemproxy(servers, pools);
        for (const TwemproxyPool& pool : pools) {
            // It learns of the death by failing.
            QVERIFY(askTwemproxy(servers, pool, keys).contains(noNode));
            compare(predicted(text, pool.name, keys, "dead"), askTwemproxy(servers, pool, keys), keys,
                    pool.text);
        }
    }

    void libmemcached() {
        RandomPools random = seeded();
        for (int round = 0; round < 40; ++round) {
            RealKetama real;
            std::map<std::pair<QString, QString>, QString> names;
            QStringList addresses;
            QString text;
            const int mostWeight = random.oneOf({"1", "10", "100000"}).toInt();
            for (int left = random.between(1, random.oneIn(4) ? 100 : 10); left > 0; --left) {
                // A server may come up twice.
                const QString host = loopbackHost(random.between(0, 60));
                const QString port = random.oneOf({"11211", "11211", "11212", "0"});
                const int weight = random.between(0, mostWeight);
                real.add(host.toStdString(), port.toUShort(), weight);
                text += QString("%1:%2:%3\n").arg(host, port).arg(weight);
                // Port 0 is the default port, and a server is named as it was first written.
                addresses << names.try_emplace({host, port == "0" ? "11211" : port}, host + ':' + port)
                                 .first->second;
            }
            const QStringList keys = random.keys(2'000);
            QStringList theirs;
            for (const QString& key : keys) {
                theirs << addresses[static_cast<qsizetype>(real.serverOf(key.toStdString()))];
            }
            compare(predicted(text, {}, keys), theirs, keys, text);
        }
    }

    void redis() {
        RandomPools random = seeded();
        Servers servers;
        const QString port = freePort();
        const QString bus = freePort();
        std::vector<Connection> masters;
        for (int number = 0; number < 4; ++number) {
            const QString host = loopbackHost(number);
            servers.start("redis-server",
                          {"--bind", host, "--bind-source-addr", host, "--cluster-announce-ip", host,
                           "--port", port, "--cluster-port", bus, "--cluster-enabled", "yes",
                           "--cluster-config-file", host + ".conf", "--cluster-node-timeout", "60000",
                           "--save", ""},
                          host + ':' + port);
            tellRedis(masters.emplace_back(host + ':' + port),
                      QString("CLUSTER SET-CONFIG-EPOCH %1").arg(number + 1));
        }
        // The first master has slot 0, and the last has none.
        for (int first = 0; first < 16'384;) {
            const int last = std::min(16'383, first + (random.oneIn(4) ? 0 : random.between(1, 1'500)));
            tellRedis(masters[first == 0 ? 0 : random.between(0, 2)],
                      QString("CLUSTER ADDSLOTSRANGE %1 %2").arg(first).arg(last));
            first = last + 1;
        }
        Connection& asked = masters.front();
        for (int number = 1; number < 4; ++number) {
            tellRedis(asked, QString("CLUSTER MEET %1 %2 %3").arg(loopbackHost(number), port, bus));
        }
        const auto nodes = [&] { return askRedis(asked, {"CLUSTER", "NODES"}); };
        waitUntil(
            [&] {
                return askRedis(asked, {"CLUSTER", "INFO"}).contains(u"cluster_state:ok") &&
                       nodes().count(u"master") == 4;
            },
            "the cluster");
        tellRedis(asked,
                  "CLUSTER SETSLOT 0 MIGRATING " + askRedis(masters.back(), {"CLUSTER", "MYID"}).trimmed());
        // The last key is in slot 0.
        const QStringList keys = random.keys(2'000) << "{3560}";
        QStringList theirs;
        for (const QString& key : keys) {
            const QString reply = askRedis(asked, {"GET", key});
            const bool isOwn = reply == "$-1" || reply.startsWith(u"-ASK");
            theirs << (isOwn ? loopbackHost(0) + ':' + port : reply.section(u' ', 2));
        }
        QVERIFY(askRedis(asked, {"GET", keys.back()}).startsWith(u"-ASK"));
        QFile saved(servers.path(loopbackHost(0) + ".conf"));
        tellRedis(asked, "CLUSTER SAVECONFIG");
        QVERIFY(saved.open(QFile::ReadOnly));
        for (const QString& text : {nodes(), QString(saved.readAll())}) {
            compare(predicted(text, {}, keys), theirs, keys, text);
        }
    }
};

QTEST_GUILESS_MAIN(LiveTest)
#include "live_test.moc"
