#include "tests/support/obvious_traffic.h"

#include "core/placement/scheme.h"
#include "core/traffic/demand.h"
#include "tests/support/obvious_fleet.h"
#include "tests/support/obvious_lru.h"

#include <set>

namespace ringscope::obvious {
namespace {

// Times are counted in requests.
struct Value {
    std::uint32_t version;
    double expires;
};

struct Fetch {
    double done;
    KeyId key;
    NodeId node;
    std::uint32_t version;
};

struct Machine {
    Lru<Value> cache;
    double capacity = unlimited;
    double busyUntil = 0;
    int overloadedFor = 0;
};

class Player {
public:
    explicit Player(const Scenario& scenario)
        : traffic_(scenario.traffic),
          clock_{traffic_.rate},
          end_(Schedule(scenario).end),
          demand_(scenario, end_),
          fleet_(scenario),
          machines_(scenario.start.idCount()),
          clients_(static_cast<std::size_t>(traffic_.clients)),
          seconds_(
              static_cast<std::size_t>(std::ceil(end_ - 1e-9)),
              {.tally = {}, .nodeRequests = PerNode<std::uint32_t>(machines_.size()), .keyRequests = {}}) {
        for (Lru<Value>& client : clients_) {
            client.resize(traffic_.uses(Remedy::ClientCache) ? traffic_.clientKeys : 0);
        }
        sizeMachines();
        if (traffic_.warm && traffic_.workload != Workload::Trace) {
            warmUp();
        }
    }

    std::vector<PlayedSecond> play() {
        for (; second_ < seconds_.size(); ++second_) {
            const double end = std::min(static_cast<double>(second_ + 1), end_);
            for (; now_ < clock_.tickAt(end); ++now_) {
                deliver();
                changeCluster();
                request();
            }
            deliver();
            crashOverloaded();
            findHotKeys();
        }
        return seconds_;
    }

private:
    Tally& tally() { return seconds_[second_].tally; }
    [[nodiscard]] Dice dice(Dice::Purpose purpose) const { return {traffic_, purpose}; }

    [[nodiscard]] double lifetime() const {
        return traffic_.uses(Remedy::Expiry) ? clock_.tickAt(traffic_.expirySeconds) : unlimited;
    }

    void sizeMachines() {
        for (const Node& node : fleet_.planned().nodes) {
            const double room = std::max(1.0, std::round(traffic_.cacheKeys * node.weight));
            machines_[node.id].cache.resize(node.weight == 0 ? 0 : room);
            machines_[node.id].capacity = fleet_.capacity(node);
        }
    }

    void warmUp() {
        std::set<std::pair<double, KeyId>> oldestFirst;
        for (KeyId key = 0; key < demand_.keyCount(); ++key) {
            const double share = demand_.popularity(key);
            const double writes = share * traffic_.writeShare;
            const double away = 1 / (share - writes);
            const double stay = writes == 0 ? lifetime() : (1 - std::exp(-writes * lifetime())) / writes;
            const double present = 1 - away / (away + stay);
            if (share > 0 && dice(Dice::Purpose::Presence).fraction(key) < present) {
                oldestFirst.emplace(std::log(dice(Dice::Purpose::Recency).fraction(key)) / share, key);
            }
        }
        for (const auto& [age, key] : oldestFirst) {
            const double left = std::floor(dice(Dice::Purpose::Age).fraction(key) * lifetime());
            putOnLive(fleet_.nodes(key), key, {.version = 0, .expires = 1 + left});
        }
    }

    void changeCluster() {
        while (clock_.tickAt(fleet_.nextTime()) <= now_) {
            for (const NodeId node : fleet_.advance()) {
                machines_[node].cache.resize(0);
            }
            sizeMachines();
        }
    }

    void crashOverloaded() {
        for (std::size_t index = 1; index < machines_.size(); ++index) {
            const NodeId node = nodeAt(index);
            Machine& machine = machines_[node];
            const bool overloaded =
                fleet_.isUp(node) && seconds_[second_].nodeRequests[node] > machine.capacity;
            machine.overloadedFor = overloaded ? machine.overloadedFor + 1 : 0;
            if (machine.overloadedFor >= traffic_.crashAfter) {
                machine.overloadedFor = 0;
                fleet_.setUp(node, false, static_cast<double>(second_ + 1));
            }
        }
    }

    void findHotKeys() {
        hot_.clear();
        for (const auto& [key, requests] : seconds_[second_].keyRequests) {
            if (requests > 1 && requests >= traffic_.hotThreshold * tally().requests) {
                hot_.insert(key);
            }
        }
    }

    void request() {
        KeyId key = 0;
        demand_.draw(now_, {&key, 1});
        const bool writes = dice(Dice::Purpose::Write).fraction(now_) < traffic_.writeShare;
        const Outcome outcome = writes ? write(key) : read(key);
        ++tally()[outcome];
        ++tally().requests;
        ++seconds_[second_].keyRequests[key];
    }

    // The owner and the live nodes after it.
    [[nodiscard]] std::vector<NodeId> hotCopies(const std::vector<NodeId>& nodes) const {
        if (nodes.empty() || !traffic_.uses(Remedy::HotCopies)) {
            return {};
        }
        std::vector<NodeId> live = idsOf(liveNodes(fleet_.believed()));
        std::ranges::rotate(live, std::ranges::find(live, nodes.front()));
        live.resize(std::min(live.size(), static_cast<std::size_t>(traffic_.hotCopies)));
        return live;
    }

