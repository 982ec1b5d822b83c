#include "core/hash/bucket_sort.h"
#include "core/placement/scheme.h"
#include "core/traffic/backend.h"
#include "core/traffic/caches.h"
#include "core/traffic/tier.h"

namespace ringscope {
namespace {

Caches::Cache cacheOf(NodeId node) {
    return static_cast<Caches::Cache>(node);
}

Tick later(Tick now, Tick ticks) {
    return now + std::min(ticks, never - now);
}

class CacheTier final : public Tier {
public:
    CacheTier(const Parts& parts, const Work& work)
        : traffic_(parts.traffic),
          membership_(parts.membership),
          router_(parts.router),
          machines_(parts.machines),
          run_(parts.run),
          writes_(traffic_, Dice::Purpose::Write),
          clientPicks_(traffic_, Dice::Purpose::Client),
          copyPicks_(traffic_, Dice::Purpose::Copy),
          lifetime_(traffic_.uses(Remedy::Expiry) ? Clock{traffic_.rate}.tickAt(traffic_.expirySeconds)
                                                  : never),
          clientLifetime_(Clock{traffic_.rate}.tickAt(traffic_.clientSeconds)),
          clientCount_(traffic_.uses(Remedy::ClientCache) ? static_cast<std::size_t>(traffic_.clients) : 0),
          hotCopies_(traffic_.uses(Remedy::HotCopies) ? static_cast<std::size_t>(traffic_.hotCopies) : 1),
          versions_(traffic_.writeShare > 0 ? parts.demand.keyCount() : 0, 0),
          caches_(membership_.planned().idCount(), parts.demand.keyCount(), router_.width(),
                  lifetime_ != never || !versions_.empty()),
          clients_(clientCount_, 0, 1, true),
          backend_(traffic_, parts.demand.keyCount(), run_.seconds),
          plain_(versions_.empty() && lifetime_ == never && clientCount_ == 0 && hotCopies_ == 1 &&
                 router_.width() == 1) {
        for (Caches::Cache client = 0; client < clientCount_; ++client) {
            clients_.resize(client, traffic_.clientKeys);
        }
        CacheTier::follow({}, work);
        if (traffic_.warm && traffic_.workload != Workload::Trace) {
            warmUp(parts.demand, work);
        }
    }

    void settle(Tick now) override {
        backend_.deliver(now, [&](const Backend::Fetch& fetch) {
            prefetch(backend_.keyDueSoon());
            // A value that was changed on its way is thrown away, as with memcached's leases.
            if (membership_.isUp(fetch.node) && fetch.version == versionOf(fetch.key)) {
                // The placement may have changed since the key was asked for.
                if (router_.width() > 1 && router_.isUnrouted(fetch.key)) {
                    router_.prepare({&fetch.key, 1});
                }
                fill<false>(now, fetch.key, fetch.node);
            }
        });
    }

    void follow(const Membership::Change& change, const Work& /*work*/) override {
        for (const NodeId node : change.emptied) {
            caches_.resize(cacheOf(node), 0);
        }
        for (const Node& node : membership_.planned().nodes) {
            caches_.resize(cacheOf(node.id),
                           node.weight > 0 ? std::max(1.0, std::round(traffic_.cacheKeys * node.weight)) : 0);
        }
        live_ = idsOf(liveNodes(membership_.routed()));
        places_.resize(membership_.routed().idCount());
        for (std::size_t place = 0; place < live_.size(); ++place) {
            places_[live_[place]] = place;
        }
    }

    Answer serve(Tick first, std::span<const KeyId> keys, Tally& tally) override {
        return plain_ ? serveAll<true>(first, keys, tally) : serveAll<false>(first, keys, tally);
    }

    void endSecond(std::size_t second, std::span<HotKey> hottest) override {
        std::vector<KeyId> next;
        for (HotKey& hot : hottest) {
            hot.spread = std::ranges::binary_search(spread_, hot.key);
            if (hotCopies_ > 1 && hot.requests >= traffic_.hotThreshold * run_.seconds[second].requests) {
                next.push_back(hot.key);
            }
        }
        std::ranges::sort(next);
        spread_ = std::move(next);
    }

private:
    struct Idle {
        double time;
        KeyId key;
    };

    // Unless it is inlined early, g++ finds that it has no effect and drops the call.
    [[gnu::always_inline]] void prefetch(KeyId key) const {
        router_.prefetch(key);
        caches_.prefetch(key);
        prefetchIfKept(versions_, key);
    }

