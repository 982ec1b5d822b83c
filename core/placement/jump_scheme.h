#pragma once

#include "core/placement/lookup.h"

namespace ringscope {

// Lamping and Veach's jump hash, in the paper's own arithmetic.
Jumps jumpsOf(Hash key, std::size_t bucketCount);

} // namespace ringscope
