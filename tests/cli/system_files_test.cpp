#include "app/common/problem_text.h"
#include "app/common/scenario_file.h"
#include "core/placement/scheme.h"
#include "tests/cli/folder.h"

#include <QTest>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

QString optionsText(const Options& options) {
    QString text;
    for (const auto& [name, value] : options) {
        text += QString::fromStdString(std::string(" ").append(name).append("=").append(value));
    }
    return text;
}

// As `scheme hash option=value | node*weight@zone down backup option=value | ...`.
QString summaryOf(const Cluster& cluster) {
    const PlacementSettings& placement = cluster.placement;
    QString text =
        QString::fromStdString(std::string(placement.scheme->name) + ' ' + std::string(placement.hash->name));
    text += placement.replicas > 1 ? QString(" x%1").arg(placement.replicas) : "";
    text += optionsText(placement.options);
    for (const Node& node : cluster.nodes) {
        text += " | " + QString::fromStdString(cluster.name(node.id));
        text += node.weight != 1 ? '*' + QString::number(node.weight) : "";
        text += node.zone.empty() ? "" : '@' + QString::fromStdString(node.zone);
        text +=
            QString(node.failed ? " down" : "") + (node.backup ? " backup" : "") + optionsText(node.options);
    }
    return text;
}

// A refusal is given as `!` and the start of its message.
void add(const char* name, const QString& text, const QString& expected, const QString& pool = {}) {
    QTest::newRow(name) << text << expected << pool;
}

QString upstream(const QString& lines, const QString& name = "u") {
    return "upstream " + name + " {\n hash $request_uri consistent;\n" + lines + "\n}\n";
}

void addNginxForms() {
    const QString plain = "nginx crc32 | a:80";
    const QString one = upstream("server a:80;");
    add("nginx: bare", one, plain);
    add("nginx: one line", "upstream u{server a:80;hash ${arg_k}x consistent;}", plain);
    add("nginx: brace on its own line", "upstream u\n{\nhash $k\n consistent; # c\nserver 'a:80'; # }\n}",
        plain);
    add("nginx: CRLF and BOM", u'\uFEFF' + QString(one).replace("\n", "\r\n"), plain);
    add("nginx: most not hashed", "upstream r { server r; }\n" + one + "upstream l { ip_hash; server l; }",
        plain);
    add("nginx: strings and regexes",
        "http { log_format m '{\"a\":\"$b\"; }' \"it's # \\\" {\";\n server { location ~ \"^/\\d{2}$\" { if "
        "($a = \"}\") { "
        "return 404; } }\n location ~* \\.(png|css)#x$ { } }\n map $a $b { default ''; ~^x 1; }\n" +
            one + '}',
        plain);
    add("nginx: Lua",
        "init_by_lua_block { t = { '}' } -- it's }\n s = [[it's }]] --[[ \n } ]] u = [=[ ]] { ]=] }\n" + one,
        plain);
    add("nginx: addresses",
        upstream("server unix:/run/a.sock; server [::1]:80 weight=2 weight=3; server b max_fails=2 down; "
                 "server c backup;"),
        "nginx crc32 | unix:/run/a.sock | [::1]:80*3 | b down | c backup");
    add("nginx: from a web page", "```nginx\n" + upstream("\u00A0server\u00A0a:80;") + "```", plain);
    add("nginx: listed twice", upstream("server a weight=3 down; server a;"), "nginx crc32 | a*3");
    const QString both = "http {" + one + "}\nstream {" + upstream("server s:53;") + '}';
    add("nginx: several", both,
        "!f: There are several pools or datacenters here. Choose one with --pool: u, stream/u.");
    add("nginx: http", both, plain, "u");
    add("nginx: stream", both, "nginx crc32 | s:53", "stream/u");
    add("nginx: unknown pool", one, "!f: There is no pool or datacenter \"x\" here. There are: u.", "x");
    add("nginx: includes", "include mime.types; include sites/*/u.conf;", "nginx crc32 | a:80 | b:80 | c:80");
    add("nginx: dump",
        "$ sudo nginx -T\nnginx: configuration file /n/nginx.conf test is successful\n"
        "# configuration file /n/nginx.conf:\nhttp { include /n/conf.d/*.conf; }\n\n"
        "# configuration file /n/conf.d/u.conf:\n" +
            upstream("include members;") + "\n# configuration file /n/members:\nserver a:80;\n",
        plain);
    add("nginx: no dump", "# configuration file for the cache:\n" + upstream("include members/*.conf;"),
        "nginx crc32 | a:80 | b:80");
    add("nginx: run-time option", upstream("server a:80 slow_start=9s;"),
        "nginx crc32 unmodelled=slow_start | a:80");
}

