#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace ringscope {

void* allocateBig(std::size_t bytes);
void releaseBig(void* memory, std::size_t bytes) noexcept;

// Skips zeroing and asks for huge pages: at a million points, page faults cost more than the work.
template <typename T>
struct BigAllocator {
    using value_type = T;

    BigAllocator() = default;
    template <typename Other>
    explicit BigAllocator(const BigAllocator<Other>& /*other*/) noexcept {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateBig(count * sizeof(T))); }
    void deallocate(T* memory, std::size_t count) noexcept { releaseBig(memory, count * sizeof(T)); }

    template <typename Item>
    void construct(Item* place) noexcept {
        std::uninitialized_default_construct_n(place, 1);
    }

    bool operator==(const BigAllocator&) const = default;
};

// A vector whose new elements are uninitialised unless a value is given.
template <typename T>
using BigVector = std::vector<T, BigAllocator<T>>;

} // namespace ringscope
