#pragma once

#include <QString>

namespace ringscope {

// Qt breaks a line between any two Korean syllables. Invisible joiners leave it only the spaces.
QString keepingWords(const QString& text);
QString withoutJoiners(QString text);

} // namespace ringscope
