#include "app/common/traffic_text.h"

#include <algorithm>

namespace ringscope {

QString TrafficText::workload(Workload workload) {
    switch (workload) {
    case Workload::Keys:
        return tr("The keys, as often as listed");
    case Workload::Uniform:
        return tr("Uniform");
    case Workload::Zipf:
        return tr("Zipf: a few keys are popular");
    case Workload::HotKey:
        return tr("One key turns hot");
    case Workload::Rising:
        return tr("Rising ids");
    case Workload::Trace:
        return tr("Replay the keys as a trace");
    }
    Q_UNREACHABLE();
}

TrafficText::Described TrafficText::remedy(Remedy remedy) {
    switch (remedy) {
    case Remedy::Ring:
        return {tr("Use a ring"),
                tr("Neighbouring keys are scattered, and only the keys that must move do.")};
    case Remedy::Rollout:
        return {tr("Gradual rollout"),
                tr("A new node's weight ramps up, which spreads its misses over time. It needs a scheme that "
                   "follows weights, such as a ring.")};
    case Remedy::RefillLimit:
        return {tr("Limit refills"),
                tr("Misses reach the backend no faster than this. The rest are delayed, or refused.")};
    case Remedy::HotCopies:
        return {tr("Replicate hot keys"),
                tr("A key that was hot in the last second is served by several nodes.")};
    case Remedy::ClientCache:
        return {tr("Cache in the clients"),
                tr("Clients answer their hottest keys themselves, and may read a changed value late.")};
    case Remedy::Coalescing:
        return {tr("Coalesce requests"),
                tr("Misses for one key at one node share one fetch. That spares the backend, not the node.")};
    case Remedy::HealthChecks:
        return {tr("Health checks"),
                tr("A failure, or a return, is noticed after that many checks in a row.")};
    case Remedy::Replicas:
        return {tr("Replicas"),
                tr("Further nodes keep each key warm, and answer when its owner does not. They take room in "
                   "the caches.")};
    case Remedy::VirtualNodes:
        return {tr("More virtual nodes"),
                tr("Shares of the keys even out, and a failed node's go to many heirs.")};
    case Remedy::BoundedLoad:
        return {tr("Bounded load"), tr("No node takes more keys than this multiple of its fair share.")};
    case Remedy::SpareCapacity:
        return {tr("Spare capacity"), tr("Every node can serve that much more.")};
    case Remedy::Weights:
        return {tr("Weights by capacity"), tr("Each node's weight follows what it can serve.")};
    case Remedy::FlushOnReturn:
        return {tr("Flush on return"), tr("A node comes back empty: cold, but with nothing stale.")};
    case Remedy::Expiry:
        return {tr("Expiry"), tr("No value is served for longer than this. Each expiry costs a miss.")};
    case Remedy::BandwidthLimit:
        return {tr("Limit copying"),
                tr("Copying leaves most of each link to the requests, and takes longer.")};
    }
    Q_UNREACHABLE();
}

TrafficText::Setting TrafficText::setting(const TrafficNumber& number) {
    const QString perSecond = tr("/s");
    const QString seconds = tr(" s");
    const QString milliseconds = tr(" ms");
    const QString megabytes = tr(" MB/s");
    const QString percent = QStringLiteral("%");
    const QString none = tr("no limit");
    const std::vector<std::pair<double Traffic::*, Setting>> table{
        {&Traffic::rate, {tr("Requests"), perSecond}},
        {&Traffic::zipf, {tr("Zipf exponent"), {}, tr("0 is uniform. Web caches are near 1.")}},
        {&Traffic::hotAt, {tr("Turns hot at"), seconds}},
        {&Traffic::hotShare, {tr("Its share"), percent}},
        {&Traffic::newKeys, {tr("New ids"), perSecond}},
        {&Traffic::recentKeys, {tr("Newest ids in use"), {}}},
        {&Traffic::writeShare,
         {tr("Writes"), percent, tr("A write changes the value and deletes it from its nodes.")}},
        {&Traffic::seed, {tr("Seed"), {}, tr("Another seed draws other requests.")}},
        {&Traffic::stepEvery, {tr("Step every"), seconds, tr("For steps that have no time of their own.")}},
        {&Traffic::seconds, {tr("Run for"), seconds, {}, tr("automatic")}},
        {&Traffic::cacheKeys, {tr("Keys per cache"), {}, tr("For each unit of weight."), none}},
        {&Traffic::nodeCapacity, {tr("Node capacity"), perSecond, tr("For each unit of weight."), none}},
        {&Traffic::noticeAfter, {tr("Failure noticed in"), seconds, tr("Without health checks.")}},
        {&Traffic::crashAfter,
         {tr("Overload kills in"), seconds, tr("A node fails after this long over its capacity."),
          tr("never")}},
        {&Traffic::backendLatencyMs, {tr("Backend latency"), milliseconds}},
        {&Traffic::backendCapacity, {tr("Backend capacity"), perSecond, {}, none}},
        {&Traffic::backendTimeoutMs,
         {tr("Backend timeout"), milliseconds, tr("The longest wait in its queue.")}},
        {&Traffic::valueBytes, {tr("Size of a value"), tr(" B")}},
        {&Traffic::linkMbPerSecond, {tr("Link of a node"), megabytes}},
        {&Traffic::rolloutSeconds, {tr("Over"), seconds}},
        {&Traffic::refillsPerSecond, {tr("At most"), perSecond}},
        {&Traffic::refillWaitMs, {tr("Longest wait"), milliseconds}},
        {&Traffic::hotCopies, {tr("Nodes for each"), {}}},
        {&Traffic::hotThreshold, {tr("Hot from"), percent, tr("Of the last second's requests.")}},
        {&Traffic::clients, {tr("Clients"), {}}},
        {&Traffic::clientKeys, {tr("Keys in each"), {}}},
        {&Traffic::clientSeconds, {tr("Kept for"), seconds}},
        {&Traffic::checkEvery, {tr("Every"), seconds}},
        {&Traffic::checkThreshold, {tr("In a row"), {}}},
        {&Traffic::replicas, {tr("Copies of a key"), {}}},
        {&Traffic::vnodes, {tr("For each node"), {}}},
        {&Traffic::bound, {tr("Bound"), QStringLiteral("×")}},
        {&Traffic::spareShare, {tr("Extra"), percent}},
        {&Traffic::expirySeconds, {tr("After"), seconds}},
        {&Traffic::copyMbPerSecond, {tr("For each node"), megabytes}},
    };
    return std::ranges::find(table, number.member, &decltype(table)::value_type::first)->second;
}

QStringList TrafficText::assumptions() {
    return {
        tr("Requests arrive evenly spaced, and each key is drawn independently of the last. Real traffic "
           "comes "
           "in bursts; replay a trace to keep its order."),
        tr("All clients see the same cluster at the same moment. A failure or a return reaches them after "
           "the "
           "time to notice it, and health checks never raise a false alarm."),
        tr("Each node is one exact LRU cache. Values are all of one size, and a node keeps moved keys until "
           "they are evicted. A failed node keeps its values; a removed one does not."),
        tr("A node serves up to its capacity, queues for up to 100 ms, and turns the rest away. Nothing is "
           "retried, except on the next replica when a node is dead."),
        tr("A miss goes to one backend, which queues reads beyond its capacity until they time out. It never "
           "slows down or fails under load, so a real storm would be worse."),
        tr("A write always succeeds, costs no capacity, and deletes the key from the live nodes that hold it "
           "now. A value that is changed while it is being fetched is not cached."),
        tr("Replicas mirror every hit and fill at no cost in capacity. Clients cache what a node had, and "
           "writes do not reach their caches."),
        tr("In a store, a moved key is served by its old node until it has been copied. Copying shares each "
           "node's link with the requests, and takes up to 90% of it."),
        tr("Remedies lie over the scenario for this simulation. The other workspaces do not see them."),
    };
}

} // namespace ringscope