void addNginxRefusals() {
    add("nginx: cycle", "include loop.conf;", "!loop.conf, line 2: The include of \"loop.conf\" is a cycle");
    add("nginx: missing include", upstream("include gone.conf;"),
        "!f, line 3: The included file \"gone.conf\" is not");
    add("nginx: fault in an include", upstream("include bad.conf;"),
        "!bad.conf, line 2, weight: Expected a whole");
    add("nginx: modulo", "upstream u {\nhash $k;\nserver a; }",
        "!f, line 2: \"u\" has no consistent-hash ring: it uses hash");
    add("nginx: another module", "upstream u { consistent_hash $k; server a; }",
        "!f, line 1: \"u\" has no consistent-hash ring: it uses consistent_hash");
    add("nginx: no upstream", "server { listen 80; }", "!f: There is no pool of servers here");
    add("nginx: cut short", "\nupstream u {\nserver a;", "!f, line 2: The { opened here is never closed");
    add("nginx: no semicolon", upstream("server a;\nkeepalive 8\nserver b;"), "!f, line 4: Expected here: ;");
    add("nginx: hidden upstream", "worker_processes 2\n" + upstream("server a;"),
        "!f, line 1: Expected here: ;");
    add("nginx: template", upstream("server ${HOST}:80;"),
        "!f, line 3: \"${HOST}:80\" changes where keys go");
    add("nginx: SRV", upstream("server a service=http resolve;"),
        "!f, line 3: The servers' addresses are found at run");
    add("nginx: Consul", upstream("server a; upsync c/v1/kv;"),
        "!f, line 3: The servers' addresses are found at run");
}

void addKetama() {
    const auto pool = [](const QString& settings, const QString& server = "a:11211:1") {
        return "p:\n  listen: /run/p 0666\n  redis_auth: hunter2\n" + settings + "  servers:\n   - " +
               server + '\n';
    };
    add("twemproxy: defaults", pool(""), "twemproxy fnv1a_64 | a:11211");
    add("twemproxy: names and sockets", pool("", "a:1:2 one # c\n   - \"/run/m:3\"\n   - $IP:1:1 two"),
        "twemproxy fnv1a_64 | one*2 | /run/m*3 | two");
    add("twemproxy: a name like an address", pool("", "a:1:1 b:11211"),
        "twemproxy fnv1a_64 | b:11211 label=b:11211");
    add("twemproxy: settings",
        pool("  hash: crc32a\n  hash_tag: '::'\n  distribution: modula\n  auto_eject_hosts: true\n"),
        "twemproxy-modula crc32 auto_eject=true key_part=tag::: | a:11211");
    const QString two = pool("") + "q:\n  hash: crc32\n  servers:\n  - b:1:1\n";
    add("twemproxy: several", two,
        "!f: There are several pools or datacenters here. Choose one with --pool: p, q.");
    add("twemproxy: chosen", two, "twemproxy crc32-15-bit | b:1", "q");
    const auto inConfigMap = [](QString file) {
        return "kind: ConfigMap\ndata:\n  nutcracker.yml: |\n    " + file.replace("\n", "\n    ");
    };
    add("twemproxy: ConfigMap", inConfigMap(pool("")), "twemproxy fnv1a_64 | a:11211");
    add("twemproxy: fault in a ConfigMap", inConfigMap(pool("", "a:1")),
        "!f, line 8: Expected here: host:port:weight");
    add("twemproxy: from a web page", "```\n" + pool("  hash:\u00A0md5\n") + "```",
        "twemproxy md5 | a:11211");
    add("twemproxy: tab", pool("\thash: md5\n"),
        "!f, line 4: Malformed YAML or JSON: the line is indented with a tab");
    add("twemproxy: empty value", pool("  hash:\n"), "!f, line 2: Expected here: hash: VALUE");
    add("twemproxy: random", pool("  distribution: random\n"),
        "!f, line 4: \"p\" has no consistent-hash ring");
    add("twemproxy: unknown hash", pool("  hash: sha1\n"), "!f, line 4, hash: Unknown value \"sha1\"");
    add("twemproxy: bare tag", pool("  hash_tag: {}\n"), "!f, line 4: Expected here: hash_tag: \"{}\"");
    add("twemproxy: no weight", pool("", "a:1:0"), "!f, line 5, weight: Expected a whole number from 1");
    add("twemproxy: repeated", pool("", "a:1:1 n\n   - b:1:1 n"), "!f, line 6: The name \"n\" is repeated");
    add("twemproxy: template", pool("", "${IP}:1:1"), "!f, line 5: \"${IP}:1\" changes where keys go");
    add("twemproxy: password in an address", pool("", "u:hunter2@a:1:1"),
        "!f, line 5: Expected here: host:port");
    add("twemproxy: password as an alias", pool("  redis_auth: *hunter2\n"), "!f, line 4: Malformed YAML");
    add("twemproxy: password after a server", pool("", "a:1:1:hunter2"),
        "!f, line 5: Expected here: host:port");
    add("libmemcached: list", "# tier\na:11211:0\r\n\n[::1]:11212:5 # big\nb:0:1",
        "libmemcached md5 | a:11211 | [::1]:11212*5 | b:0 label=b");
    add("libmemcached: twice", "a:11211:2\na:0:3\n",
        "libmemcached md5 | a:11211*3 repeated_weight=2 repeats=1");
    add("libmemcached: bad port", "a:1:1\nb:70000:1\n",
        "!f, line 2, port: Expected a whole number from 0 to 65535");
    add("libmemcached: a line without a weight", "a:1:1\nb:1:1\nc:1\n", "ring xxh3 | a:1:1 | b:1:1 | c:1");
    add("libmemcached: IPv6 nodes", "fd00::1:2\n", "ring xxh3 | fd00::1:2");
}