    // Given room, a key is away until its next read, and then stays until it is written or expires.
    [[nodiscard]] double chanceCached(double share) const {
        if (lifetime_ == never) {
            return 1 - traffic_.writeShare;
        }
        const double writes = share * traffic_.writeShare;
        const double stay = writes > 0 ? -std::expm1(-writes * lifetime_) / writes : lifetime_;
        return 1 - 1 / (1 + (share - writes) * stay);
    }

    // With independent requests, an LRU's order is that of exponential times since each key's last one. So
    // the steady state can be drawn, and need not be played.
    void warmUp(const Demand& demand, const Work& work) {
        const Dice recency(traffic_, Dice::Purpose::Recency);
        const Dice presence(traffic_, Dice::Purpose::Presence);
        const Dice ages(traffic_, Dice::Purpose::Age);
        BigVector<Idle> order;
        forEachKeyBatch(demand.keyCount(), work.part(0, 0.4), [&](std::span<const KeyId> keys) {
            router_.prepare(keys);
            for (const KeyId key : keys) {
                const double share = demand.popularity(key);
                if (share > 0 && presence.fraction(key) < chanceCached(share)) {
                    order.push_back({.time = -std::log(recency.fraction(key)) / share, .key = key});
                }
            }
        });
        if (traffic_.cacheKeys != unlimited) {
            // Longest first. The bits of positive numbers are in the order of the numbers.
            sortByHash(order, work.part(0.4, 0.7),
                       [](const Idle& idle) { return ~std::bit_cast<Hash>(idle.time); });
        }
        forEachKeyBatch(order.size(), work.part(0.7, 1), [&](std::span<const KeyId> places) {
            for (const KeyId place : places) {
                prefetch(order[place].key);
            }
            for (const KeyId place : places) {
                const KeyId key = order[place].key;
                mirror(key, NodeId::None,
                       {.expires = lifetime_ == never ? never : 1 + ages.below(lifetime_, key)});
            }
        });
    }

    // `Plain` only lets the compiler drop what a run without writes and remedies never does.
    template <bool Plain>
    Answer serveAll(Tick now, std::span<const KeyId> keys, Tally& tally) {
        constexpr std::size_t ahead = 24;
        Answer last{};
        for (std::size_t index = 0; index < keys.size() + ahead; ++index) {
            if (index < keys.size()) {
                prefetch(keys[index]);
                backend_.prefetch(keys[index]);
            }
            if (const std::size_t nearer = index - ahead / 2; nearer < keys.size()) {
                caches_.prefetchNeighbours(keys[nearer]);
            }
            if (index < ahead) {
                continue;
            }
            const KeyId key = keys[index - ahead];
            if (!backend_.isInstant()) {
                settle(now);
            }
            const bool isWrite = !Plain && !versions_.empty() && writes_.fraction(now) < traffic_.writeShare;
            last = isWrite ? write(key) : read<Plain>(now, key, tally);
            ++tally[last.outcome];
            ++now;
        }
        return last;
    }

    template <bool Plain>
    Answer read(Tick now, KeyId key, Tally& tally) {
        const bool clientsCache = !Plain && clientCount_ > 0;
        const Caches::Cache client = clientsCache ? clientPicks_.below(clientCount_, now) : 0;
        if (clientsCache && look<Plain>(clients_, client, now, key, tally) != Caches::absent) {
            return {.outcome = Outcome::ClientHit, .node = NodeId::None};
        }
        const NodeId node = Plain ? router_.owner(key) : choose(now, key);
        if (!membership_.isUp(node)) {
            return {.outcome = Outcome::Lost, .node = node};
        }
        if (!machines_.admit(node, now)) {
            return {.outcome = Outcome::Overloaded, .node = node};
        }
        if (const Caches::Entry entry = look<Plain>(caches_, cacheOf(node), now, key, tally);
            entry != Caches::absent) {
            const Caches::Value value = Plain ? Caches::Value{} : caches_.value(entry);
            if (!Plain) {
                mirror(key, node, value);
            }
            if (clientsCache) {
                clients_.put(client, key, {.version = value.version, .expires = later(now, clientLifetime_)});
            }
            return {.outcome = Outcome::Hit, .node = node};
        }
        if (!backend_.isInstant()) {
            const Outcome outcome = backend_.fetch(now, key, node, versionOf(key), tally);
            // With no latency and no queue, it is done already.
            settle(now);
            return {.outcome = outcome, .node = node};
        }
        ++tally.backend;
        fill<Plain>(now, key, node);
        return {.outcome = Outcome::Fetched, .node = node};
    }

