#pragma once

#include "core/base/work.h"

#include <QByteArrayView>
#include <QString>

#include <functional>
#include <string_view>

// All throw Problem, with the path in its place.
namespace ringscope {

// Hands over a text file piece by piece, as UTF-8 without its BOM.
void readText(const QString& path, const Work& work, const std::function<void(std::string_view)>& take);

// Either the whole of `bytes` replaces the file, or the old file stays as it was.
void writeAtomically(const QString& path, QByteArrayView bytes);

// Fails as writing would, but changes nothing: for before long work.
void checkWritable(const QString& path);

} // namespace ringscope
