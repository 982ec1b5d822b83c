#include "app/common/language.h"

#include "app/common/word_joiner.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace ringscope {
namespace {

std::atomic<bool> joinsWords = false;

class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        const QString text = QTranslator::translate(context, source, disambiguation, count);
        // Titles, menus and file names never wrap, and stay as they would be typed.
        const bool mayWrap = text.contains(u'%') || text.contains(u"다.") || text.contains(u"요.");
        return joinsWords && mayWrap ? keepingWords(text) : text;
    }
};

QString systemCode() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (QString code = wanted.section(u'-', 0, 0); Language::codes().contains(code)) {
            return code;
        }
    }
    return Language::codes().front();
}

} // namespace

QStringList Language::codes() {
    return {"en", "ko"};
}

QStringList Language::names() {
    return {"English", "한국어"};
}

QString Language::code() {
    //: The code of the language of this translation.
    return QCoreApplication::translate("Language", "en");
}

void Language::use(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    for (QTranslator* old : application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly)) {
        // First, since another thread may be translating.
        QCoreApplication::removeTranslator(old);
        delete old;
    }
    const QString chosen = codes().contains(code) ? code : systemCode();
    if (chosen == codes().front()) {
        return;
    }
    for (const QString& stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath).append("/qtbase_"),
                                QStringLiteral(":/translations/ringscope_")}) {
        auto* translator = new Translator(application);
        if (translator->load(stem + chosen)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QString Language::askedIn(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption({"lang", {}, "CODE"});
    // It fails on the other options, but reads on past them.
    parser.parse(arguments);
    return parser.value("lang");
}

void Language::wrapAtSpaces() {
    joinsWords = true;
}

} // namespace ringscope
