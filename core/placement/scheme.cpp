#include "core/placement/scheme.h"

#include "core/placement/modulo_scheme.h"
#include "core/placement/ring_scheme.h"

#include <array>

namespace ringscope {

std::span<const Scheme> schemes() {
    static const std::array table{
        ringScheme(),
        moduloScheme(),
    };
    return table;
}

const Scheme& defaultScheme() {
    return schemes().front();
}

std::shared_ptr<const Placement> buildPlacement(const BuildInput& input) {
    return input.cluster.placement.scheme->build(input);
}

} // namespace ringscope
