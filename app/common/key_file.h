#pragma once

#include "core/base/work.h"
#include "core/formats/table.h"
#include "core/keys/key_source.h"

#include <QString>

// These throw Problem, with the path in its place.
namespace ringscope {

// By its suffix.
bool isKeyTable(const QString& path);

// A file is read as a table if it is named like one, or if a column is chosen.
KeySource loadKeys(const QString& path, const KeyColumns& columns = {}, const Work& work = {});

// Reads only the start of the file.
Table previewKeyTable(const QString& path, const Work& work = {});

} // namespace ringscope