    template <bool Plain>
    Caches::Entry look(Caches& caches, Caches::Cache cache, Tick now, KeyId key, Tally& tally) {
        const Caches::Entry entry = caches.find(cache, key);
        if (entry == Caches::absent) {
            return Caches::absent;
        }
        const Caches::Value value = Plain ? Caches::Value{} : caches.value(entry);
        if (!Plain && value.expires <= now) {
            caches.erase(entry);
            return Caches::absent;
        }
        caches.touch(entry);
        tally.stale += !Plain && value.version != versionOf(key) ? 1 : 0;
        return entry;
    }

    template <bool Plain>
    void fill(Tick now, KeyId key, NodeId node) {
        const Caches::Value value{.version = Plain ? 0 : versionOf(key), .expires = later(now, lifetime_)};
        caches_.put(cacheOf(node), key, value);
        if (!Plain && router_.width() > 1) {
            mirror(key, node, value);
        }
    }

    void mirror(KeyId key, NodeId from, Caches::Value value) {
        const std::span<const NodeId> nodes = router_.nodes(key);
        // A lone owner has no replicas, and so takes nothing from a hot key's copies.
        if (from != NodeId::None && (nodes.size() == 1 || nodes[1] == NodeId::None)) {
            return;
        }
        for (const NodeId node : nodes) {
            if (node != from && membership_.isUp(node)) {
                caches_.put(cacheOf(node), key, value);
            }
        }
    }

    // The owner and the nodes that follow it in the list hold a hot key, so that it works under any scheme.
    [[nodiscard]] NodeId hotCopy(NodeId owner, std::size_t copy) const {
        return live_[(places_[owner] + copy) % live_.size()];
    }

    [[nodiscard]] std::size_t copyCount() const { return std::min(hotCopies_, live_.size()); }

    [[nodiscard]] NodeId choose(Tick now, KeyId key) const {
        const NodeId owner = router_.owner(key);
        if (owner != NodeId::None && std::ranges::binary_search(spread_, key)) {
            if (const NodeId copy = hotCopy(owner, copyPicks_.below(copyCount(), now));
                membership_.isUp(copy)) {
                return copy;
            }
        }
        const std::span<const NodeId> nodes = router_.nodes(key);
        const auto alive = std::ranges::find_if(nodes, [&](NodeId node) { return membership_.isUp(node); });
        return alive == nodes.end() ? owner : *alive;
    }

    Answer write(KeyId key) {
        ++versions_[key];
        const auto invalidate = [&](NodeId node) {
            const Caches::Entry entry = caches_.find(cacheOf(node), key);
            if (entry != Caches::absent && membership_.isUp(node)) {
                caches_.erase(entry);
            }
        };
        std::ranges::for_each(router_.nodes(key), invalidate);
        const NodeId owner = router_.owner(key);
        for (std::size_t copy = 1; owner != NodeId::None && copy < copyCount(); ++copy) {
            invalidate(hotCopy(owner, copy));
        }
        return {.outcome = Outcome::Written, .node = owner};
    }

    [[nodiscard]] std::uint32_t versionOf(KeyId key) const { return versions_.empty() ? 0 : versions_[key]; }

    const Traffic& traffic_;
    const Membership& membership_;
    Router& router_;
    Machines& machines_;
    Run& run_;
    Dice writes_;
    Dice clientPicks_;
    Dice copyPicks_;
    Tick lifetime_;
    Tick clientLifetime_;
    std::size_t clientCount_;
    std::size_t hotCopies_;
    BigVector<std::uint32_t> versions_; // empty without writes
    Caches caches_;
    Caches clients_;
    Backend backend_;
    bool plain_;
    std::vector<NodeId> live_;
    PerNode<std::size_t> places_; // in `live_`
    std::vector<KeyId> spread_;   // sorted
};

} // namespace

std::unique_ptr<Tier> makeCacheTier(const Tier::Parts& parts, const Work& work) {
    return std::make_unique<CacheTier>(parts, work);
}

} // namespace ringscope
