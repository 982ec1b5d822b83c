#pragma once

#include "core/base/work.h"
#include "core/formats/source_format.h"

#include <QDir>

namespace ringscope {

// Reads the files that a configuration includes. Relative patterns start from `folder`. Throws Problem.
IncludeReader includesFrom(const QDir& folder, const Work& work);

} // namespace ringscope