void addHaproxy() {
    const auto backend = [](const QString& lines) {
        return "backend b\n\tbalance\turi\n\thash-type consistent\n" + lines + '\n';
    };
    const QString byPath = "haproxy sdbm-avalanche key_part=path";
    add("haproxy: whole file",
        "global\n stats socket /run/h\nuserlist u\n user a insecure-password hunter2\npeers p\n server peer "
        "x:1\n"
        "frontend f\n bind :80\n http-request deny if { path /x }\nlisten stats\n stats auth a:hunter2\n" +
            backend(" server a x:1 check # primary;\n server \"b\" y:1 cookie backup weight 0") +
            "backend r\n server r x:1",
        byPath + " | a | b*0");
    add("haproxy: listen",
        "listen l\n server a x id 7 disabled\n balance hdr(Host)\n hash-type consistent djb2",
        "haproxy djb2 key_part=header | a down id=7");
    const QString defaults =
        "defaults one\n balance uri whole\n hash-type consistent wt6 avalanche\n default-server weight 5\n"
        "defaults two from one\n default-server backup\n option allbackups\ndefaults\n mode http\n";
    add("haproxy: from",
        defaults + "backend b from two\n server a x\n default-server weight 7\n server b x no-backup",
        "haproxy wt6-avalanche all_backups=true | a*5 backup | b*7");
    add("haproxy: latest defaults", defaults + "backend b\n server a x",
        "!f, line 10: \"b\" has no consistent-hash ring: it uses balance roundrobin");
    add("haproxy: templates", backend(" server-template p 2 x:1\n server-template q 4-5 x:1 weight 2"),
        byPath + " | p1 | p2 | q4*2 | q5*2");
    add("haproxy: DNS template", backend(" default-server resolvers dns\n server-template p 1 svc:1"),
        byPath + " unmodelled=resolvers | p1");
    add("haproxy: run-time options",
        backend(" hash-balance-factor 150\n stick on src\n server a x slowstart 9s"),
        byPath + " unmodelled=hash-balance-factor, slowstart, stick | a");
    add("haproxy: source over TCP", backend(" mode tcp\n balance source\n server a x"),
        "haproxy address-avalanche key_part=address | a");
    add("haproxy: URI over TCP", backend(" mode tcp\n server a x"),
        "!f, line 4: \"b\" has no consistent-hash ring: it uses round robin (mode tcp)");
    add("haproxy: nothing hashed", backend(" balance roundrobin\n server a x"),
        "!f, line 4: \"b\" has no consistent-hash ring: it uses balance roundrobin");
    add("haproxy: no hash-type", "backend b\n balance uri\n server a x",
        "!f, line 2: \"b\" has no consistent-hash ring: it uses hash-type map-based");
    add("haproxy: from a web page", backend("\u00A0server a x weight\u00A02"), byPath + " | a*2");
    add("haproxy: depth", backend(" balance uri depth 2\n server a x"),
        "!f, line 4: \"depth\" changes where keys go");
    add("haproxy: hash-key", backend(" server a x hash-key addr"),
        "!f, line 4: \"hash-key\" changes where keys go");
    add("haproxy: condition", backend(".if defined(X)\n server a x\n.endif"),
        "!f, line 5: \".if\" changes where keys go");
    add("haproxy: Jinja", backend("{% for h in hosts %}\n server {{ h }} x\n{% endfor %}"),
        "!f, line 5: \"{{\" changes where keys go");
    add("haproxy: weight", backend(" server a x weight 257"),
        "!f, line 4, weight: Expected a whole number from 0 to 256");
    add("haproxy: repeated id", backend(" server a x id 2\n server b x id 2"),
        "!f, line 1, id: Server \"b\" has the id 2");
    add("haproxy: huge template", backend(" server-template p 2000000000 x"),
        "!f, line 4: That is over the limit of 10,000");
}

