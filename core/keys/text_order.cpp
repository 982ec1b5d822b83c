#include "core/keys/text_order.h"

#include "core/hash/bucket_sort.h"
#include "core/keys/key_index.h"

namespace ringscope {
namespace {

struct Item {
    Hash digits;
    std::uint32_t key;
};

KeySet::Stored spelledOut(const KeySet& keys, const Work& work) {
    KeySet::Stored stored;
    stored.ends.reserve(keys.size());
    TextBatch batch;
    for (std::size_t first = 0; first < keys.size(); first += batchSize) {
        work.reach(static_cast<double>(first) / static_cast<double>(keys.size()));
        for (const std::string_view text :
             keys.keys(first, std::min(batchSize, keys.size() - first), batch)) {
            stored.append(text);
        }
    }
    return stored;
}

} // namespace

// Seven bytes at a time: sort by them as a number, then sort each run that they leave tied by the next seven.
BigVector<std::uint32_t> sortByText(const KeySet& keys, const Work& work) {
    const KeySet::Stored texts = spelledOut(keys, work.part(0, 0.3));
    BigVector<Item> items(keys.size());
    BigVector<Item> scratch(keys.size());
    for (std::uint32_t key = 0; key < items.size(); ++key) {
        items[key].key = key;
    }
    const auto byDigits = [](const Item& item) { return item.digits; };
    const BucketSort<Item, decltype(byDigits)> sorter(byDigits);
    std::vector<std::pair<std::span<Item>, std::size_t>> tied{{items, 0}};
    while (!tied.empty()) {
        const auto [run, depth] = tied.back();
        tied.pop_back();
        work.throwIfStopped();
        for (Item& item : run) {
            item.digits = textDigits(texts.text(item.key), depth);
        }
        sorter.sort(run, std::span(scratch).first(run.size()), work.part(0.5, 0.5));
        for (auto first = run.begin(); first != run.end();) {
            const auto end = std::find_if(first, run.end(),
                                          [&](const Item& item) { return item.digits != first->digits; });
            if (end - first > 1) {
                tied.emplace_back(std::span(first, end), depth + bytesPerRound);
            }
            first = end;
        }
    }
    BigVector<std::uint32_t> order(items.size());
    std::ranges::transform(items, order.begin(), &Item::key);
    return order;
}

} // namespace ringscope
