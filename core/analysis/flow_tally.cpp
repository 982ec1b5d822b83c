#include "core/analysis/flow_tally.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace ringscope {

BigVector<Flow> FlowTally::finish() && {
    combine();
    return std::move(flows_);
}

// Grouping by source first means that one row of counters serves all, where a table of all pairs would
// take 400 MB for 10,000 nodes.
void FlowTally::combine() {
    std::vector<std::size_t> ends(idCount_ + 1);
    for (const Flow& flow : flows_) {
        ++ends[indexOf(flow.from) + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    BigVector<Flow> grouped(flows_.size());
    for (const Flow& flow : flows_) {
        grouped[ends[indexOf(flow.from)]++] = flow;
    }

    PerNode<std::uint32_t> row(idCount_);
    std::size_t size = 0;
    std::size_t start = 0;
    for (const std::size_t end : ends) {
        const std::span<const Flow> group = std::span(grouped).subspan(start, end - start);
        for (const Flow& flow : group) {
            row[flow.to] += flow.keys;
        }
        for (const Flow& flow : group) {
            const std::uint32_t keys = std::exchange(row[flow.to], 0);
            flows_[size] = {.from = flow.from, .to = flow.to, .keys = keys};
            size += static_cast<std::size_t>(keys > 0);
        }
        start = end;
    }
    flows_.resize(size);
    combineAt_ = std::max(combineAt_, 2 * size);
}

std::vector<Flow> largestFlows(std::span<const Flow> flows, std::size_t most) {
    const auto larger = [](const Flow& left, const Flow& right) {
        return std::tie(right.keys, left.from, left.to) < std::tie(left.keys, right.from, right.to);
    };
    if (most >= flows.size()) {
        std::vector<Flow> all(flows.begin(), flows.end());
        std::ranges::sort(all, larger);
        return all;
    }
    std::vector<Flow> largest(most);
    std::ranges::partial_sort_copy(flows, largest, larger);
    return largest;
}

} // namespace ringscope