QString host(const QString& address, const QString& more = {}) {
    return "{endpoint: {address: {socket_address: {address: '" + address + "', port_value: 80}}}, " + more +
           '}';
}

QString cluster(const QString& settings,
                const QString& groups = "{lb_endpoints: [" + host("10.0.0.1") + "]}") {
    return "clusters:\n- name: c\n  " + settings + "\n  load_assignment: {endpoints: [" + groups + "]}\n";
}

void addEnvoyForms() {
    const QString ring = "lb_policy: RING_HASH";
    add("envoy: bare clusters", cluster("lb_policy: ring_hash") + "- {name: d, load_assignment: {}}",
        "envoy xxh64 | 10.0.0.1:80");
    add("envoy: camelCase JSON",
        R"({"staticResources": {"secrets": [{"password": "hunter2"}], "clusters": [{"name": "c", "lbPolicy": "RING_HASH",
            "ringHashLbConfig": {"minimumRingSize": "64", "hashFunction": "MURMUR_HASH_2"}, "lbSubsetConfig": null,
            "loadAssignment": {"endpoints": [{"lbEndpoints": [{"loadBalancingWeight": "3", "healthStatus": "HEALTHY",
            "endpoint": {"address": {"socketAddress": {"address": "FD00:0::1", "portValue": "80"}}}}]}]}}]}})",
        "envoy xxh64 minimum_ring_size=64 murmur_points=true | [FD00:0::1]:80*3 label=[fd00::1]:80");
    const QString typed =
        "load_balancing_policy: {policies: [{typed_extension_config: {typed_config: {'@type': x/%1}}}]}";
    add("envoy: typed ring", cluster(typed.arg("ring_hash.v3.RingHash, maximum_ring_size: {value: 2048}")),
        "envoy xxh64 maximum_ring_size=2048 | 10.0.0.1:80");
    add("envoy: typed Maglev",
        cluster(typed.arg("maglev.v3.Maglev, consistent_hashing_lb_config: {hash_balance_factor: 150}")),
        "envoy-maglev xxh64 unmodelled=hash_balance_factor | 10.0.0.1:80");
    add("envoy: priorities and localities",
        cluster(ring + "\n  common_lb_config: {locality_weighted_lb_config: {}}",
                "{priority: 1, locality: {zone: z}, lb_endpoints: [" + host("10.0.0.1") +
                    "]}, {locality: {region: r, zone: y}, load_balancing_weight: 3, lb_endpoints: [" +
                    host("10.0.0.2") + "]}"),
        "envoy xxh64 locality_weights=true | 10.0.0.1:80@/z backup locality_weight=0 | 10.0.0.2:80@r/y "
        "locality_weight=3");
    add("envoy: groups of one locality, and one of none",
        cluster(ring + "\n  common_lb_config: {locality_weighted_lb_config: {}}",
                "{load_balancing_weight: 5, lb_endpoints: [" + host("10.0.0.1") +
                    "]}, {locality: {zone: y}, load_balancing_weight: 3, lb_endpoints: [" + host("10.0.0.2") +
                    "]}, {locality: {zone: y}, lb_endpoints: [" + host("10.0.0.3") + "]}"),
        "envoy xxh64 locality_weights=true | 10.0.0.1:80 locality_weight=0 | 10.0.0.2:80@y locality_weight=3 "
        "| "
        "10.0.0.3:80@y locality_weight=3");
    add("envoy: hash_key and health",
        cluster(ring,
                "{lb_endpoints: [" +
                    host("10.0.0.1",
                         "health_status: DRAINING, metadata: {filter_metadata: {envoy.lb: {hash_key: k}}}") +
                    "]}"),
        "envoy xxh64 | 10.0.0.1:80 down label=k");
    add("envoy: anchors", "base: &b {lb_policy: MAGLEV}\n" + cluster("<<: *b"),
        "envoy-maglev xxh64 | 10.0.0.1:80");
    add("envoy: DNS by host name",
        cluster(ring + "\n  type: STRICT_DNS\n  common_lb_config: {consistent_hashing_lb_config: "
                       "{use_hostname_for_hashing: true}}",
                "{lb_endpoints: [" + host("web") + "]}"),
        "envoy xxh64 unmodelled=DNS | web:80 label=web");
    add("envoy: dump with EDS",
        "configs:\n- cluster: {name: c, type: EDS, lb_policy: RING_HASH, eds_cluster_config: {service_name: "
        "s}}\n"
        "- endpoint_config: {cluster_name: s, endpoints: [{lb_endpoints: [" +
            host("10.0.0.1") +
            "]}]}\n"
            "- endpoint_config: {cluster_name: c, endpoints: [{lb_endpoints: [" +
            host("10.0.0.2") + "]}]}\n",
        "envoy xxh64 unmodelled=EDS | 10.0.0.1:80");
    add("envoy: two hash policies",
        "routes: [{route: {weighted_clusters: {clusters: [{name: c}]}, hash_policy: [{header: {}}, {cookie: "
        "{}}]}}]\n" +
            cluster(ring),
        "envoy xxh64 unmodelled=hash_policy ×2 | 10.0.0.1:80");
}

