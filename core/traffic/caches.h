#pragma once

#include "core/base/big_vector.h"
#include "core/traffic/clock.h"

#include <vector>

namespace ringscope {

// Many LRU caches over one set of keys, with their links in one array. A key is nearly always in no
// more caches than it has replicas, so it has that many entries of its own there, side by side, and only
// further copies are looked up by hash.
class Caches {
public:
    using Cache = std::uint32_t;
    using Entry = std::uint32_t;
    static constexpr Entry absent = UINT32_MAX;

    struct Value {
        std::uint32_t version = 0;
        Tick expires = never;
    };

    // Keys below `homeKeys` have entries of their own. Without `keepsValues`, every value is the default one.
    Caches(std::size_t cacheCount, std::size_t homeKeys, std::size_t replicas, bool keepsValues);

    // Evicts what no longer fits. All start with room for nothing.
    void resize(Cache cache, double room);

    [[gnu::always_inline]] void prefetch(KeyId key) const {
        __builtin_prefetch(&links_[home(key)]);
        prefetchIfKept(values_, home(key));
    }

    // What a hit writes to. It pays once the key's own entry has arrived.
    [[gnu::always_inline]] void prefetchNeighbours(KeyId key) const {
        const Link& link = links_[home(key)];
        const Entry ifHeld = link.cache == absent ? 0 : UINT32_MAX;
        __builtin_prefetch(&links_[link.newer & ifHeld]);
        __builtin_prefetch(&links_[link.older & ifHeld]);
    }

    [[nodiscard]] Entry find(Cache cache, KeyId key) const {
        if (key < homeKeys_) {
            if (const Entry entry = findAtHome(cache, key);
                entry != absent || links_[home(key)].copies == 0) {
                return entry;
            }
        }
        return findCopy(cache, key);
    }

    [[nodiscard]] Value value(Entry entry) const { return values_.empty() ? Value{} : values_[entry]; }

    // Makes it the most recently used.
    void touch(Entry entry) {
        unlink(entry);
        linkFirst(entry);
    }

    // Throws Problem when the caches together hold too much.
    void put(Cache cache, KeyId key, Value value) {
        Entry entry = find(cache, key);
        if (entry != absent) {
            touch(entry);
        } else if (entry = insert(cache, key); entry == absent) {
            return;
        }
        if (!values_.empty()) {
            values_[entry] = value;
        }
    }

    void erase(Entry entry) {
        unlink(entry);
        --sizes_[links_[entry].cache].held;
        if (entry >= firstCopy_) {
            releaseCopy(entry);
        }
        links_[entry].cache = absent;
    }

private:
    // Each cache is a circle through its own head: `older` of the head is the most recently used.
    struct Link {
        Entry newer = 0;
        Entry older = 0;
        Cache cache = absent;
        std::uint32_t copies = 0; // in a key's first entry, how many it has away from home
    };

    struct Copy {
        KeyId key;
        Entry next; // in its bucket, or among the free ones
    };

    struct Size {
        std::uint32_t held = 0;
        std::uint32_t room = 0;
    };

    [[nodiscard]] Entry head(Cache cache) const { return firstHead_ + cache; }
    [[nodiscard]] Entry home(KeyId key) const { return key * ways_; }

    // With `absent` for the cache, it finds a free entry.
    [[nodiscard]] Entry findAtHome(Cache cache, KeyId key) const {
        Entry entry = home(key);
        for (const Entry last = entry + ways_ - 1; links_[entry].cache != cache; ++entry) {
            if (entry == last) {
                return absent;
            }
        }
        return entry;
    }

    void unlink(Entry entry) {
        const Link link = links_[entry];
        links_[link.newer].older = link.older;
        links_[link.older].newer = link.newer;
    }

    void linkFirst(Entry entry) {
        const Entry top = head(links_[entry].cache);
        const Entry second = links_[top].older;
        links_[entry].newer = top;
        links_[entry].older = second;
        links_[second].newer = entry;
        links_[top].older = entry;
    }

    Entry insert(Cache cache, KeyId key) {
        Size& size = sizes_[cache];
        if (size.held == size.room) {
            if (size.room == 0) {
                return absent;
            }
            erase(links_[head(cache)].newer);
            // The next eviction starts from the new oldest, and writes to the one after it.
            __builtin_prefetch(&links_[links_[links_[head(cache)].newer].newer]);
        }
        const Entry free = key < homeKeys_ ? findAtHome(absent, key) : absent;
        const Entry entry = free != absent ? free : makeCopy(cache, key);
        links_[entry].cache = cache;
        linkFirst(entry);
        ++size.held;
        return entry;
    }

    [[nodiscard]] std::size_t bucketOf(Cache cache, KeyId key) const;
    [[nodiscard]] Entry findCopy(Cache cache, KeyId key) const;
    Entry makeCopy(Cache cache, KeyId key);
    void releaseCopy(Entry entry);
    void addBuckets();

    KeyId homeKeys_;
    Entry ways_; // entries at each key's home
    Entry firstHead_;
    Entry firstCopy_;
    BigVector<Link> links_; // the keys' own entries, the heads, then the copies
    BigVector<Value> values_;
    BigVector<Copy> copies_;
    BigVector<Entry> buckets_;
    Entry free_ = absent;
    std::vector<Size> sizes_;
};

} // namespace ringscope
