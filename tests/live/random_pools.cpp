#include "tests/live/random_pools.h"

namespace ringscope::testing {

QStringList RandomPools::someOf(QStringList choices, int count) {
    QStringList chosen;
    while (chosen.size() < count) {
        chosen << choices.takeAt(between(0, static_cast<int>(choices.size()) - 1));
    }
    return chosen;
}

QStringList RandomPools::keys(int count) {
    const QStringList pieces{"user", "a", "Z", "7", "42", ":",    "{", "}",
                             "$",    "/", "?", ",", "é",  "서울", "🚀"};
    QStringList keys;
    while (keys.size() < count) {
        QString key = QString::number(keys.size());
        for (int left = between(0, 16); left > 0; --left) {
            key += oneOf(pieces);
        }
        keys << key;
    }
    return keys;
}

QStringList RandomPools::clientAddresses(int count) {
    QStringList addresses;
    while (addresses.size() < count) {
        const bool isSix = oneIn(3);
        QStringList parts;
        while (parts.size() < (isSix ? 8 : 4)) {
            parts << QString::number(between(1, isSix ? 0xFFFF : 223), isSix ? 16 : 10);
        }
        addresses << parts.join(isSix ? u':' : u'.');
    }
    return addresses;
}

QString RandomPools::nginxUpstream(const QString& name, const QStringList& addresses) {
    QString text = "upstream " + name + " {\n";
    const int count = between(2, 12);
    for (int server = 0; server < count; ++server) {
        // An address may come up twice.
        text += "  server " + oneOf(addresses);
        text += oneIn(2) ? QString(" weight=%1").arg(between(1, 5)) : "";
        text += server > 0 && oneIn(3) ? oneOf({" down", " down", " backup"}) : "";
        text += ";\n";
    }
    // Only above this line does nginx accept a backup.
    return text + "  hash $http_x_key consistent;\n  keepalive 32;\n}\n";
}

QString RandomPools::haproxyOptions() {
    QString text = oneIn(2) ? QString(" weight %1").arg(oneOf({"0", "1", "2", "3", "10", "100", "256"})) : "";
    text += oneIn(5) ? oneOf({" disabled", " disabled", " enabled"}) : "";
    text += oneIn(5) ? oneOf({" backup", " backup", " no-backup"}) : "";
    return text;
}

QString RandomPools::haproxyBackend(const QString& name, const QString& balance, const QString& hashType,
                                    const QString& address) {
    QString defaults = "defaults for-" + name + " from base\n";
    QString backend = "backend " + name + (oneIn(2) ? " from for-" + name : "") + '\n';
    QStringList settings{"balance " + balance, "hash-type consistent " + hashType};
    settings << "default-server" + haproxyOptions();
    settings << oneOf({"option allbackups", "no option allbackups"});
    for (const QString& setting : settings) {
        (oneIn(2) ? defaults : backend) += '\t' + setting + '\n';
    }
    backend += "  http-response set-header X-Served-By %s\n";
    const QString state = oneIn(6) ? " backup" : "";
    QStringList ids = someOf({"1", "2", "3", "4", "6", "9", "50", "4097", "1000000"}, 9);
    const int count = between(2, 9);
    for (int server = 0; server < count; ++server) {
        backend += oneIn(8) ? "  default-server" + haproxyOptions() + '\n' : "";
        if (oneIn(6)) {
            backend += QString("  server-template t%1- %2 %3").arg(server).arg(oneOf({"2", "3-5"}), address);
        } else {
            backend += QString("  server s%1 %2").arg(server).arg(address);
            backend += oneIn(3) ? " id " + ids.takeLast() : "";
        }
        backend += haproxyOptions() + state + '\n';
    }
    return defaults + backend + "  server last " + address + " enabled weight 2" + state + '\n';
}

QStringList RandomPools::twemproxyServers(const QStringList& addresses, int mostWeight) {
    const bool hasNames = oneIn(2);
    QStringList entries;
    for (const QString& address : addresses) {
        QString entry = address + ':' + QString::number(between(1, mostWeight));
        if (hasNames && !oneIn(5)) {
            entry += ' ' + oneOf({"a", "cache-", "Shard_", "서버"}) + QString::number(entries.size());
        }
        entries << entry;
    }
    return entries;
}

} // namespace ringscope::testing
