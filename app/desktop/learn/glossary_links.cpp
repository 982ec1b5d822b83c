#include "app/desktop/learn/glossary_links.h"

#include "app/common/curriculum.h"
#include "app/common/word_joiner.h"
#include "app/common/worded_beat.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QRegularExpression>
#include <QTextBrowser>

#include <numeric>

namespace ringscope {
namespace {

QString html(const QString& text) {
    return keepingWords(text).toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"));
}

QStringList spellingsOf(const Term& term) {
    return localised(term.term).split(u'|');
}

} // namespace

QString GlossaryLinks::linked(const QString& words) {
    const QString text = withoutJoiners(words);
    const std::vector<Term>& glossary = Curriculum::bundled().glossary;
    QHash<QString, qsizetype> terms;
    for (qsizetype index = 0; index < std::ssize(glossary); ++index) {
        for (const QString& spelling : spellingsOf(glossary[index])) {
            terms[spelling.toLower()] = index;
        }
    }
    QStringList spellings = terms.keys();
    std::ranges::sort(spellings, std::greater{}, &QString::size);
    std::ranges::transform(spellings, spellings.begin(),
                           qOverload<const QString&>(&QRegularExpression::escape));
    const QRegularExpression anyTerm(
        QStringLiteral("(?<![\\w-])(%1)(?:e?s)?(?![a-z])").arg(spellings.join(u'|')),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : anyTerm.globalMatch(text)) {
        if (const qsizetype term = terms.value(match.captured(1).toLower()); !seen_.contains(term)) {
            seen_ << term;
            result += html(text.mid(copied, match.capturedStart() - copied)) +
                      QStringLiteral("<a href='%1' style='text-decoration:none'>%2</a>")
                          .arg(QString::number(term), html(match.captured()));
            copied = match.capturedEnd();
        }
    }
    return result + html(text.mid(copied));
}

QString GlossaryLinks::meaning(const QString& link) {
    return QStringLiteral("<p>%1</p>")
        .arg(html(localised(Curriculum::bundled().glossary.at(link.toULongLong()).meaning)));
}

void GlossaryLinks::open(QWidget* window, const QString& link) {
    const std::vector<Term>& glossary = Curriculum::bundled().glossary;
    std::vector<std::size_t> order(glossary.size());
    std::iota(order.begin(), order.end(), 0);
    // The term that was asked for comes first, and the rest in the alphabet's order.
    std::ranges::sort(order, {}, [&](std::size_t index) {
        return std::pair(QString::number(index) != link, localised(glossary[index].term).toLower());
    });
    QString page;
    for (const std::size_t index : order) {
        page +=
            QStringLiteral("<p><b>%1</b><br>%2</p>")
                .arg(html(spellingsOf(glossary[index]).front()), html(localised(glossary[index].meaning)));
        page += QString::number(index) == link ? QStringLiteral("<hr>") : QString();
    }
    auto* dialog = new QDialog(window);
    dialog->setObjectName("glossary");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Glossary"));
    auto* browser = new QTextBrowser;
    browser->document()->setDocumentMargin(12);
    browser->setHtml(page);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(browser);
    layout->addWidget(buttons);
    dialog->resize(560, 520);
    dialog->open();
}

} // namespace ringscope
