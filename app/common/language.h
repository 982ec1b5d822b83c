#pragma once

#include <QStringList>

namespace ringscope {

// The language of every text that the process makes from now on.
class Language {
public:
    static QStringList codes();
    // Each in its own language, in the order of codes().
    static QStringList names();
    // "en" or "ko".
    static QString code();

    // Anything but one of codes() means the system's language.
    static void use(const QString& code);
    // The value of --lang, or nothing. It is needed before the options can be described and parsed.
    static QString askedIn(const QStringList& arguments);

    // From now on, translated sentences go through keepingWords(). Not for text that goes to a terminal.
    static void wrapAtSpaces();
};

// While one exists, texts are English. For sentences in output that programs read.
class InEnglish {
public:
    InEnglish() { Language::use(QStringLiteral("en")); }
    ~InEnglish() { Language::use(before_); }
    Q_DISABLE_COPY_MOVE(InEnglish)

private:
    QString before_ = Language::code();
};

} // namespace ringscope
