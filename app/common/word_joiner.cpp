#include "app/common/word_joiner.h"

namespace ringscope {
namespace {

constexpr QChar wordJoiner = u'\u2060';

bool isInOneKoreanWord(QChar left, QChar right) {
    return !left.isSpace() && !right.isSpace() &&
           (left.script() == QChar::Script_Hangul || right.script() == QChar::Script_Hangul);
}

} // namespace

QString keepingWords(const QString& text) {
    QString joined;
    for (const QChar character : text) {
        if (!joined.isEmpty() && isInOneKoreanWord(joined.back(), character)) {
            joined += wordJoiner;
        }
        joined += character;
    }
    return joined;
}

QString withoutJoiners(QString text) {
    text.remove(wordJoiner);
    return text;
}

} // namespace ringscope
