#include "core/analysis/flow_tally.h"

#include "core/base/work.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace ringscope {
namespace {

// Grouping by source first means that one row of counters serves all, where a table of all pairs would
// take 400 MB for 10,000 nodes.
class BySource {
public:
    BySource() = default;
    BySource(std::span<const Flow> flows, std::size_t idCount)
        : starts_(idCount + 2), moves_(flows.size() + movesInLine) {
        for (const Flow& flow : flows) {
            ++starts_[indexOf(flow.from) + 2];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Flow& flow : flows) {
            Move* const move = &moves_[starts_[indexOf(flow.from) + 1]++];
            __builtin_prefetch(move + movesInLine, 1);
            *move = {.to = flow.to, .keys = flow.keys};
        }
    }

    [[nodiscard]] std::size_t countBefore(std::size_t source) const { return starts_[source]; }
    [[nodiscard]] auto from(std::size_t source) const {
        return std::span(moves_).subspan(starts_[source], starts_[source + 1] - starts_[source]);
    }

private:
    struct Move {
        NodeId to;
        std::uint32_t keys;
    };

    static constexpr std::size_t movesInLine = 64 / sizeof(Move);

    std::vector<std::size_t> starts_;
    BigVector<Move> moves_;
};

// Writes the flows of some sources to the part of `room` that their moves would take.
std::span<Flow> sumSources(std::span<const BySource> parts, Chunk sources, std::size_t idCount, Flow* room) {
    for (const BySource& part : parts) {
        room += part.countBefore(sources.first);
    }
    Flow* end = room;
    PerNode<std::uint32_t> row(idCount);
    for (std::size_t source = sources.first; source < sources.first + sources.count; ++source) {
        for (const BySource& part : parts) {
            for (const auto [to, keys] : part.from(source)) {
                row[to] += keys;
            }
        }
        for (const BySource& part : parts) {
            for (const auto move : part.from(source)) {
                const std::uint32_t keys = std::exchange(row[move.to], 0);
                *end = {.from = nodeAt(source), .to = move.to, .keys = keys};
                end += static_cast<std::ptrdiff_t>(keys > 0);
            }
        }
    }
    return {room, end};
}

} // namespace

BigVector<Flow> FlowTally::sumOf(std::span<const FlowTally> tallies) {
    constexpr std::size_t movesWorthAThread = 1U << 15U;
    const std::size_t idCount = tallies.front().idCount_;
    std::size_t moves = 0;
    for (const FlowTally& tally : tallies) {
        moves += tally.flows_.size();
    }
    const std::size_t shares = workersFor(moves, movesWorthAThread);
    std::vector<BySource> parts(tallies.size());
    forEachChunk(parts.size(), shares > 1 ? 1 : parts.size(), {}, [&](Chunk chunk) {
        for (std::size_t part = chunk.first; part < chunk.first + chunk.count; ++part) {
            parts[part] = BySource(tallies[part].flows_, idCount);
        }
    });

    BigVector<Flow> flows(moves);
    const std::size_t sourcesEach = idCount / shares + 1;
    std::vector<std::span<Flow>> sums(shares);
    forEachChunk(idCount, sourcesEach, {}, [&](Chunk sources) {
        sums[sources.first / sourcesEach] = sumSources(parts, sources, idCount, flows.data());
    });
    Flow* end = flows.data();
    for (const std::span<Flow> sum : sums) {
        end = sum.data() == end ? end + sum.size() : std::ranges::copy(sum, end).out;
    }
    flows.resize(static_cast<std::size_t>(end - flows.data()));
    return flows;
}

void FlowTally::combine() {
    flows_ = sum();
    combineAt_ = std::max(combineAt_, 2 * flows_.size());
}

std::vector<Flow> largestFlows(std::span<const Flow> flows, std::size_t most) {
    const auto larger = [](const Flow& left, const Flow& right) {
        return std::tie(right.keys, left.from, left.to) < std::tie(left.keys, right.from, right.to);
    };
    std::vector<Flow> largest;
    std::uint32_t fewestKeys = 0;
    const auto cutDown = [&] {
        if (largest.size() > most) {
            const auto firstCut = largest.begin() + static_cast<std::ptrdiff_t>(most);
            std::ranges::nth_element(largest, firstCut, larger);
            fewestKeys = firstCut->keys;
            largest.resize(most);
        }
    };
    // After the first few, nearly every flow is passed over by one comparison.
    const auto mayBelong = [&](const Flow& flow) { return flow.keys >= fewestKeys; };
    for (auto next = flows.begin(); (next = std::find_if(next, flows.end(), mayBelong)) != flows.end();
         ++next) {
        largest.push_back(*next);
        if (largest.size() / 2 > most) {
            cutDown();
        }
    }
    cutDown();
    std::ranges::sort(largest, larger);
    return largest;
}

} // namespace ringscope
