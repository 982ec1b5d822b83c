#include "core/traffic/caches.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/hash/mix.h"

#include <utility>

namespace ringscope {
namespace {

// A line of the processor's cache.
constexpr std::size_t mostWays = 4;

} // namespace

Caches::Caches(std::size_t cacheCount, std::size_t homeKeys, std::size_t replicas, bool keepsValues)
    : homeKeys_(static_cast<KeyId>(homeKeys)),
      ways_(static_cast<Entry>(std::min(replicas, mostWays))),
      firstHead_(homeKeys_ * ways_),
      firstCopy_(static_cast<Entry>(firstHead_ + cacheCount)),
      links_(firstCopy_, Link{}),
      values_(keepsValues ? firstCopy_ : 0, Value{}),
      buckets_(1'024, absent),
      sizes_(cacheCount) {
    for (Cache cache = 0; cache < cacheCount; ++cache) {
        links_[head(cache)] = {.newer = head(cache), .older = head(cache), .cache = cache};
    }
}

void Caches::resize(Cache cache, double room) {
    Size& size = sizes_[cache];
    size.room = static_cast<std::uint32_t>(std::min(room, double{UINT32_MAX}));
    while (size.held > size.room) {
        erase(links_[head(cache)].newer);
    }
}

std::size_t Caches::bucketOf(Cache cache, KeyId key) const {
    return mix64(Hash{cache} << 32U | key) & (buckets_.size() - 1);
}

Caches::Entry Caches::findCopy(Cache cache, KeyId key) const {
    Entry entry = buckets_[bucketOf(cache, key)];
    while (entry != absent && (copies_[entry - firstCopy_].key != key || links_[entry].cache != cache)) {
        entry = copies_[entry - firstCopy_].next;
    }
    return entry;
}

void Caches::addBuckets() {
    buckets_.assign(buckets_.size() * 2, absent);
    // Only called when no copy is free.
    for (Entry entry = firstCopy_; entry < links_.size(); ++entry) {
        Copy& copy = copies_[entry - firstCopy_];
        copy.next = std::exchange(buckets_[bucketOf(links_[entry].cache, copy.key)], entry);
    }
}

Caches::Entry Caches::makeCopy(Cache cache, KeyId key) {
    Entry entry = free_;
    if (entry != absent) {
        free_ = copies_[entry - firstCopy_].next;
    } else {
        if (links_.size() >= limits::heldValues) {
            throw Problem(Fault::TooManyValues, {.field = "traffic.cache_keys"});
        }
        if (copies_.size() * 2 >= buckets_.size()) {
            addBuckets();
        }
        entry = static_cast<Entry>(links_.size());
        links_.push_back({});
        copies_.push_back({});
        if (!values_.empty()) {
            values_.push_back({});
        }
    }
    copies_[entry - firstCopy_] = {.key = key, .next = std::exchange(buckets_[bucketOf(cache, key)], entry)};
    if (key < homeKeys_) {
        ++links_[home(key)].copies;
    }
    return entry;
}

void Caches::releaseCopy(Entry entry) {
    Copy& copy = copies_[entry - firstCopy_];
    Entry* link = &buckets_[bucketOf(links_[entry].cache, copy.key)];
    while (*link != entry) {
        link = &copies_[*link - firstCopy_].next;
    }
    *link = std::exchange(copy.next, std::exchange(free_, entry));
    if (copy.key < homeKeys_) {
        --links_[home(copy.key)].copies;
    }
}

} // namespace ringscope
