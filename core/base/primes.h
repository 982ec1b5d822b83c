#pragma once

#include <algorithm>
#include <cstddef>

namespace ringscope {

// The first prime that is not below `number`.
constexpr std::size_t primeFrom(std::size_t number) {
    std::size_t candidate = std::max<std::size_t>(2, number);
    for (std::size_t divisor = 2; divisor * divisor <= candidate; ++divisor) {
        if (candidate % divisor == 0) {
            ++candidate;
            divisor = 1;
        }
    }
    return candidate;
}

} // namespace ringscope
