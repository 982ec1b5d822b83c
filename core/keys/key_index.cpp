#include "core/keys/key_index.h"

#include "core/hash/bucket_sort.h"
#include "core/keys/text_order.h"

#include <utility>

namespace ringscope {

KeyIndex::KeyIndex(std::shared_ptr<const KeySet> keys, const HashFunction& hash, const Work& work)
    : keys_(std::move(keys)),
      hash_(&hash),
      sorted_(hashAndSort(*keys_, hash, work)),
      index_(sorted_.hashes, hash.space) {}

KeyIndex::Sorted KeyIndex::hashAndSort(const KeySet& keys, const HashFunction& hash, const Work& work) {
    Sorted sorted;
    sorted.hashes.resize(keys.size());
    PerWorker<TextBatch> texts;
    forEachBatch(keys.size(), work.part(0, 0.5), [&](Chunk batch) {
        hash.hashAll(keys.keys(batch.first, batch.count, texts.of(batch)), &sorted.hashes[batch.first]);
    });
    if (!keys.hasRepeats()) {
        sortByHash(sorted.hashes, work.part(0.5, 1));
        return sorted;
    }

    struct Requested {
        Hash hash;
        std::uint32_t requests;
    };
    BigVector<Requested> requested(keys.size());
    for (std::size_t key = 0; key < keys.size(); ++key) {
        requested[key] = {.hash = sorted.hashes[key], .requests = keys.requestsFor(key)};
    }
    // The sort is when most memory is in use.
    sorted.hashes = BigVector<Hash>();
    sortByHash(requested, work.part(0.5, 1), [](const Requested& key) { return key.hash; });
    sorted.hashes.resize(keys.size());
    sorted.requestsBefore.assign(keys.size() + 1, 0);
    for (std::size_t rank = 0; rank < keys.size(); ++rank) {
        sorted.hashes[rank] = requested[rank].hash;
        sorted.requestsBefore[rank + 1] = sorted.requestsBefore[rank] + requested[rank].requests;
    }
    return sorted;
}

std::span<const std::uint32_t> KeyIndex::textOrder(const Work& work) const {
    const std::scoped_lock lock(sorting_);
    if (textOrder_.empty() && keys_->size() > 0) {
        textOrder_ = sortByText(*keys_, work);
    }
    return textOrder_;
}

void forEachBatch(std::size_t total, const Work& work, const std::function<void(Chunk)>& body,
                  std::size_t worthAThread) {
    forEachChunk(total, worthAThread, work, [&](Chunk chunk) {
        const std::size_t end = chunk.first + chunk.count;
        for (std::size_t first = chunk.first; first < end; first += batchSize) {
            work.throwIfStopped();
            body({.first = first, .count = std::min(batchSize, end - first), .worker = chunk.worker});
        }
    });
}

} // namespace ringscope