void addEnvoyRefusals() {
    const QString ring = "lb_policy: RING_HASH\n  ";
    const QString atRunTime = "The servers' addresses are found at run time ";
    add("envoy: DNS", cluster(ring + "type: STRICT_DNS", "{lb_endpoints: [" + host("web") + "]}"),
        "!f, line 5: " + atRunTime + "(DNS: web)");
    add("envoy: EDS", cluster(ring + "type: EDS", ""), "!f, line 4: " + atRunTime + "(EDS)");
    add("envoy: seeds", cluster(ring + "cluster_type: {name: envoy.clusters.redis}"),
        "!f, line 4: " + atRunTime);
    add("envoy: CDS", "dynamic_resources: {cds_config: {ads: {}}}", "!f: There is no pool of servers here");
    add("envoy: round robin", cluster("type: STATIC"),
        "!f, line 2: \"c\" has no consistent-hash ring: it uses ROUND_ROBIN");
    add("envoy: subsets", cluster(ring + "lb_subset_config: {}"),
        "!f, line 4: \"lb_subset_config\" changes where");
    add("envoy: old API", cluster(ring + "hosts: []", ""), "!f, line 4: \"hosts\" changes where");
    add("envoy: Redis proxy", "prefix_routes: {catch_all_route: {cluster: c}}\n" + cluster(ring),
        "!f, line 1: \"redis_proxy\" changes where");
    add("envoy: not prime", cluster("lb_policy: MAGLEV\n  maglev_lb_config: {table_size: 100}"),
        "!f, line 2, table_size: Maglev's table size must be prime");
    add("envoy: malformed", cluster(ring + R"(password: "hunter2\q")"), "!f, line 4: Malformed YAML");
    QString bomb = "static_resources: &a0 [x, x]\n";
    for (int level = 1; level < 60; ++level) {
        bomb += QString("k%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1);
    }
    add("envoy: alias bomb", bomb, "!f, line 18: The YAML is past a limit");
    add("envoy: alias of itself", "static_resources: &a [*a]", "!f, line 1: The YAML is past a limit");
    add("envoy: deep", "static_resources: " + QString(100, u'['),
        "!f, line 1: The file is over the limit of 64 levels");
}

void addCassandra() {
    const QString head =
        "Datacenter: dc1\n==========\nAddress  Rack  Status State   Load  Owns  Token\n       90\n";
    const QString rows = "a  r1  Up  Normal  1,5 GiB  100,00%  -50\n"
                         "b  ap-northeast-2aDown   Normal  ?  100,00 %  7\n"
                         "a  r1  Up  Normal  1,5 GiB  100,00%  90  \n";
    const QString ring = head + rows;
    const QString read = "cassandra cassandra-murmur3 x2 | a*2@r1 | b@ap-northeast-2a down";
    const QString cut = ": The output is cut short or damaged here";
    add("nodetool: prompts",
        "[me@db ~]$ nodetool ring\n\n" + ring + "\n  Warning: all tokens\n  Note: x\n[me@db ~]$ ", read);
    const QString two = ring + "\nDatacenter: dc 2\n==========\nAddress Rack Status State Load Owns Token\n\n"
                               "fd00::1  rack 1  ?  Normal  ?  ?  3\n";
    add("nodetool: several", two,
        "!f: There are several pools or datacenters here. Choose one with --pool: dc1, dc 2.");
    add("nodetool: first", two, read, "dc1");
    add("nodetool: lone token", two, "cassandra cassandra-murmur3 | fd00::1@rack 1", "dc 2");
    add("nodetool: old layout",
        "Address  DC  Rack  Status State  Load  Effective-Ownership  Token\n  9\na  east  r1  Up  Normal  2 "
        "GB  50.00%  1\n"
        "b  west  r1  Up  Normal  2 GB  100.00%  5\nc  east  r2  Up  Normal  2 GB  50.00%  9\n",
        "cassandra cassandra-murmur3 | a@r1 | c@r2", "east");
    add("nodetool: joining", QString(ring).replace("Down   Normal", "Up Joining"),
        "cassandra cassandra-murmur3 x2 | a*2@r1");
    add("nodetool: no end", head + rows.section(u'\n', 0, 1), "!f, line 6" + cut);
    add("nodetool: half a token", ring.trimmed().chopped(1), "!f, line 7" + cut);
    add("nodetool: no start", rows, "!f, line 1" + cut);
    add("nodetool: no middle", QString(ring).replace("\nb ", "\n...\nb "), "!f, line 6" + cut);
    add("nodetool: twice", ring + ring, "!f, line 8: \"Datacenter: dc1\" is not expected");
    add("nodetool: quoted", QString(ring).replace("\n", "\n> "), "!f, line 3: \">\" is not expected");
    add("nodetool: status",
        "Datacenter: dc1\n--  Address  Load  Tokens  Owns (effective)  Host ID  Rack\nUN  a  1 GiB  16  9%  "
        "f-f  r1\n",
        "!f, line 2: This is from nodetool status");
    add("nodetool: RandomPartitioner", QString(ring).replace("90", QString(38, u'9')),
        "!f, line 4: This token does not fit");
}

void addRedis() {
    const auto line = [](char id, const QString& addressAndFlags, const QString& held, char master = '-') {
        return QString(40, QChar(id)) + ' ' + addressAndFlags + ' ' +
               QString(master == '-' ? 1 : 40, QChar(master)) + " 0 0 1 connected " + held + '\n';
    };
    const QString first = line('a', "a:1@2 myself,master", "0-99 200 [5->-" + QString(40, u'b') + ']');
    const QString second = line('b', "b:1 master", "100-199 201-16383");
    const QString start = "redis redis-slot | a:1 slots=0-99 200";
    const QString read = start + " | b:1 slots=100-199 201-16383";
    const QString cut = ": The output is cut short or damaged here";
    add("redis: prompts", "$ redis-cli -a hunter2 cluster nodes\n" + first + second + "a:1> ", read);
    add("redis: nodes.conf",
        first + QString(second).replace("b:1", "b:1@2,web,tls-port=0,shard-id=f") +
            line('c', "c:1@2 slave", "", 'a') + "vars currentEpoch 3 lastVoteEpoch 0\n",
        read);
    add("redis: failed masters",
        first + line('b', "::1:7@8 master,fail", "300") + line('c', "c:1 master,fail?", "301") +
            line('d', ":0@0 master,fail,noaddr", ""),
        start + " | ::1:7 down slots=300 | c:1 slots=301");
    add("redis: an address used again", first + line('c', "b:1 master,fail", "") + second, read);
    add("redis: half a line", first + second.left(60), "!f, line 2" + cut);
    add("redis: no start", first.mid(9) + second, "!f, line 1" + cut);
    add("redis: a line lost", second, "!f, line 1" + cut);
    add("redis: a master lost", first + line('c', "c:1 slave", "", 'b'), "!f, line 2" + cut);
    add("redis: wrapped", first + QString(second).replace(" 201", "\n201"), "!f, line 3" + cut);
    add("redis: bad slot", first + line('b', "b:1 master", "9-16384"),
        "!f, line 2: Expected a slot or a range");
    add("redis: slot twice", first + line('b', "b:1 master", "99"),
        "!f, slots: Slot 99 is listed for \"b:1\"");
}

} // namespace

