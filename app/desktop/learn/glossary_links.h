#pragma once

#include <QCoreApplication>
#include <QSet>
#include <QWidget>

namespace ringscope {

class GlossaryLinks {
    Q_DECLARE_TR_FUNCTIONS(GlossaryLinks)

public:
    // The text as HTML, in which each term is a link the first time that it comes.
    QString linked(const QString& words);

    // Opens the glossary, at the term of that link if one is given.
    static void open(QWidget* window, const QString& link = {});
    static QString meaning(const QString& link);

private:
    QSet<qsizetype> seen_;
};

} // namespace ringscope
