#include "app/common/term_text.h"

#include "app/common/text.h"

#include <QHash>

#include <cmath>

namespace ringscope {

QString TermText::node(const Cluster& cluster, NodeId node) {
    return node == NodeId::None ? tr("no node") : brief(cluster.name(node), 40);
}

QString TermText::load(const State& state, NodeId node) {
    const NodeLoad& own = state.load.nodes[node];
    const QString share = state.load.hasShares ? tr("%1 of the hash space; its fair share is %2")
                                                     .arg(percentText(own.share), percentText(own.fairShare))
                                               : tr("Its fair share is %1").arg(percentText(own.fairShare));
    if (state.load.keys == 0) {
        return brief(state.cluster.name(node), 120) + u'\n' + share;
    }
    return tr("%1\n%2, %3\n%4")
        .arg(brief(state.cluster.name(node), 120), keys(own.keys), requests(own.requests), share);
}

QString TermText::busiest(const State& state, Measure measure) {
    const Peak peak = state.load.peak(measure);
    return peak.node == NodeId::None
               ? QString()
               : tr("The busiest node by %1 is %2, with %3 its fair share.")
                     .arg(TermText::measure(measure), node(state.cluster, peak.node), ratioText(peak.ratio));
}

QString TermText::hash(const HashFunction& hash) {
    const QHash<QString, QString> titles{
        {"xxh3", tr("XXH3 (64-bit)")}, {"xxh64", tr("XXH64 (64-bit)")}, {"murmur3", tr("Murmur3 (32-bit)")},
        {"md5", tr("MD5 (32-bit)")},   {"crc32", tr("CRC-32")},         {"fnv1a", tr("FNV-1a (32-bit)")},
        {"toy", tr("Toy (0 to 599)")}};
    return titles.value(fromUtf8(hash.name), fromUtf8(hash.name));
}

QString TermText::measure(Measure measure) {
    if (measure == Measure::HashSpace) {
        return tr("hash space");
    }
    return measure == Measure::Keys ? tr("keys") : tr("requests");
}

QString TermText::amount(double amount, Measure measure) {
    return measure == Measure::HashSpace ? percentText(amount)
                                         : countText(static_cast<std::size_t>(std::llround(amount)));
}

QString TermText::keys(std::size_t count) {
    return count == 1 ? tr("1 key") : tr("%1 keys").arg(countText(count));
}

QString TermText::requests(std::size_t count) {
    return count == 1 ? tr("1 request") : tr("%1 requests").arg(countText(count));
}

QString TermText::nodes(std::size_t count) {
    return count == 1 ? tr("1 node") : tr("%1 nodes").arg(countText(count));
}

QString TermText::points(std::size_t count) {
    return count == 1 ? tr("1 point") : tr("%1 points").arg(countText(count));
}

QString TermText::virtualNodes(std::size_t count) {
    return count == 1 ? tr("1 virtual node") : tr("%1 virtual nodes").arg(countText(count));
}

} // namespace ringscope
