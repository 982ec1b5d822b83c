#include "core/base/big_vector.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <new>

namespace ringscope {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20U;
constexpr std::size_t smallestSpare = std::size_t{512} << 10U;
constexpr std::size_t largestSpare = std::size_t{32} << 20U;
constexpr std::size_t mostSpares = 12;

struct Release {
    void operator()(void* memory) const { ::operator delete(memory, std::align_val_t{hugePage}); }
};

// The blocks freed last. Each move of a drag asks for much the same, and fresh pages must be cleared.
struct Spares {
    struct Block {
        std::unique_ptr<void, Release> memory;
        std::size_t bytes = 0;
    };

    std::mutex mutex;
    std::array<Block, mostSpares> blocks;
    std::size_t oldest = 0;
};

// Small blocks are kept apart, so that they never push out the big ones.
Spares& sparesFor(std::size_t bytes) {
    static Spares small;
    static Spares big;
    return bytes < hugePage ? small : big;
}

// Pages beyond those in use are never touched, so rounding up costs only addresses.
std::size_t blockBytes(std::size_t bytes) {
    return bytes <= largestSpare ? std::bit_ceil(bytes) : (bytes + hugePage - 1) / hugePage * hugePage;
}

} // namespace

void* allocateBig(std::size_t bytes) {
    if (bytes < smallestSpare) {
        return ::operator new(bytes);
    }
    {
        Spares& kept = sparesFor(blockBytes(bytes));
        const std::scoped_lock lock(kept.mutex);
        for (Spares::Block& block : kept.blocks) {
            if (block.memory && block.bytes == blockBytes(bytes)) {
                return block.memory.release();
            }
        }
    }
    void* memory = ::operator new(blockBytes(bytes), std::align_val_t{hugePage});
#ifdef __linux__
    madvise(memory, blockBytes(bytes), MADV_HUGEPAGE);
#endif
    return memory;
}

void releaseBig(void* memory, std::size_t bytes) noexcept {
    if (bytes < smallestSpare) {
        ::operator delete(memory);
        return;
    }
    Spares::Block block{.memory = std::unique_ptr<void, Release>(memory), .bytes = blockBytes(bytes)};
    if (bytes <= largestSpare) {
        Spares& kept = sparesFor(block.bytes);
        const std::scoped_lock lock(kept.mutex);
        auto* const vacant =
            std::ranges::find_if(kept.blocks, [](const Spares::Block& each) { return !each.memory; });
        std::swap(block, vacant != kept.blocks.end() ? *vacant : kept.blocks[kept.oldest++ % mostSpares]);
    }
}

} // namespace ringscope
