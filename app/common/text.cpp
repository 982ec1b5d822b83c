#include "app/common/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace ringscope {
namespace {

// Numbers follow the language of the sentences round them, not the system's region.
const QLocale& numbers() {
    static const QLocale locale(QLocale::English);
    return locale;
}

} // namespace

QString brief(std::string_view text, qsizetype most) {
    constexpr std::size_t longestCharacter = 4;
    constexpr char16_t controlPictures = 0x2400;
    QString shown = fromUtf8(text.substr(0, static_cast<std::size_t>(most + 1) * longestCharacter));
    if (shown.size() > most) {
        shown.truncate(shown[most - 1].isLowSurrogate() ? most - 2 : most - 1);
        shown += u'…';
    }
    for (QChar& character : shown) {
        if (character < u' ') {
            character = QChar(controlPictures + character.unicode());
        }
    }
    return shown;
}

QString countText(std::size_t count) {
    return numbers().toString(static_cast<qulonglong>(count));
}

QString percentText(double fraction) {
    const double percent = fraction * 100;
    const double margin = std::min(percent, std::abs(100 - percent));
    if (margin < 1e-9) {
        return numbers().toString(std::abs(std::round(percent)), 'f', 0) + u'%';
    }
    const int decimals = margin >= 1 ? 1 : 1 - static_cast<int>(std::floor(std::log10(margin)));
    return numbers().toString(percent, 'f', decimals) + u'%';
}

QString ratioText(double ratio) {
    return (ratio < 1e6 ? numbers().toString(ratio, 'f', 2) : QString::number(ratio, 'g', 3)) + u'×';
}

QString bytesText(std::size_t bytes) {
    return numbers()
        .formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat)
        .replace(QStringLiteral("bytes"), QStringLiteral("B"));
}

QString weightText(double weight) {
    return QString::number(weight, 'g', QLocale::FloatingPointShortest);
}

} // namespace ringscope