    Outcome write(KeyId key) {
        ++versions_[key];
        const std::vector<NodeId> nodes = fleet_.nodes(key);
        for (const std::vector<NodeId>& holders : {nodes, hotCopies(nodes)}) {
            for (const NodeId node : holders) {
                if (fleet_.isUp(node)) {
                    machines_[node].cache.erase(key);
                }
            }
        }
        return Outcome::Written;
    }

    [[nodiscard]] NodeId firstAlive(KeyId key) const {
        std::vector<NodeId> tried = fleet_.nodes(key);
        if (const std::vector<NodeId> copies = hotCopies(tried); !copies.empty() && hot_.contains(key)) {
            tried.insert(tried.begin(), copies[dice(Dice::Purpose::Copy).below(copies.size(), now_)]);
        }
        std::erase_if(tried, [&](NodeId node) { return !fleet_.isUp(node); });
        return tried.empty() ? NodeId::None : tried.front();
    }

    Outcome read(KeyId key) {
        Lru<Value>& client = clients_[dice(Dice::Purpose::Client).below(clients_.size(), now_)];
        if (look(client, key)) {
            return Outcome::ClientHit;
        }
        const NodeId node = firstAlive(key);
        if (node == NodeId::None) {
            return Outcome::Lost;
        }
        Machine& machine = machines_[node];
        ++seconds_[second_].nodeRequests[node];
        if (!wait(machine.busyUntil, now_, machine.capacity, 0.1)) {
            return Outcome::Overloaded;
        }
        if (const std::optional<Value> value = look(machine.cache, key)) {
            mirror(key, *value);
            client.put(key, {.version = value->version,
                             .expires = 1.0 * now_ + clock_.tickAt(traffic_.clientSeconds)});
            return Outcome::Hit;
        }
        return miss(key, node);
    }

    std::optional<Value> look(Lru<Value>& cache, KeyId key) {
        const Value* value = cache.use(key);
        if (value == nullptr || value->expires <= now_) {
            cache.erase(key);
            return std::nullopt;
        }
        tally().stale += value->version == versions_[key] ? 0 : 1;
        return *value;
    }

    // When its turn comes, unless that is too far off.
    std::optional<double> wait(double& busyUntil, double from, double perSecond, double mostSeconds) const {
        if (busyUntil - from > traffic_.rate * mostSeconds) {
            return std::nullopt;
        }
        const double turn = std::max(from, busyUntil);
        busyUntil = turn + traffic_.rate / perSecond;
        return turn;
    }

    Outcome miss(KeyId key, NodeId node) {
        const auto isSame = [&](const Fetch& fetch) { return fetch.key == key && fetch.node == node; };
        if (traffic_.uses(Remedy::Coalescing) && std::ranges::any_of(inFlight_, isSame)) {
            return Outcome::Coalesced;
        }
        const bool limited = traffic_.uses(Remedy::RefillLimit);
        const std::optional<double> sent =
            limited ? wait(refillsBusyUntil_, now_, traffic_.refillsPerSecond, traffic_.refillWaitMs / 1000)
                    : now_;
        if (!sent) {
            return Outcome::Refused;
        }
        for (std::size_t second = second_; second < seconds_.size(); ++second) {
            if (*sent < clock_.tickAt(static_cast<double>(second + 1))) {
                ++seconds_[second].tally.backend;
                break;
            }
        }
        const std::optional<double> started =
            wait(backendBusyUntil_, *sent, traffic_.backendCapacity, traffic_.backendTimeoutMs / 1000);
        if (!started) {
            return Outcome::TimedOut;
        }
        tally().delayed += *started - now_ > 0.01 * traffic_.rate ? 1 : 0;
        inFlight_.push_back({.done = *started + traffic_.backendLatencyMs * traffic_.rate / 1000,
                             .key = key,
                             .node = node,
                             .version = versions_[key]});
        deliver();
        return Outcome::Fetched;
    }

    void deliver() {
        for (const Fetch& fetch : inFlight_) {
            if (fetch.done <= now_ && fleet_.isUp(fetch.node) && fetch.version == versions_[fetch.key]) {
                const Value value{.version = fetch.version, .expires = now_ + lifetime()};
                machines_[fetch.node].cache.put(fetch.key, value);
                mirror(fetch.key, value);
            }
        }
        std::erase_if(inFlight_, [&](const Fetch& fetch) { return fetch.done <= now_; });
    }

    void mirror(KeyId key, Value value) {
        if (const std::vector<NodeId> nodes = fleet_.nodes(key); nodes.size() > 1) {
            putOnLive(nodes, key, value);
        }
    }

    void putOnLive(const std::vector<NodeId>& nodes, KeyId key, Value value) {
        for (const NodeId node : nodes) {
            if (fleet_.isUp(node)) {
                machines_[node].cache.put(key, value);
            }
        }
    }

    const Traffic& traffic_;
    Clock clock_;
    double end_;
    Demand demand_;
    Fleet fleet_;
    PerNode<Machine> machines_;
    std::vector<Lru<Value>> clients_;
    std::vector<PlayedSecond> seconds_;
    std::map<KeyId, std::uint32_t> versions_;
    std::set<KeyId> hot_;
    std::vector<Fetch> inFlight_;
    double refillsBusyUntil_ = 0;
    double backendBusyUntil_ = 0;
    std::size_t second_ = 0;
    Tick now_ = 0;
};

} // namespace

std::vector<PlayedSecond> playCaches(const Scenario& scenario) {
    return Player(scenario).play();
}

} // namespace ringscope::obvious
