#include "core/base/big_vector.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <new>

namespace ringscope {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20U;

} // namespace

void* allocateBig(std::size_t bytes) {
    if (bytes < hugePage) {
        return ::operator new(bytes);
    }
    const std::size_t wholePages = (bytes + hugePage - 1) / hugePage * hugePage;
    void* memory = ::operator new(wholePages, std::align_val_t{hugePage});
#ifdef __linux__
    madvise(memory, wholePages, MADV_HUGEPAGE);
#endif
    return memory;
}

void releaseBig(void* memory, std::size_t bytes) noexcept {
    if (bytes < hugePage) {
        ::operator delete(memory);
    } else {
        ::operator delete(memory, std::align_val_t{hugePage});
    }
}

} // namespace ringscope
