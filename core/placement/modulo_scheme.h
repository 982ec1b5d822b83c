#pragma once

#include "core/placement/scheme.h"

namespace ringscope {

Scheme moduloScheme();

} // namespace ringscope
