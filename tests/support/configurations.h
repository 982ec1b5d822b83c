#pragma once

#include <QByteArray>
#include <QList>

// Small files of real systems.
namespace ringscope::testing {

// Servers server1, server2, ... of those weights.
inline QByteArray twemproxyPool(const QList<int>& weights, const QByteArray& hash = "fnv1a_64",
                                const QByteArray& name = "cache") {
    QByteArray text =
        name + ":\n  listen: 127.0.0.1:22121\n  redis_auth: s3cret\n  hash: " + hash + "\n  servers:\n";
    for (int index = 1; index <= weights.size(); ++index) {
        text += QString("   - 10.0.0.%1:11211:%2 server%1\n").arg(index).arg(weights[index - 1]).toUtf8();
    }
    return text;
}

// Each entry is a server's name, and then any options.
inline QByteArray haproxyBackend(const QByteArrayList& servers) {
    QByteArray text = "backend web\n  balance uri\n  hash-type consistent\n";
    for (const QByteArray& server : servers) {
        text += "  server " + server.left(1) + " 10.0.0.1:80" + server.mid(1) + '\n';
    }
    return text;
}

// Hosts 10.0.0.1, 10.0.0.2, ... on port 80.
inline QByteArray envoyCluster(int hosts, const QByteArray& policy = "RING_HASH") {
    QByteArray text = "clusters:\n- name: web\n  lb_policy: " + policy +
                      "\n  load_assignment:\n    endpoints:\n    - lb_endpoints:\n";
    for (int host = 1; host <= hosts; ++host) {
        text += "      - endpoint: {address: {socket_address: {address: 10.0.0." + QByteArray::number(host) +
                ", port_value: 80}}}\n";
    }
    return text;
}

inline QByteArray nginxUpstream(int servers, int weight = 1) {
    QByteArray text = "upstream web {\n  hash $uri consistent;\n";
    for (int server = 1; server <= servers; ++server) {
        text += QString("  server 10.0.0.%1:80 weight=%2;\n").arg(server).arg(weight).toUtf8();
    }
    return text + "}\n";
}

// A master for each list of slots.
inline QByteArray redisNodes(const QByteArrayList& slotLists) {
    QByteArray text;
    for (int index = 1; index <= slotLists.size(); ++index) {
        const QByteArray number = QByteArray::number(index);
        text += number.repeated(40) + " 10.0.0." + number + ":6379@16379 master - 0 0 1 connected " +
                slotLists[index - 1] + '\n';
    }
    return text;
}

} // namespace ringscope::testing
