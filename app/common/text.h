#pragma once

#include <QString>

#include <string_view>

namespace ringscope {

inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// Users' text, cut to fit in a sentence, with line ends and other controls made visible.
QString brief(std::string_view text, qsizetype most = 60);

QString countText(std::size_t count);
// One decimal, or more where a small part would otherwise read as nothing or a large one as everything.
QString percentText(double fraction);
QString ratioText(double ratio);
QString bytesText(std::size_t bytes);
QString weightText(double weight);

} // namespace ringscope
