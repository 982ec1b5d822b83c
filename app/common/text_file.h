#pragma once

#include "core/base/work.h"

#include <QByteArrayView>
#include <QDir>
#include <QString>

#include <functional>
#include <string_view>

// All throw Problem, with the path in its place.
namespace ringscope {

// Hands over a text file piece by piece, as UTF-8 without its BOM, to its end or until there is `enough`.
void readText(const QString& path, const Work& work, const std::function<void(std::string_view)>& take,
              const std::function<bool()>& enough = {});

// Either the whole of `bytes` replaces the file, or the old file stays as it was.
void writeAtomically(const QString& path, QByteArrayView bytes);

// Fails as writing would, but changes nothing: for before long work.
void checkWritable(const QString& path);

// Links are resolved, since `..` in a relative path starts from where the folder really is.
QDir realFolderOf(const QString& path);

} // namespace ringscope
