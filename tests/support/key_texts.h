#pragma once

#include "core/keys/key_set.h"

#include <string>
#include <vector>

namespace ringscope::testing {

using Texts = std::vector<std::string>;

inline Texts distinctKeys(const KeySet& keys) {
    TextBatch batch;
    const auto views = keys.keys(0, keys.size(), batch);
    return {views.begin(), views.end()};
}

inline Texts requestedKeys(const KeySet& keys) {
    TextBatch batch;
    const auto views = keys.rows(0, keys.rowCount(), batch);
    return {views.begin(), views.end()};
}

} // namespace ringscope::testing