// Real systems' files, as people have them.
class SystemFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        folder_.write("sites/x/u.conf", upstream("include members/*.conf; server c:80;").toUtf8());
        folder_.write("members/2.conf", "server b:80;");
        folder_.write("members/1.conf", "server a:80;");
        folder_.write("members/1.conf.old", "server old:80;");
        folder_.write("loop.conf", "\ninclude loop.conf;");
        folder_.write("bad.conf", "\nserver a weight=x;");
    }

    void reading_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("pool");
        addNginxForms();
        addNginxRefusals();
        addKetama();
        addHaproxy();
        addEnvoyForms();
        addEnvoyRefusals();
        addCassandra();
        addRedis();
    }

    void reading() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QFETCH(const QString, pool);
        folder_.write("f", text.toUtf8());
        QString shown;
        try {
            const Scenario scenario = loadSource(folder_.path("f"), {.pool = pool}).scenario;
            QCOMPARE(summaryOf(scenario.start), expected);
            saveScenario(scenario, folder_.path("saved.json"));
            QCOMPARE(summaryOf(loadSource(folder_.path("saved.json")).scenario.start), expected);
            shown = folder_.read("saved.json");
        } catch (const Problem& problem) {
            shown = '!' + ProblemText::message(problem)
                              .remove(QDir(folder_.path("")).canonicalPath() + '/')
                              .remove(folder_.path("f").chopped(1));
            QVERIFY2(expected.startsWith(u'!') && shown.startsWith(expected), qUtf8Printable(shown));
        }
        QVERIFY2(!shown.contains(u"hunter2"), qUtf8Printable(shown));
    }

    void aFileOfAnotherKindKeepsItsPasswords() {
        folder_.write("secret", "requirepass hunter2 x\nredis://u:hunter2@a:1\n");
        for (const SourceFormat& format : sourceFormats()) {
            const Outcome outcome =
                folder_.run({"load", "secret", "--from", QString::fromStdString(std::string(format.name))});
            QCOMPARE(outcome.status, 2);
            QCOMPARE(outcome.out, "");
            QVERIFY2(outcome.err.contains("secret") && !outcome.err.contains("hunter2"),
                     outcome.err.constData());
        }
    }

    void includesThatDoubleAreRefused() {
        for (int level = 0; level < 40; ++level) {
            folder_.write(QString("twice/%1").arg(level),
                          QString("include twice/%1;").arg(level + 1).repeated(2).toUtf8());
        }
        folder_.write("doubling", "include twice/0;");
        const Outcome outcome = folder_.run({"load", "doubling"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("line 1: With its includes, the configuration is over the limit"),
                 outcome.err.constData());
    }

    void theKindCanBeForced() {
        folder_.write("list", "a:1:2\n");
        QCOMPARE(folder_.output({"route", "list", "k"}), "k\ta:1\n");
        QCOMPARE(folder_.output({"route", "list", "k", "--from", "nodes"}), "k\ta:1:2\n");
        const QString group = "{lb_endpoints: [%1]}";
        folder_.write("localities", cluster("lb_policy: RING_HASH",
                                            group.arg(host("10.0.0.1")) + ", " + group.arg(host("10.0.0.2")))
                                        .toUtf8());
        QVERIFY(folder_.run({"load", "localities", "--from", "grpc"})
                    .err.contains("gRPC with several localities"));
    }

    void aKeyWithNoFixedServerIsShownAsSuch() {
        folder_.write("down", upstream("server a down; server b backup; server c backup;").toUtf8());
        QCOMPARE(folder_.output({"route", "down", "k"}), "k\t-\n");
    }

private:
    Folder folder_;
};

QTEST_GUILESS_MAIN(SystemFilesTest)
#include "system_files_test.moc"
